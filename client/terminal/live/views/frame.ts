import type { PlayerView, RoomView } from '../../../../shared/protocol/views.ts';
import { shortLetterNotices } from '../../../text/race/letters.ts';
import { roundTitle, rulesInPlay, specialRules, whyWatching } from '../../../text/room/match.ts';
import type { ConnectionStatus } from '../../../connection/room-connection.ts';
import { offersOf } from '../../../model/kinds.ts';
import { canResume } from '../../../model/round/pause.ts';
import { PAUSED } from '../../../text/lesson.ts';
import {
  COUNTDOWN_SECONDS,
  countdownSeconds,
  isTimeShort,
  secondsToShow,
} from '../../../model/round/round-time.ts';
import { canStart, isBetweenRounds, isMatchInPlay, isRacer, starterOf } from '../../../model/standings.ts';
import { CONNECTION_NOTICES } from '../../../text/room/connection.ts';
import { knockedOutText } from '../../../text/results/knockout.ts';
import { clockText, ordinal } from '../../../text/numbers.ts';
import { outcomeText, waitingText } from '../../../text/room/players.ts';
import { printable } from '../../printable.ts';
import { spread } from '../layout.ts';
import { accent, alarm, banner, bold, dim } from '../paint.ts';

// The lines above and below every phase.

export function headerLine(room: RoomView, now: number | null, width: number, title?: string): string {
  const facts = [
    printable(title ?? (room.round === 0 ? 'Lobby' : roundTitle(room))),
    ...shortLetterNotices(room),
    ...(isBetweenRounds(room) ? [] : specialRules(rulesInPlay(room))),
    room.spectators > 0 && `${room.spectators} watching`,
  ];
  let clock = '';
  if (now !== null && !isBetweenRounds(room)) {
    const seconds = secondsToShow(room, now);
    clock = room.isLastCall
      ? alarm(`last call ${clockText(seconds)}`)
      : (isTimeShort(room, seconds) ? alarm : bold)(clockText(seconds));
  }
  return spread(`${banner(' WORDRACE ')} ${dim(facts.filter(Boolean).join(' · '))}`, clock, width);
}

/** What is going on, and what the player can do about it. */
export function statusLine(
  room: RoomView,
  me: PlayerView | undefined,
  connectionStatus: ConnectionStatus,
  now: number | null,
): string {
  const trouble = CONNECTION_NOTICES[connectionStatus];
  if (trouble) return alarm(trouble);

  if (room.isPaused) return accent(canResume(room, me?.id) ? 'Paused · Esc, p resumes' : PAUSED);

  const { hasHost, next } = offersOf(room);
  if (room.phase === 'results' && next !== 'round') return 'This race is over';
  if (room.phase === 'lobby' && !hasHost && !canStart(room, me?.id)) {
    if (typeof room.lobbyEndsAt !== 'number' || now === null) return 'Waiting for the race to start';
    const seconds = Math.max(0, Math.ceil((room.lobbyEndsAt - now) / 1000)) + COUNTDOWN_SECONDS;
    return accent(`The race starts in ${seconds}`);
  }
  if (isBetweenRounds(room) && isMatchInPlay(room)) {
    const nextAt = room.match?.nextAt ?? null;
    const when =
      nextAt === null || now === null
        ? 'The next round is on hold'
        : `Next round in ${Math.max(0, Math.ceil((nextAt - now) / 1000))}`;
    return accent(canStart(room, me?.id) ? `${when} · Enter starts it now` : when);
  }
  if (isBetweenRounds(room)) {
    if (canStart(room, me?.id))
      return accent(room.round === 0 ? 'Press Enter to start the race' : 'Press Enter to race again');
    const starter = starterOf(room);
    return starter?.presence === 'here'
      ? `Waiting for ${printable(starter.name)} to start`
      : 'Waiting for the host';
  }
  if (room.phase === 'countdown') return accent(`Get ready… ${countdownSeconds(room, now)}`);

  const stillRacing = waitingText(room);
  if (!me) return stillRacing;
  if (!isRacer(me)) {
    const out = me.sitsOut ? null : knockedOutText(room, me);
    return out ? `You are out. ${out.reason}` : whyWatching(room, me);
  }
  if (me.status === 'playing') return me.rows.length === 0 ? accent('Go! Type a word, then Enter') : '';
  const verdict = me.status === 'solved' ? `You came ${ordinal(me.place ?? 0)}` : 'Not this time';
  return `${accent(verdict)} · ${outcomeText(me, room.maxGuesses)} · ${stillRacing}`;
}
