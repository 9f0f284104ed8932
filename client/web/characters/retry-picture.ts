const RETRY_MS = 5000;

/** A picture that was asked for during an outage would otherwise stay blank. */
export function retryPicture(image: HTMLImageElement, isWanted = () => true): void {
  setTimeout(() => isWanted() && image.setAttribute('src', image.src), RETRY_MS);
}
