import type { Ack } from '../../../shared/protocol/errors.ts';
import { alreadyTried } from '../../model/round/already-tried.ts';
import { ownBoard, ownPlayer } from '../../model/round/own-board.ts';
import { languageOf } from '../../model/room-language.ts';
import type { ConnectionState } from '../../connection/room-connection.ts';
import { canResume, isRefusedForPause } from '../../model/round/pause.ts';
import { canStart, isBetweenRounds, isMatchInPlay } from '../../model/standings.ts';
import { CAST_WARNING, startCasting, stopCasting } from '../actions/casting.ts';
import { CommandError } from '../command-error.ts';
import { problemLine } from '../problem-line.ts';
import { refusedCommandLine } from '../room/advice.ts';
import { isFinished, returnCommand, type JoinedRoom } from '../room/joined-room.ts';
import { rename } from '../actions/naming.ts';
import { saveReport } from '../actions/save-report.ts';
import { sitOut } from '../actions/sit-out.ts';
import { joinTeamNamed, shuffleTeams, teamNames } from '../actions/teams.ts';
import { hasEnded } from '../trials/trial.ts';
import { Lines, refusalLine, say } from './lines.ts';
import { narrate } from './narrate.ts';

const COMMANDS = new Map<string, (joined: JoinedRoom) => Promise<Ack>>([
  ['/start', ({ connection, createPassword }) => connection.start(createPassword)],
  ['/give-up', ({ connection }) => connection.giveUp()],
  ['/pause', ({ connection }) => connection.setPaused(true)],
  ['/resume', ({ connection }) => connection.setPaused(false)],
  ['/report', ({ connection }) => saveReport(connection, say)],
  ['/hold', ({ connection }) => connection.send('hold', { round: connection.round, isHeld: true })],
  ['/end-round', ({ connection }) => connection.send('end-round', { round: connection.round })],
  ['/end-match', ({ connection }) => connection.send('end-match', { round: connection.round })],
  ['/leave', ({ connection }) => connection.leave()],
  ['/sit-out', ({ connection }) => sitOut(connection, true)],
  ['/sit-in', ({ connection }) => sitOut(connection, false)],
  ['/shuffle', ({ connection }) => shuffleTeams(connection)],
  [
    '/cast',
    (joined) => startCasting(joined, (link) => say(`Cast:  ${link}`, `${CAST_WARNING} /end-cast ends it.`)),
  ],
  ['/end-cast', stopCasting],
]);
const RENAME = /^\/name(?:\s+|$)/i;
const JOIN_TEAM = /^\/team(?:\s+|$)/i;

/** Stays in a room, in plain lines, until the input or the link ends. */
export async function runRoom(joined: JoinedRoom): Promise<void> {
  const { connection, role, trial } = joined;
  let before: ConnectionState | null = null;
  say(...(trial?.intro ?? []));
  connection.subscribe((state) => {
    say(...narrate(before, state, trial !== undefined && (state.room?.round ?? 0) <= 1));
    before = state;
  });
  if (joined.isNameRefused)
    console.error('wordrace: That name is not allowed here. Type /name and another name to choose one.');

  const closed = connection.until(isFinished);
  if (role === 'spectator' || role === 'caster') return void (await closed);
  const lines = new Lines();
  const reported = trial?.report.then((standings) => {
    if (standings.length === 0) return;
    say('', ...standings);
    if (connection.state.room?.phase === 'results' && !isFinished(connection.state) && !lines.hasEnded)
      say('Type /start to race a new word in this room.');
  });
  try {
    if (trial && connection.state.room?.phase === 'lobby') {
      if (lines.isTyped) say('Press Enter to start.');
      else await startAttempt(joined);
    }
    await Promise.race([
      closed,
      lines.isTyped ? sendTypedLines(joined, lines) : sendPipedLines(joined, lines),
    ]);
    if (trial && hasEnded(connection.state)) await reported;
    else if (trial && connection.state.status !== 'closed')
      say(`Your attempt is not over. To carry on: ${returnCommand(joined)}`);
  } finally {
    lines.close();
  }
}

async function startAttempt({ connection }: JoinedRoom): Promise<void> {
  const ack = await connection.start();
  if (!ack.ok) throw new CommandError(problemLine(ack.error));
  await connection.until(({ room }) => room?.phase !== 'lobby');
}

