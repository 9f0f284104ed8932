import { pictureOf, type Shown } from '../../characters/look.ts';
import { retryPicture } from '../../characters/retry-picture.ts';

export type Context = OffscreenCanvasRenderingContext2D;

/** Sized and drawn on in CSS pixels. */
export function blankCanvas(width: number, height: number, pixelRatio: number): Context {
  const canvas = new OffscreenCanvas(Math.ceil(width * pixelRatio), Math.ceil(height * pixelRatio));
  const context = canvas.getContext('2d') as Context;
  context.scale(pixelRatio, pixelRatio);
  context.textBaseline = 'middle';
  return context;
}

/** Kept for the life of the page, so that a new size or theme is drawn with its pictures at once. */
const images = new Map<string, HTMLImageElement>();

function imageAt(address: string): HTMLImageElement {
  const known = images.get(address);
  if (known) return known;
  const image = new Image();
  image.onerror = () => retryPicture(image);
  image.src = address;
  images.set(address, image);
  return image;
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
    const image = imageAt(address);
    if (image.complete && image.naturalWidth > 0) return this.#draw(address, image);
    this.#byAddress.set(address, null);
    image.addEventListener(
      'load',
      () => {
        this.#draw(address, image);
        this.#onLoad();
      },
      { once: true },
    );
  }

  #draw(address: string, image: HTMLImageElement): void {
    const size = this.#size;
    const context = blankCanvas(size, size, this.#pixelRatio);
    context.drawImage(image, size * 0.07, size * 0.07, size * 0.86, size * 0.86);
    this.#byAddress.set(address, context.canvas);
  }
}
