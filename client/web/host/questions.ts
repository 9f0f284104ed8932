import type { Ack } from '../../../shared/protocol/errors.ts';
import { isGeneratedName } from '../../../shared/languages/generated-names.ts';
import { hidesNames, type Settings } from '../../../shared/protocol/settings.ts';
import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { HOST_QUESTIONS } from '../../text/host/questions.ts';
import { endRoundQuestion, type QuestionText } from '../../text/room/questions.ts';
import type { RoomConnection } from '../../connection/room-connection.ts';
import { isBetweenRounds, isLongMatch, isMatchInPlay } from '../../model/standings.ts';

/** What the host is asked before a command that would be a nuisance if sent by mistake. */
export interface Question extends QuestionText {
  id: keyof typeof HOST_QUESTIONS | 'endRound';
  /** What a yes would set. The controls show it meanwhile. */
  settings?: Partial<Settings>;
  run: () => Promise<Ack>;
}

export function askToHandOver(
  connection: RoomConnection,
  room: RoomView,
  { id: playerId, name }: PlayerView,
): Question {
  return {
    id: 'handOver',
    ...HOST_QUESTIONS.handOver(room, name),
    run: () => connection.send('hand-over', { playerId }),
  };
}

/** Null unless these settings would take a chosen name from someone other than the host. */
export function askToRename(
  connection: RoomConnection,
  room: RoomView,
  settings: Partial<Settings>,
): Question | null {
  const hasChosen = room.players.some(
    ({ id, name, bot }) => id !== room.hostId && !bot && !isGeneratedName(name),
  );
  if (!hidesNames(settings) || hidesNames(room.settings) || !hasChosen) return null;
  const id = settings.privateNames ? 'hideNames' : 'generateNames';
  return {
    id,
    ...HOST_QUESTIONS[id](),
    settings,
    run: () => connection.send('configure', { settings }),
  };
}

/** The questions about the whole room that apply at present. */
export function roomQuestions(connection: RoomConnection, room: RoomView, code: string): Question[] {
  // A question left open is about the round it was asked in, not a later one.
  const { round } = room;
  const questions: (Question | false)[] = [
    !isBetweenRounds(room) && {
      id: 'endRound',
      ...endRoundQuestion(room),
      run: () => connection.send('end-round', { round }),
    },
    isMatchInPlay(room) &&
      isLongMatch(room) && {
        id: 'endMatch',
        ...HOST_QUESTIONS.endMatch(),
        run: () => connection.send('end-match', { round }),
      },
    {
      id: 'changeCode',
      ...HOST_QUESTIONS.changeCode(),
      run: () => connection.send('change-code', { code }),
    },
    !isMatchInPlay(room) &&
      room.tableRounds > 0 && {
        id: 'resetTable',
        ...HOST_QUESTIONS.resetTable(),
        run: () => connection.send('reset-table', { round }),
      },
  ];
  return questions.filter((question) => question !== false);
}
