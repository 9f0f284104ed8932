import { isLetter } from '../../../shared/languages/language.ts';
import { offersOf } from '../../model/kinds.ts';
import { ownBoard, ownPlayer } from '../../model/round/own-board.ts';
import { canPause } from '../../model/round/pause.ts';
import { languageOf } from '../../model/room-language.ts';
import { canStart, isBetweenRounds } from '../../model/standings.ts';
import { Typing } from '../../model/round/typing.ts';
import { raceSummary } from '../../text/room/players.ts';
import { invitationTo } from '../room/invitation.ts';
import { printable } from '../printable.ts';
import { problemLine } from '../problem-line.ts';
import { say } from '../plain/lines.ts';
import { roundResults } from '../plain/narrate.ts';
import { refusedCommandLine } from '../room/advice.ts';
import { isFinished, returnCommand, type JoinedRoom } from '../room/joined-room.ts';
import { clip } from './layout.ts';
import { alarm, bold, dim, tileRow } from './paint.ts';
import { RoomMenu } from './room-menu.ts';
import { Screen, type Size } from './screen.ts';
import { headerLine, statusLine } from './views/frame.ts';
import { lobbyLines } from './views/lobby.ts';
import { raceLines } from './views/race.ts';
import { resultsLines } from './views/results.ts';
import { introLines, reportLines } from './views/trial.ts';

const TICK_MS = 200;
/** An Enter this soon after the results was meant for the last guess, not for another round. */
const STRAY_ENTER_MS = 700;

/** Stays in a room, on a live screen, until the player quits or the link ends. */
export async function runRoom(joined: JoinedRoom): Promise<void> {
  if (joined.trial && isFinished(joined.connection.state)) return printAttempt(joined);
  const { connection, baseUrl, role, trial } = joined;
  const language = () => languageOf(connection.state.room);
  let refusal = joined.isNameRefused ? 'Name not allowed. Esc, n for another.' : '';
  let note = '';
  let showsInvitation = false;
  let hidesLetters = false;
  let page = 0;
  let report: string[] = [];
  let phase = connection.state.room?.phase;
  let phaseSince = -Infinity;

  const typing = new Typing({
    board: () => ownBoard(connection.state),
    submit: (word) => connection.guessOnce(word),
    onChange: () => screen.refresh(),
    onRefusal: (problem, word) => (refusal = (word ? `${word.toUpperCase()}: ` : '') + problemLine(problem)),
  });

  const menu = new RoomMenu(joined, {
    onQuit: () => screen.close(),
    onProblem: (problem) => (refusal = problem ? problemLine(problem) : ''),
    onNote: (text) => (note = text),
  });

  function draw({ columns, rows }: Size): string[] {
    const { state } = connection;
    const { room, seat, status } = state;
    if (!room) return [];
    const me = ownPlayer(state);
    const now = connection.now();
    const size = { columns: columns - 2, rows: rows - 4 };
    const letters = hidesLetters ? null : state.letters;
    const context = { room, me, size, page, letters };

    const attempt = room.round <= 1 ? trial : undefined;

    let middle;
    if (attempt && room.phase === 'lobby') middle = introLines(attempt, room, me, size);
    else if (room.phase === 'lobby' || showsInvitation)
      middle = lobbyLines(context, offersOf(room).invites ? seat && invitationTo(seat, baseUrl) : null);
    else if (attempt && room.phase === 'results') middle = reportLines(room, report, size);
    else if (room.phase === 'results') middle = resultsLines(context);
    else middle = raceLines(context, ownBoard(state), typing.typed, language());

    const word =
      letters && !seat && !isBetweenRounds(room) && !room.isPaused
        ? `The word is ${bold(printable(letters.answer).toUpperCase())} · `
        : '';
    // A menu of several lines covers the foot of the middle, so that nothing above it moves.
    const foot = [
      refusal && status === 'online' ? alarm(refusal) : note || word + statusLine(room, me, status, now),
      ...(menu.isOpen ? menu.lines(size.columns) : [dim(hints())]),
    ];
    return [
      headerLine(room, now, size.columns, attempt?.title),
      '',
      ...Array.from({ length: rows - 2 - foot.length }, (_, row) => middle[row] ?? ''),
      ...foot,
    ].map((line) => ` ${clip(line.trimEnd(), size.columns)}`);
  }

  function hints(): string {
    const { seat, room } = connection.state;
    if (role === 'caster') return `w ${hidesLetters ? 'shows' : 'hides'} the word and letters · q quits`;
    if (!seat || !room) return 'q quits';
    return [
      'Esc menu',
      room.standInId === seat.playerId && !isBetweenRounds(room) && 'Esc, e ends the round',
      canPause(room, seat.playerId) && 'Esc, p pauses',
      ownPlayer(connection.state)?.sitsOut && 'Esc, s to race',
      room.phase === 'lobby' && room.settings.teams > 0 && 'Esc, t switches team',
      room.phase === 'results' && offersOf(room).invites && 'i invite',
      isFinished(connection.state) ? 'Ctrl+C quits' : 'Ctrl+C quits, seat kept',
    ]
      .filter(Boolean)
      .join(' · ');
  }

  function onKey(key: string): void {
    const { room, seat } = connection.state;
    note = '';
    if (key === 'left' || key === 'right') page += key === 'left' ? -1 : 1;
    else if (!seat) {
      if (key === 'q') screen.close();
      if (key === 'w' && role === 'caster') hidesLetters = !hidesLetters;
    } else if (menu.isOpen) menu.onKey(key);
    else if (key === 'escape') menu.open();
    else if (room && isBetweenRounds(room)) {
      if (key === 'i' && offersOf(room).invites) showsInvitation = !showsInvitation;
      const isDeliberate = performance.now() - phaseSince > STRAY_ENTER_MS;
      if (key === 'enter' && isDeliberate && canStart(room, seat.playerId)) {
        void connection
          .start(joined.createPassword)
          .then((ack) => (refusal = ack.ok ? '' : refusedCommandLine(ack.error)));
      }
    } else {
      if (key !== 'enter') refusal = '';
      if (key === 'enter') typing.enter();
      else if (key === 'backspace') typing.backspace();
      else if (isLetter(key, language())) typing.letter(key);
    }
  }

  const screen = new Screen({ language, draw, onKey, onText: (text) => menu.onText(text) });
  const ticker = setInterval(() => screen.refresh(), TICK_MS);
  void trial?.report.then((lines) => (report = lines));
  connection.subscribe(({ status, room }) => {
    if (room?.phase !== phase) {
      menu.onNewPhase();
      showsInvitation = false;
      phase = room?.phase;
      phaseSince = performance.now();
      refusal = note = '';
      page = 0;
    }
    if (status === 'closed' || (trial && isFinished(connection.state))) screen.close();
    else screen.refresh();
  });

  await screen.closed;
  clearInterval(ticker);
  const { room, status } = connection.state;
  const me = ownPlayer(connection.state);
  if (trial && room?.phase === 'results' && room.round === 1) await printAttempt(joined);
  else if (room?.phase === 'results' && me?.rows.length) console.log(raceSummary(room, me));
  // Running `host` again would make another room.
  const command = returnCommand(joined);
  if (command && status !== 'closed' && !isFinished(connection.state))
    console.log(`To return to your seat:\n${command}`);
}

/** On the shell's own screen, where it stays to be read and copied. */
async function printAttempt({ connection, trial }: JoinedRoom): Promise<void> {
  const { room, seat } = connection.state;
  if (!room || !trial) return;
  for (const guess of seat?.guesses ?? []) console.log(tileRow(guess));
  say(...roundResults(room, true), '', ...(await trial.report));
}
