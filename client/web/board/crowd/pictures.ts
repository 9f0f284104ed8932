import { pictureOf, type Shown } from '../../characters/look.ts';

export type Context = OffscreenCanvasRenderingContext2D;

/** Sized and drawn on in CSS pixels. */
export function blankCanvas(width: number, height: number, pixelRatio: number): Context {
  const canvas = new OffscreenCanvas(Math.ceil(width * pixelRatio), Math.ceil(height * pixelRatio));
  const context = canvas.getContext('2d') as Context;
  context.scale(pixelRatio, pixelRatio);
  context.textBaseline = 'middle';
  return context;
}

/** The characters' pictures at one size. Drawing an SVG costs far more than copying it, so each is drawn once. */
export class Pictures {
  readonly #size: number;
  readonly #pixelRatio: number;
  readonly #onLoad: () => void;
  /** Null while it loads. */
  readonly #byAddress = new Map<string, OffscreenCanvas | null>();

  /** `onLoad` is called when a picture that was asked for has loaded. */
  constructor(size: number, pixelRatio: number, onLoad: () => void) {
    this.#size = size;
    this.#pixelRatio = pixelRatio;
    this.#onLoad = onLoad;
  }

  of(player: Shown): OffscreenCanvas | null {
    const address = pictureOf(player);
    if (!address) return null;
    if (!this.#byAddress.has(address)) this.#load(address);
    return this.#byAddress.get(address) ?? null;
  }

  #load(address: string): void {
    this.#byAddress.set(address, null);
    const image = new Image();
    image.onload = () => {
      const size = this.#size;
      const context = blankCanvas(size, size, this.#pixelRatio);
      context.drawImage(image, size * 0.07, size * 0.07, size * 0.86, size * 0.86);
      this.#byAddress.set(address, context.canvas);
      this.#onLoad();
    };
    image.src = address;
  }
}
