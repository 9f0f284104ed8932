import { scoreGuess } from '../../../shared/rules/score.ts';
import type { ConnectionState } from '../../connection/room-connection.ts';
import { CAST_NOTICE, PEEK_NOTICE } from '../../text/race/letters.ts';
import { signs } from './lines.ts';

/** Who may see letters early, when that changes. */
export function letterNotices(before: ConnectionState | null, { room }: ConnectionState): string[] {
  const was = before?.room;
  return [
    room?.isCast && !was?.isCast && `${CAST_NOTICE}.`,
    was?.isCast && !room?.isCast && 'The room is no longer being cast.',
    room?.settings.peek && !was?.settings.peek && `${PEEK_NOTICE}.`,
  ].filter((news) => typeof news === 'string');
}

/** The letters that a caster, or a solver under `peek`, has just been shown. */
export function letterNews(
  before: ConnectionState | null,
  { room, seat, letters }: ConnectionState,
): string[] {
  if (!room || !letters || letters === before?.letters || room.phase === 'results') return [];
  const known = before?.letters?.round === letters.round ? before.letters.words : null;
  const rows = room.players
    .filter(({ id }) => id !== seat?.playerId)
    .flatMap(({ id, name }) =>
      (letters.words.get(id) ?? [])
        .map(
          (word, row) =>
            `* ${name} row ${row + 1} is ${word.toUpperCase()}: ${signs(scoreGuess(word, letters.answer))}`,
        )
        .slice(known?.get(id)?.length ?? 0),
    );
  return seat || known ? rows : [`The word is ${letters.answer.toUpperCase()}.`, ...rows];
}
