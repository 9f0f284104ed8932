import { Bot, History } from 'lucide';
import type { PlayerView } from '../../../../shared/protocol/views.ts';
import { isOneLetterAway } from '../../../model/round/progress.ts';
import { hasSolved, isIdle } from '../../../model/standings.ts';
import { ordinal } from '../../../text/numbers.ts';
import { idleText, splitName } from '../../../text/room/players.ts';
import { gridOf, SHAPES, STEP } from '../board-shapes.ts';
import { OVERHANG } from '../fit-cards.ts';
import type { CardLayout } from './card-layout.ts';
import { iconPath } from './icon-path.ts';
import type { Palette } from './palette.ts';
import { blankCanvas, Pictures, type Context } from './pictures.ts';

/** More than all the rows and frames of a five-letter word. A longer one has too many rows to keep. */
const MAX_PARTS = 300;

/** Paints the small card of `PlayerCard`, in one size and one palette. */
export class CardPainter {
  readonly #layout: CardLayout;
  readonly #palette: Palette;
  readonly #pixelRatio: number;
  readonly #pictures: Pictures;
  /** Drawing a shape costs far more than copying it, so each is drawn once. */
  readonly #parts = new Map<string, OffscreenCanvas>();
  readonly #cards = new Map<string, { player: PlayerView; hasPicture: boolean; context: Context }>();
  readonly #spare: Context[] = [];

  /** `onPicture` is called when a picture that a card lacked has loaded. */
  constructor(layout: CardLayout, palette: Palette, pixelRatio: number, onPicture: () => void) {
    this.#layout = layout;
    this.#palette = palette;
    this.#pixelRatio = pixelRatio;
    this.#pictures = new Pictures(layout.face.size, pixelRatio, onPicture);
  }

  /** Paints only the cards that have changed, and forgets those that are not asked for. Null if it stopped at `maxPainted`. */
  cardsOf(players: readonly PlayerView[], maxPainted: number): OffscreenCanvas[] | null {
    const { width, height } = this.#layout;
    const wanted = new Set(players.map(({ id }) => id));
    for (const [id, { context }] of this.#cards) {
      if (wanted.has(id)) continue;
      this.#cards.delete(id);
      this.#spare.push(context);
    }

    const cards = [];
    let painted = 0;
    for (const player of players) {
      const picture = this.#pictures.of(player);
      const hasPicture = picture !== null;
      const card = this.#cards.get(player.id);
      const isFresh = card?.player === player && card.hasPicture === hasPicture;
      if (!isFresh && painted++ === maxPainted) return null;
      const context =
        card?.context ?? this.#spare.pop() ?? blankCanvas(width, height + OVERHANG, this.#pixelRatio);
      if (!isFresh) this.#paint(context, player, picture);
      this.#cards.set(player.id, { player, hasPicture, context });
      cards.push(context.canvas);
    }
    return cards;
  }

