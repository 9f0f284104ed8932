import { failure, UNAVAILABLE } from '../../../shared/protocol/errors.ts';
import type { Payload } from '../../../shared/protocol/schemas.ts';
import { hidesNames } from '../../../shared/protocol/settings.ts';
import { accept, refuse, type Decision } from '../commands.ts';
import type { Context } from '../context.ts';
import { kindOf } from '../kinds/index.ts';
import { renameAll, renameBots } from '../seats/naming.ts';
import { liveMatch, roundNumber, type Room } from '../state.ts';
import { settingsFailure } from './settings-failure.ts';

const MATCH_IN_PLAY = failure('match-in-play');

/** The rules of a match stay as they began. Only how names are shown can be switched at any moment. */
export function configure(room: Room, { settings }: Payload<'configure'>, context: Context): Decision {
  const hasFixedRules = kindOf(room).hasFixedRules(room);
  // The same list is a change once some of it has been played, because it starts again from its first word.
  // Words that are fixed are never compared, or the reply would tell a right guess from a wrong one.
  const changes = Object.entries(settings).filter(
    ([name, value]) =>
      (name === 'words' && (hasFixedRules || room.hostWordsUsed > 0)) ||
      JSON.stringify(value) !== JSON.stringify(room.settings[name as keyof typeof settings]),
  );
  if (changes.length === 0) return accept([]);
  const merged = { ...room.settings, ...settings };
  const wrong = settingsFailure(merged, context, room.settings);
  // What is wrong with words that the sender did not give is told only when they could be changed.
  if (wrong && settings.words) return refuse(wrong);
  const isBound = liveMatch(room) !== null || hasFixedRules;
  if (isBound && changes.some(([name]) => name !== 'generatedNames' && name !== 'privateNames'))
    return refuse(MATCH_IN_PLAY);
  if (wrong) return refuse(wrong);
  return accept([
    { type: 'configured', settings },
    ...(hidesNames(settings) && !hidesNames(room.settings)
      ? renameAll({ ...room, settings: merged }, context)
      : []),
    ...(merged.language === room.settings.language ? [] : renameBots({ ...room, settings: merged })),
  ]);
}

export function lock(room: Room, { isLocked }: Payload<'lock'>): Decision {
  return accept(isLocked === room.isLocked ? [] : [{ type: 'lock-changed', isLocked }]);
}

export function resetTable(room: Room, { round }: Payload<'reset-table'>): Decision {
  if (round !== roundNumber(room) || room.tableRounds === 0) return accept([]);
  return liveMatch(room) ? refuse(MATCH_IN_PLAY) : accept([{ type: 'table-reset' }]);
}

/** `code` is the one to retire. */
export function changeCode(
  room: Room,
  { code, newCode }: Payload<'change-code'> & { newCode?: string },
): Decision {
  if (code !== room.code) return accept([]);
  return newCode ? accept([{ type: 'code-changed', code: newCode }]) : refuse(UNAVAILABLE);
}
