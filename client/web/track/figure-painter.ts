import type { PlayerView } from '../../../shared/protocol/views.ts';
import type { Palette } from '../board/crowd/palette.ts';
import { blankCanvas, Pictures } from '../board/crowd/pictures.ts';
import { isStopped } from './lanes.ts';

/** In em of the course, as in `Pack`. */
const AVATAR = 0.84;
const RING = 0.05;

/** Paints the figures of `Pack`, in one size and one palette. Each look is painted once. */
export class FigurePainter {
  readonly #scale: number;
  readonly #palette: Palette;
  readonly #pixelRatio: number;
  readonly #pictures: Pictures;
  readonly #figures = new Map<string, OffscreenCanvas>();

  constructor(scale: number, palette: Palette, pixelRatio: number, onPicture: () => void) {
    this.#scale = scale;
    this.#palette = palette;
    this.#pixelRatio = pixelRatio;
    this.#pictures = new Pictures(AVATAR * scale, pixelRatio, onPicture);
  }

  figureOf(player: PlayerView): OffscreenCanvas {
    const { character, team } = player;
    const picture = this.#pictures.of(player);
    const look = [picture && character.animal, character.colour, team, isStopped(player)].join();
    const figure = this.#figures.get(look) ?? this.#paint(player, picture);
    this.#figures.set(look, figure);
    return figure;
  }

  #paint(player: PlayerView, picture: OffscreenCanvas | null): OffscreenCanvas {
    const { characters, teams, sunken, 'track-ink': ink } = this.#palette;
    const radius = (AVATAR / 2 + RING) * this.#scale;
    const context = blankCanvas(2 * radius, 2 * radius, this.#pixelRatio);
    const disc = (colour: string, rings: number) => {
      context.beginPath();
      context.arc(radius, radius, radius - rings * RING * this.#scale, 0, 2 * Math.PI);
      context.fillStyle = colour;
      context.fill();
    };

    const team = teams[player.team ?? -1];
    if (team) disc(team, 0);
    disc(ink, team ? 1.5 : 0);
    const rings = team ? 2 : 1;
    disc(characters[player.character.colour] ?? sunken, rings);
    const inset = rings * RING * this.#scale;
    if (picture) context.drawImage(picture, inset, inset, 2 * (radius - inset), 2 * (radius - inset));
    if (isStopped(player)) {
      // Safari's canvas has no `filter`.
      context.globalCompositeOperation = 'saturation';
      disc('gray', rings);
    }
    return context.canvas;
  }
}
