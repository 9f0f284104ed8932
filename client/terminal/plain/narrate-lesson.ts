import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { canResume } from '../../model/round/pause.ts';
import { isBetweenRounds } from '../../model/standings.ts';
import { botsOutText, clueText, PAUSED, RESUMED } from '../../text/lesson.ts';
import { PRIVATE_NAME_NOTICE } from '../actions/naming.ts';

/** Private names, the pause and the clue, as they come. The clue is said again after a pause. */
export function lessonNews(
  was: RoomView | null | undefined,
  room: RoomView,
  me: PlayerView | undefined,
): string[] {
  const inRound = was?.round === room.round ? was : null;
  const isLive = !isBetweenRounds(room);
  const hasResumed = isLive && inRound?.isPaused && !room.isPaused;
  return [
    me &&
      room.settings.privateNames &&
      !was?.settings.privateNames &&
      `${PRIVATE_NAME_NOTICE} Type /name and your real name to correct it.`,
    room.isPaused && !inRound?.isPaused && PAUSED,
    canResume(room, me?.id) && !(inRound && canResume(inRound, me?.id)) && 'Type /resume to go on.',
    hasResumed && RESUMED,
    isLive && !room.isPaused && (!inRound || hasResumed) && room.clue && clueText(room.clue),
    isLive && !inRound && botsOutText(room),
  ].filter((news) => typeof news === 'string');
}
