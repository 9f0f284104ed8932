import type { Logger } from 'pino';

const MAX_OFFSET_MS = 500;

/** Warns when this node's clock disagrees with Redis's. */
export class ClockCheck {
  readonly #logger: Logger;
  #isOff = false;

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  /** Takes Redis's time from the reply, just received, to a command that was sent at `sentAt`. */
  compare(sentAt: number, redisTime: number): void {
    // Redis read its clock at some moment of the round trip, so a slow reply is never taken for a wrong clock.
    const aheadMs = Math.max(0, sentAt - redisTime) + Math.min(0, Date.now() - redisTime);
    // The two thresholds keep a clock that is just at the limit from filling the log.
    if (!this.#isOff && Math.abs(aheadMs) > MAX_OFFSET_MS) {
      this.#isOff = true;
      this.#logger.warn(
        { aheadMs },
        "This node's clock is far from Redis's. Nodes whose clocks differ time a race unfairly: keep them in step with NTP.",
      );
    } else if (this.#isOff && Math.abs(aheadMs) < MAX_OFFSET_MS / 5) {
      this.#isOff = false;
      this.#logger.info("This node's clock agrees with Redis's again");
    }
  }
}