async function sendTypedLines(joined: JoinedRoom, lines: Lines): Promise<void> {
  const { connection } = joined;
  for (let line = await lines.next(); line !== null; line = await lines.next()) {
    if (line !== '') await sendLine(joined, line);
    else if (mayStart(connection.state)) await sendLine(joined, '/start');
  }
}

async function sendPipedLines(joined: JoinedRoom, lines: Lines): Promise<void> {
  const { connection, role, trial } = joined;
  // An earlier run may have finished the attempt, whose results are still to come.
  let racedRound = trial && connection.state.room?.phase === 'racing' ? connection.round : null;
  const isDone = ({ room }: ConnectionState) => room?.round !== racedRound || room.phase === 'results';

  for (let line = await lines.next(); line !== null; line = await lines.next()) {
    // Nobody else can start a room that this command made.
    if (role === 'host' && !line.startsWith('/') && connection.state.room?.phase === 'lobby')
      await connection.start();
    if (line === '') continue;
    if (COMMANDS.has(line.toLowerCase())) line = line.toLowerCase();

    if (line === '/give-up' || !line.startsWith('/')) {
      const state = await connection.until(
        (now) => ownBoard(now).isOpen || (racedRound !== null && hasNoRoundComing(now)),
      );
      // Guesses left over in a finished list do not wait for a round that may never come.
      if (!ownBoard(state).isOpen && lines.hasEnded) return;
      racedRound = ownBoard(await connection.until((now) => ownBoard(now).isOpen)).round;
    } else if (line === '/start') {
      await connection.until(({ room }) => room !== null && isBetweenRounds(room));
      racedRound = null;
    }
    await sendLine(joined, line);
    // The ack of giving up comes before the `progress` that shows it.
    if (line === '/give-up') await connection.until((now) => !ownBoard(now).isOpen || isDone(now));
  }

  // With rows still free the seat is simply kept, for the next run. A player who has finished sees the results.
  if (racedRound !== null && !ownBoard(connection.state).isOpen) await connection.until(isDone);
}

function hasNoRoundComing(state: ConnectionState): boolean {
  return !state.room || !isMatchInPlay(state.room) || ownPlayer(state)?.status === 'out';
}

function mayStart({ room, seat }: ConnectionState): boolean {
  return room !== null && isBetweenRounds(room) && canStart(room, seat?.playerId);
}

function commandIn(line: string): ((joined: JoinedRoom) => Promise<Ack>) | undefined {
  if (JOIN_TEAM.test(line)) return (joined) => joinTeam(joined, line.replace(JOIN_TEAM, ''));
  if (RENAME.test(line)) return (joined) => rename(joined, line.replace(RENAME, ''));
  return COMMANDS.get(line.toLowerCase());
}

async function joinTeam({ connection }: JoinedRoom, name: string): Promise<Ack> {
  const ack = await joinTeamNamed(connection, name);
  if (!ack) say(`Type /team and one of ${teamNames(connection).join(', ')}.`);
  return ack ?? { ok: true };
}

async function sendGuess({ connection }: JoinedRoom, line: string): Promise<Ack> {
  const { isOpen, guesses } = ownBoard(connection.state);
  const error = isOpen && alreadyTried(languageOf(connection.state.room).fold(line), guesses);
  if (error) return { ok: false, error };
  const { round } = connection;
  for (;;) {
    const ack = await connection.guessOnce(line);
    if (!isRefusedForPause(ack)) return ack;
    // The guess waits for the pause to end. Whoever has to end it must be free to type /resume.
    const { room, seat, status } = await connection.until(
      (now) => !now.room?.isPaused || canResume(now.room, now.seat?.playerId),
    );
    if (!room || status === 'closed' || room.round !== round || canResume(room, seat?.playerId)) return ack;
  }
}

async function sendLine(joined: JoinedRoom, line: string): Promise<void> {
  const { connection } = joined;
  const command = commandIn(line);
  if (!command && line.startsWith('/'))
    return say(`The commands are ${[...COMMANDS.keys()].join(', ')}, /team COLOUR, /name NAME.`);
  const ack = await (command?.(joined) ?? sendGuess(joined, line));
  if (!ack.ok && connection.state.status !== 'closed')
    say(command ? refusedCommandLine(ack.error) : refusalLine(line, problemLine(ack.error)));
}
