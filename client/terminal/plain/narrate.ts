import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
import { roundTitle, rulesInPlay, rulesText, whyWatching } from '../../text/room/match.ts';
import { knockedOutText } from '../../text/results/knockout.ts';
import { matchVerdict, teamVerdict } from '../../text/results/verdicts.ts';
import { offersOf } from '../../model/kinds.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import type { ConnectionState, ConnectionStatus } from '../../connection/room-connection.ts';
import {
  byStanding,
  canStart,
  hasSolved,
  isLongMatch,
  isMatchInPlay,
  isRacer,
  matchTable,
  racersOf,
  runningTable,
} from '../../model/standings.ts';
import { CONNECTION_NOTICES } from '../../text/room/connection.ts';
import { meaningText } from '../../text/lesson.ts';
import { counted, ordinal } from '../../text/numbers.ts';
import { outcomeText, raceSummary } from '../../text/room/players.ts';
import { LEGEND, rowLine, signs } from './lines.ts';
import { letterNews, letterNotices } from './narrate-letters.ts';
import { lessonNews } from './narrate-lesson.ts';
import { teamNews, teamTableLines } from './narrate-teams.ts';
import { inCapitals } from '../../text/race/spelling.ts';
import { languageName, languageRule } from '../../text/room/word-language.ts';

const CONNECTION_NEWS: Partial<Record<ConnectionStatus, string>> = {
  ...CONNECTION_NOTICES,
  online: 'Connected again.',
};

/**
 * A change in the room, as lines to print. `before` is null on arriving. Only the player's own rows start a line.
 * In an attempt, the trial's standings take the place of the room's table, and the caller says what comes next.
 */
export function narrate(before: ConnectionState | null, after: ConnectionState, isAttempt = false): string[] {
  const { room, seat, status: connectionStatus } = after;
  if (!room) return [];
  const was = before?.room;
  const me = ownPlayer(after);
  const isSameRound = was?.round === room.round;
  const isNewPhase = !isSameRound || was.phase !== room.phase;
  const lines: string[] = [];

  if (!before) {
    if (!me) lines.push('You are watching.');
    else if (isAttempt) lines.push(`Rules: ${roundRules(room)}`, `You are ${me.name}.`);
    else lines.push(`You are ${me.name} in room ${seat?.code}.`);
    const names = (sitsOut: boolean) =>
      room.players
        .filter((player) => player.sitsOut === sitsOut)
        .map(nameOf)
        .join(', ');
    lines.push(`Players: ${names(false) || 'none yet'}`);
    if (names(true)) lines.push(`Not racing: ${names(true)}`);
    const { language } = room.settings;
    if (!isAttempt && languageRule(language)) lines.push(`The words are in ${languageName(language)}.`);
  }
  const news = before && before.status !== connectionStatus && CONNECTION_NEWS[connectionStatus];
  if (news) lines.push(news);
  lines.push(...letterNotices(before, after));

  if (isNewPhase && room.phase === 'countdown')
    lines.push(
      isAttempt ? 'The race starts in three seconds.' : `${roundTitle(room)} starts in three seconds.`,
    );
  if (isNewPhase && room.phase === 'racing') {
    lines.push(
      `${me?.status === 'playing' && !room.isPaused ? 'Go!' : 'The race is on.'} ${roundRules(room)}`,
      LEGEND,
    );
    if (me && !isRacer(me)) lines.push(whyWatching(room, me));
  }

  lines.push(...lessonNews(was, room, me));

  const isOver = room.phase === 'results';
  if (before || !isOver)
    lines.push(...(seat?.guesses.slice(isSameRound ? before?.seat?.guesses.length : 0).map(rowLine) ?? []));
  if (was !== room && !(isOver && isNewPhase)) lines.push(...playerNews(was, room, me));
  if (isOver && isNewPhase)
    lines.push(
      ...roundResults(room, isAttempt),
      ...(isAttempt ? [] : [...tables(room), ...ownSummary(room, me)]),
    );
  lines.push(...letterNews(before, after));
  if (was !== room) lines.push(...teamNews(was, room, me));

  const out = me && knockedOutText(room, me);
  if (out && !(before && ownPlayer(before)?.match?.outBecause)) lines.push(`${out.title} ${out.reason}`);

  if (me?.sitsOut && !(before && ownPlayer(before)?.sitsOut)) lines.push('Type /sit-in to race.');
  const mayEndRound = (view?: RoomView | null) => view?.phase === 'racing' && view.standInId === me?.id;
  if (mayEndRound(room) && !mayEndRound(was))
    lines.push('You stand in for the host. Type /end-round to end this round.');

  if (was && isSameRound) lines.push(...roomNews(was, room));
  if (before?.seat && seat && seat.code !== before.seat.code)
    lines.push(`The room code is now ${seat.code}.`);

  if (isAttempt) return lines;
  const { hasHost, next } = offersOf(room);
  if (!hasHost) {
    if (isNewPhase && room.phase === 'lobby' && next === 'room')
      lines.push('The race starts by itself in a few seconds.');
    return lines;
  }

  const mayStart = canStart(room, me?.id);
  const hasJustStopped = isNewPhase || isMatchInPlay(was) !== isMatchInPlay(room);
  if (isOver && hasJustStopped) {
    const verdict = teamVerdict(room, me) ?? (isLongMatch(room) && matchVerdict(room, me));
    if (verdict) lines.push(isMatchInPlay(room) ? 'The next round follows shortly.' : verdict);
  }
  if (
    !isMatchInPlay(room) &&
    (isOver || room.phase === 'lobby') &&
    (hasJustStopped || mayStart !== canStart(was, me?.id))
  ) {
    lines.push(mayStart ? 'Type /start to start a race.' : 'Waiting for the host to start.');
  }
  return lines;
}

