import type { MatchView, PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { matchTable, podiumOf } from '../../model/standings.ts';
import { FORMAT_TEXT } from '../room/formats.ts';
import { counted, ordinal } from '../numbers.ts';
import { raceSummary, type FieldPlace } from '../room/players.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** A match of one round, to send to a friend. */
export function roundSummary(room: RoomView, me: PlayerView, challenge: string, field?: FieldPlace): string {
  return [raceSummary(room, me, field), `Race the same word: ${challenge}`].join('\n');
}

/** A finished match, to send to a friend. The challenge comes first, because the replay gives its word away. */
export function matchSummary(
  room: RoomView,
  match: MatchView,
  me: PlayerView,
  links: { challenge: string; replay: string },
): string {
  const { place = null, points = 0 } = me.match ?? {};
  const hasRivals = match.placed > 1;
  // When nobody scores, everyone is placed first.
  const isPlaced = hasRivals && place !== null && (place > 1 || points > 0);
  const heading = [
    FORMAT_TEXT[match.format].shareTitle,
    counted(match.round, 'round'),
    ...(isPlaced ? [`${ordinal(place)} of ${match.placed}`] : []),
    counted(points, 'point'),
  ];
  // Unicode's isolate marks keep a right-to-left name from reordering its line.
  const podium = podiumOf(hasRivals ? matchTable(room) : []).map(
    (line) => `${MEDALS[line.rank - 1]} \u2068${line.player.name}\u2069 · ${counted(line.points, 'point')}`,
  );
  return [
    heading.join(' · '),
    ...podium,
    `Race our last word: ${links.challenge}`,
    `Replay, with the answers: ${links.replay}`,
  ].join('\n');
}
