import cliTruncate from 'cli-truncate';
import type { Ack, Problem } from '../../../shared/protocol/errors.ts';
import { visibleCharacters } from '../../../shared/protocol/names.ts';
import { offersOf } from '../../model/kinds.ts';
import { canReturn, isContender } from '../../model/leaving.ts';
import { nameModeOf } from '../../model/name-modes.ts';
import { canPause, canResume } from '../../model/round/pause.ts';
import { ownBoard, ownPlayer } from '../../model/round/own-board.ts';
import { canStart, isBetweenRounds, isMatchInPlay } from '../../model/standings.ts';
import { CAST_WARNING, startCasting, stopCasting } from '../actions/casting.ts';
import { printable } from '../printable.ts';
import type { JoinedRoom } from '../room/joined-room.ts';
import { rename } from '../actions/naming.ts';
import { saveReport } from '../actions/save-report.ts';
import { sitOut } from '../actions/sit-out.ts';
import { shuffleTeams, teamNames } from '../actions/teams.ts';
import { dotted, wrapLink, wrapWords } from './layout.ts';
import { bold, dim } from './paint.ts';

/** Room for a name that is too long, so that it is refused and not silently cut. */
const MAX_TYPED = 400;

interface Entry {
  key: string;
  label: string;
  run: () => void;
}

interface Handlers {
  onQuit: () => void;
  /** Null clears the last one. */
  onProblem: (problem: Problem | null) => void;
  onNote: (text: string) => void;
}

type Step =
  | { at: 'closed' | 'entries' | 'team' }
  | { at: 'name'; typed: string }
  | { at: 'leave'; cost: string[] }
  | { at: 'cast'; link: string };

/** What Esc opens in a room, with the questions that its entries ask. */
export class RoomMenu {
  readonly #joined: JoinedRoom;
  readonly #handlers: Handlers;
  #step: Step = { at: 'closed' };

  constructor(joined: JoinedRoom, handlers: Handlers) {
    this.#joined = joined;
    this.#handlers = handlers;
  }

  get isOpen(): boolean {
    return this.#step.at !== 'closed';
  }

  open(): void {
    this.#step = { at: 'entries' };
  }