  #copy(context: Context, image: OffscreenCanvas, x: number, y: number): void {
    const ratio = this.#pixelRatio;
    const snap = (length: number) => Math.round(length * ratio) / ratio;
    context.drawImage(image, snap(x), snap(y), image.width / ratio, image.height / ratio);
  }

  #part(key: string, width: number, height: number, paint: (context: Context) => void): OffscreenCanvas {
    const known = this.#parts.get(key);
    if (known) return known;
    if (this.#parts.size >= MAX_PARTS) this.#parts.clear();
    const context = blankCanvas(width, height, this.#pixelRatio);
    paint(context);
    this.#parts.set(key, context.canvas);
    return context.canvas;
  }

  #row(marks: string): OffscreenCanvas {
    const { step } = this.#layout.board;
    const { right, elsewhere, sunken, 'absent-dot': dot, 'elsewhere-edge': edge } = this.#palette;
    return this.#part(marks, step * marks.length, step, (context) => {
      context.scale(step / STEP, step / STEP);
      context.strokeStyle = edge;
      context.lineWidth = 0.6;
      for (const [place, mark] of ([...marks] as (keyof typeof SHAPES)[]).entries()) {
        const shape = new Path2D(`M${place * STEP} 0${SHAPES[mark]}`);
        context.fillStyle = { G: right, Y: elsewhere, B: dot, '?': dot, '-': sunken }[mark];
        context.fill(shape);
        if (mark === 'Y') context.stroke(shape);
      }
    });
  }

  #paint(context: Context, player: PlayerView, picture: OffscreenCanvas | null): void {
    const { width, height, face, board, wordLength, maxGuesses } = this.#layout;
    const colour = this.#palette.characters[player.character.colour] ?? this.#palette.sunken;
    context.clearRect(0, 0, width + 1, height + OVERHANG + 1);
    const { right, ink, teams } = this.#palette;
    const team = teams[player.team ?? -1];
    const accent = hasSolved(player) ? right : isOneLetterAway(player) ? ink : null;
    const frame = this.#part(`${colour} ${team} ${accent}`, width, height, (blank) =>
      this.#frame(blank, colour, team, accent),
    );
    this.#copy(context, frame, 0, 0);
    if (picture) this.#copy(context, picture, face.x, face.y);

    context.globalAlpha = isIdle(player) ? 0.45 : 1;
    for (const [row, marks] of gridOf(player.rows, wordLength, maxGuesses).entries())
      this.#copy(context, this.#row(marks), board.x, board.y + row * board.step);
    context.globalAlpha = 1;

    if (this.#layout.hasName) this.#name(context, player);
    this.#status(context, player);
  }

  #frame(context: Context, colour: string, team: string | undefined, accent: string | null): void {
    const { width, height, radius, face } = this.#layout;
    const { surface, line } = this.#palette;
    const border = accent ? 2 : 1;
    context.beginPath();
    context.roundRect(border / 2, border / 2, width - border, height - border, radius - border / 2);
    context.fillStyle = surface;
    context.fill();
    const tint = context.createLinearGradient(0, height, 0, height * 0.3);
    tint.addColorStop(0, team?.replace(')', ', 0.5)') ?? colour.replace(')', ', 0.16)'));
    tint.addColorStop(1, (team ?? colour).replace(')', ', 0)'));
    context.fillStyle = tint;
    context.fill();
    context.strokeStyle = accent ?? line;
    context.lineWidth = border;
    context.stroke();

    context.beginPath();
    context.roundRect(face.x, face.y, face.size, face.size, face.size);
    context.fillStyle = colour;
    context.fill();
  }

  #name(context: Context, { name, bot }: PlayerView): void {
    const { width, inset, fontSize } = this.#layout;
    const middle = inset + fontSize * 0.575;
    const iconWidth = bot ? fontSize * 1.3 : 0;
    context.font = `600 ${fontSize}px ${this.#palette.font}`;

    const [stem, number] = splitName(name);
    const letters = [...stem];
    let text = name;
    while (context.measureText(text).width > width - 2 * inset - iconWidth && letters.pop())
      text = `${letters.join('')}…${number}`;
    const left = (width - context.measureText(text).width - iconWidth) / 2;
    context.fillStyle = this.#palette.ink;
    context.textAlign = 'left';
    context.fillText(text, left + iconWidth, middle + 0.5);
    if (!bot) return;

    const size = fontSize * 1.1;
    context.save();
    context.transform(size / 24, 0, 0, size / 24, left, middle - size / 2);
    context.strokeStyle = this.#palette.accent;
    context.lineWidth = 2;
    context.lineCap = context.lineJoin = 'round';
    context.stroke(iconPath(bot === 'recording' ? History : Bot));
    context.restore();
  }

  #status(context: Context, player: PlayerView): void {
    const isSolver = hasSolved(player);
    if (!isSolver && !isIdle(player)) return;
    const { gold, silver, bronze, sunken, ink, muted, line, font, 'on-medal': onMedal } = this.#palette;
    const medal = isSolver ? [gold, silver, bronze][(player.place ?? 0) - 1] : undefined;
    const text = isSolver ? ordinal(player.place ?? 0) : idleText(player);
    const fontSize = this.#layout.fontSize * (isSolver ? 0.83 : 1);
    context.font = `${isSolver ? 700 : 600} ${fontSize}px ${font}`;
    const width = Math.max(2.7 * fontSize, context.measureText(text).width + 0.7 * fontSize);
    const height = fontSize * (isSolver ? 1.65 : 1.25);
    const top = this.#layout.height + OVERHANG - 1.5 - height;

    context.beginPath();
    context.roundRect(0.5, top, width + 1, height + 1, height);
    context.fillStyle = medal ?? sunken;
    context.fill();
    context.strokeStyle = line;
    context.lineWidth = 1;
    context.stroke();
    context.fillStyle = medal ? onMedal : isSolver ? ink : muted;
    context.textAlign = 'center';
    context.fillText(text, 1 + width / 2, top + 1 + height / 2);
  }
}
