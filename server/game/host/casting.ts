import { WATCH_CODE_LENGTH } from '../../../shared/protocol/codes.ts';
import { failure } from '../../../shared/protocol/errors.ts';
import type { Payload } from '../../../shared/protocol/schemas.ts';
import { accept, refuse, type CheckCaster, type Decision } from '../commands.ts';
import type { Context } from '../context.ts';
import { kindOf } from '../kinds/index.ts';
import { randomKey } from '../random-key.ts';
import { liveRound, type Room } from '../state.ts';

export const CAST_ENDED = failure('cast-ended');

/** A cast code is the watch code and a secret, so the directory finds its room with no entry of its own. */
export function watchCodeIn(castCode: string): string {
  return castCode.slice(0, WATCH_CODE_LENGTH);
}

export function cast(room: Room, { isOn }: Payload<'cast'>, { random }: Context): Decision {
  if (!isOn) return accept(room.castCode === null ? [] : [{ type: 'cast-changed', castCode: null }]);
  if (room.castCode !== null) return accept([], { castCode: room.castCode });
  // Where the rules are fixed, the coming word is one that others race too.
  if (liveRound(room) || kindOf(room).hasFixedRules(room)) return refuse(failure('cast-in-round'));
  const castCode = room.watchCode + randomKey(random);
  return accept([{ type: 'cast-changed', castCode }], { castCode });
}

export function checkCaster(room: Room, { castCode }: CheckCaster): Decision {
  return castCode === room.castCode ? accept([]) : refuse(CAST_ENDED);
}