  /** With the menu left open, a first guess that began with L would leave the room. A name can wait until the race is on. */
  onNewPhase(): void {
    if (this.#step.at !== 'name' || ownBoard(this.#joined.connection.state).isOpen)
      this.#step = { at: 'closed' };
  }

  lines(width: number): string[] {
    const step = this.#step;
    const keys = (parts: string[]) => dotted(parts, width).map((line) => bold(line));
    if (step.at === 'name') {
      const end = cliTruncate(`${printable(step.typed)}_`, width - 'New name: '.length, {
        position: 'start',
      });
      return [`New name: ${bold(end)}`, dim('Enter saves · Esc back')];
    }
    if (step.at === 'leave') return [...step.cost, ...keys(['y leave', 'Esc stay'])];
    return [
      ...(step.at === 'cast' ? [...wrapLink(step.link, width), ...wrapWords(CAST_WARNING, width)] : []),
      ...keys([...this.#entriesAt(step).map(({ key, label }) => `${key} ${label}`), 'Esc back']),
    ];
  }

  onText(text: string): boolean {
    if (this.#step.at !== 'name') return false;
    if (this.#step.typed.length < MAX_TYPED) this.#step.typed += text;
    return true;
  }

  onKey(key: string): void {
    const step = this.#step;
    if (step.at === 'name' && key !== 'escape') {
      if (key === 'backspace') step.typed = visibleCharacters(step.typed).slice(0, -1).join('');
      if (key === 'enter') void this.#rename(step);
      return;
    }
    this.#step = { at: 'closed' };
    this.#handlers.onProblem(null);
    if (step.at === 'leave' && key === 'y') void this.#joined.connection.leave();
    this.#entriesAt(step)
      .find((entry) => entry.key === key)
      ?.run();
  }

  /** A name that is refused stays, to be corrected. */
  async #rename(step: Step & { at: 'name' }): Promise<void> {
    const ack = await rename(this.#joined, step.typed);
    if (ack.ok && this.#step === step) this.#step = { at: 'closed' };
    this.#report(ack);
  }

  #report(ack: Ack): void {
    this.#handlers.onProblem(ack.ok ? null : ack.error);
  }

  /** Asks first, if leaving costs anything. */
  #leave(): void {
    const { connection } = this.#joined;
    const { room } = connection.state;
    const me = ownPlayer(connection.state);
    if (!room || !me) return;
    const cost = [
      isContender(room, me)
        ? 'You drop out of the knockout.'
        : me.status === 'playing' && 'You give up this round.',
      !canReturn(room, me.id) && 'Locked room: you cannot come back.',
    ].filter((line) => typeof line === 'string');
    if (cost.length > 0) this.#step = { at: 'leave', cost };
    else void connection.leave();
  }

  #command(key: string, label: string, send: () => Promise<Ack>): Entry {
    return { key, label, run: () => void send().then((ack) => this.#report(ack)) };
  }

  #entriesAt({ at }: Step): Entry[] {
    const { connection } = this.#joined;
    if (at === 'cast') return [this.#command('o', 'turn casting off', () => stopCasting(this.#joined))];
    if (at === 'team')
      return teamNames(connection).map((label, team) =>
        this.#command(String(team + 1), label, () => connection.send('join-team', { team })),
      );
    return at === 'entries' ? this.#entries() : [];
  }

  #entries(): Entry[] {
    const { connection } = this.#joined;
    const { round, state } = connection;
    const { room } = state;
    const me = ownPlayer(state);
    const quit = { key: 'q', label: 'quit', run: this.#handlers.onQuit };
    if (!room || !me) return [quit];

    const command = this.#command.bind(this);
    const { hasHost, hasSettings, renames, next } = offersOf(room);
    const isBetween = isBetweenRounds(room);
    const isHost = hasHost && room.hostId === me.id;
    const runsMatch = isMatchInPlay(room) && isBetween && isHost;
    const picksTeams = room.settings.teams > 0 && isBetween && !isMatchInPlay(room);
    const mayCast = isHost && (room.isCast || (isBetween && (hasSettings || room.round > 0)));
    const isHeld = !room.match?.isHeld;
    return [
      ownBoard(state).isOpen && command('g', 'give up', () => connection.giveUp()),
      hasHost &&
        !isBetween &&
        canStart(room, me.id) &&
        command('e', 'end round', () => connection.send('end-round', { round })),
      canPause(room, me.id) && command('p', 'pause', () => connection.setPaused(true)),
      canResume(room, me.id) && command('p', 'resume', () => connection.setPaused(false)),
      isHost &&
        isBetween &&
        room.tableRounds > 0 &&
        command('r', 'report', () => saveReport(connection, this.#handlers.onNote)),
      runsMatch && command('h', isHeld ? 'hold' : 'resume', () => connection.send('hold', { round, isHeld })),
      runsMatch && command('e', 'end match', () => connection.send('end-match', { round })),
      picksTeams && { key: 't', label: 'team', run: () => (this.#step = { at: 'team' }) },
      picksTeams && isHost && command('x', 'shuffle', () => shuffleTeams(connection)),
      mayCast &&
        command('c', 'cast', () => startCasting(this.#joined, (link) => (this.#step = { at: 'cast', link }))),
      me.sitsOut && command('s', 'sit in', () => sitOut(connection, false)),
      hasHost &&
        !me.sitsOut &&
        isBetween &&
        !isMatchInPlay(room) &&
        command('s', 'sit out', () => sitOut(connection, true)),
      renames &&
        nameModeOf(room.settings) !== 'generated' && {
          key: 'n',
          label: 'name',
          run: () => (this.#step = { at: 'name', typed: '' }),
        },
      next !== 'day' && { key: 'l', label: 'leave', run: () => this.#leave() },
      quit,
    ].filter((entry) => !!entry);
  }
}
