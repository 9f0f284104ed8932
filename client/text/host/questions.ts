import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { decidesMatch } from '../../model/leaving.ts';
import { isBetweenRounds } from '../../model/standings.ts';
import type { QuestionText } from '../room/questions.ts';
import { verbatim } from '../verbatim.ts';

function costToMatch(room: RoomView, player: PlayerView): string | null {
  if (!decidesMatch(room, player)) return null;
  return isBetweenRounds(room)
    ? 'This ends the knockout, and the match cannot be brought back.'
    : 'The knockout then ends with this round, which may be at once, and the match cannot be brought back.';
}

// Apart from the other questions, so that only a host's browser fetches them.
export const HOST_QUESTIONS = {
  remove: (room: RoomView, player: PlayerView): QuestionText => ({
    title: `Remove ${verbatim(player.name)}?`,
    text: [
      costToMatch(room, player),
      !player.bot &&
        'They lose their seat and their points, and cannot come back from that browser unless you undo it.',
    ]
      .filter(Boolean)
      .join(' '),
    action: 'Remove',
  }),
  lock: (): QuestionText => ({
    title: 'Lock the room?',
    text: 'Unless you lock it, they can come back from a private window. Everyone who has a seat keeps it.',
    action: 'Lock room',
    cancel: 'Not now',
  }),
  handOver: ({ settings }: RoomView, name: string): QuestionText => ({
    title: `Make ${verbatim(name)} the host?`,
    text: [
      settings.privateNames && 'They will be able to read everyone’s real name, and the class report.',
      'You keep your seat, and can race. Only they can hand the role back.',
    ]
      .filter(Boolean)
      .join(' '),
    action: 'Hand over',
  }),
  generateNames: (): QuestionText => ({
    title: 'Use generated names?',
    text: 'Everyone who chose a name loses it for good, in the table and past results too.',
    action: 'Rename everyone',
  }),
  hideNames: (): QuestionText => ({
    title: 'Use private names?',
    text: 'Everyone gets a generated name, in the table and past results too. Only you can still read the names that they typed.',
    action: 'Rename everyone',
  }),
  endMatch: (): QuestionText => ({
    title: 'End the match?',
    text: 'The podium is decided as things stand.',
    action: 'End match',
  }),
  changeCode: (): QuestionText => ({
    title: 'Change the room code?',
    text: 'The old code and link then let nobody new in. Seated players stay, and the watch link keeps working.',
    action: 'Change code',
  }),
  resetTable: (): QuestionText => ({
    title: 'Reset the table?',
    text: 'Everyone’s points and wins go back to zero. Download the results first if you want them.',
    action: 'Reset table',
  }),
};
