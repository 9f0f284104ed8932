import { kindOf } from '../game/kinds/index.ts';
import type { Room } from '../game/state.ts';
import { codesOf } from '../store/directory.ts';
import { StoreDownError } from '../store/errors.ts';
import type { RoomDeps } from './room-deps.ts';

const RENEW_EVERY_MS = 10 * 60 * 1000;
/** A room in which nothing happens is woken to be renewed only this often in its life. */
const IDLE_RENEWALS = 4;

/** Keeps moving a loaded room's expiry on: at once, when its first race begins or its code changes, and as it is used. */
export class Lifetime {
  readonly #roomId: string;
  readonly #deps: RoomDeps;
  #lifeMs = 0;
  #code = '';
  #renewedAt = 0;
  dueAt = 0;

  constructor(roomId: string, deps: RoomDeps) {
    this.#roomId = roomId;
    this.#deps = deps;
  }

  renew(room: Room): void {
    const { code } = room;
    const { clock, store, logger } = this.#deps;
    const lifeMs = kindOf(room).lifeMs(room);
    const now = clock.now();
    if (lifeMs === this.#lifeMs && code === this.#code && now < this.#renewedAt + RENEW_EVERY_MS) return;
    this.#lifeMs = lifeMs;
    this.#code = code;
    this.#renewedAt = now;
    this.dueAt = now + Math.max(RENEW_EVERY_MS, lifeMs / IDLE_RENEWALS);

    Promise.all([store.logs.renew(this.#roomId, lifeMs), store.directory.renew(codesOf(room), lifeMs)]).catch(
      (error: unknown) => {
        this.#lifeMs = 0;
        if (!(error instanceof StoreDownError))
          logger.warn({ err: error, room: this.#roomId }, 'could not renew a room');
      },
    );
  }
}