/** A bot's name says what it is, but a recording has the name of the person who played. */
function nameOf({ name, bot }: PlayerView): string {
  return bot === 'recording' ? `${name} (recording)` : name;
}

/** With no board to count, a player has to be told the length, and a host's word sets its own. */
export function roundRules(room: RoomView): string {
  return rulesText({
    ...room,
    hostWordsLeft: 0,
    settings: rulesInPlay(room),
  });
}

function roomNews(was: RoomView, room: RoomView): string[] {
  return [
    room.phase === was.phase && rulesText(room) !== rulesText(was) && `The rules are now: ${rulesText(room)}`,
    room.isLastCall && !was.isLastCall && `Last call: ${room.settings.lastCallSeconds} seconds.`,
    room.match?.isHeld && !was.match?.isHeld && 'The host is holding the next round.',
    room.isLocked !== was.isLocked && `The room is ${room.isLocked ? 'locked' : 'open'}.`,
  ].filter((news) => typeof news === 'string');
}

function playerNews(was: RoomView | null | undefined, room: RoomView, me: PlayerView | undefined): string[] {
  const earlier = new Map(was?.players.map((player) => [player.id, player]));
  const lines: string[] = [];

  for (const player of room.players) {
    const old = earlier.get(player.id);
    earlier.delete(player.id);
    if (old === player) continue;
    const tell = (news: string) => lines.push(`* ${nameOf(player)} ${news}`);
    const inRound = was?.round === room.round ? old : undefined;

    if (old && old.name !== player.name) lines.push(`* ${nameOf(old)} is now ${player.name}`);
    if (old && old.sitsOut !== player.sitsOut) tell(player.sitsOut ? 'sits out' : 'sits back in');
    if (player !== me) {
      if (was && !old) tell('joined');
      if (old && old.presence !== player.presence)
        tell({ here: 'is here', away: 'is away', left: 'left' }[player.presence]);
      player.rows.forEach((marks, row) => {
        if (row >= (inRound?.rows.length ?? 0))
          tell(marks === null ? `used row ${row + 1}` : `row ${row + 1}: ${signs(marks)}`);
      });
    }
    if (player.status === inRound?.status) continue;
    if (player.status === 'solved')
      tell(`came ${ordinal(player.place ?? 0)}: ${outcomeText(player, room.maxGuesses)}`);
    if (player.status === 'failed') tell('did not solve it');
  }
  return [...lines, ...[...earlier.values()].map((player) => `* ${nameOf(player)} left`)];
}

/** An attempt has no points to show: a trial gives its own. */
export function roundResults(room: RoomView, isAttempt: boolean): string[] {
  const showsPoints = !isAttempt && offersOf(room).hasPoints;
  const places = byStanding(racersOf(room)).map((player) => {
    const place = hasSolved(player) ? ordinal(player.place ?? 0) : '-';
    const words = player.words?.join(' ') || 'none';
    const points = showsPoints ? `, +${player.points}` : '';
    return `  ${place.padEnd(4)} ${nameOf(player)}: ${outcomeText(player, room.maxGuesses)}${points} (${words})`;
  });
  const meaning = room.definition ? [meaningText(room.definition)] : [];
  return [`The word was ${inCapitals(room.spelling ?? room.answer ?? '')}.`, ...places, ...meaning];
}

function ownSummary(room: RoomView, me: PlayerView | undefined): string[] {
  return me?.rows.length ? raceSummary(room, me).split('\n') : [];
}

function tables(room: RoomView): string[] {
  if (!offersOf(room).hasPoints) return [];
  const table = runningTable(room).map(
    ({ player, rank, points }) =>
      `  ${`${rank}.`.padEnd(4)} ${nameOf(player)}: ${counted(points, 'point')}, ${counted(player.totals.wins, 'win')}`,
  );
  const match = matchTable(room).map(
    ({ player, rank, points }) =>
      `  ${`${rank}.`.padEnd(4)} ${nameOf(player)}: ${counted(points, 'point')}${player.status === 'out' ? ', out' : ''}`,
  );
  return [
    ...(isLongMatch(room)
      ? [`Match after ${counted(room.match?.round ?? 0, 'round')}:`, ...match]
      : [`Table after ${counted(room.tableRounds, 'round')}:`, ...table]),
    ...teamTableLines(room),
  ];
}
