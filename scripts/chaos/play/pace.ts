import { setTimeout as sleep } from 'node:timers/promises';

/** How far a stretch has got. What can be played only so often is spread over the whole of it. */
export class Pace {
  /** The share of the stretch's kills that are done. */
  progress = 0;
  isOver = false;

  /** False if the stretch ended first. */
  async reach(share: number): Promise<boolean> {
    while (!this.isOver && this.progress < share) await sleep(100);
    return !this.isOver;
  }
}
