import type { RoomView } from '../../../shared/protocol/views.ts';
import { isSolved } from '../../../shared/rules/score.ts';
import { ANNOUNCEMENTS } from '../../text/race/announcements.ts';
import { botsOutText, clueText, PAUSED, RESUMED } from '../../text/lesson.ts';
import { knockedOutText } from '../../text/results/knockout.ts';
import { offersOf } from '../../model/kinds.ts';
import { nameModeOf } from '../../model/name-modes.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import { isBetweenRounds } from '../../model/standings.ts';
import type { ConnectionState } from '../../connection/room-connection.ts';
import { outcomeText } from '../../text/room/players.ts';
import { cue } from './cues.ts';
import { announce, clearAnnouncements } from './announcer.svelte.ts';

/** Only the podium is announced, and comings and goings only in a small room: a full room must not drown out one's own game. */
const PLACES_ANNOUNCED = 3;
const SMALL_ROOM = 8;

/** Turns a change in the room into words for a screen reader, and into sounds. */
export function announceChanges(before: ConnectionState, after: ConnectionState): void {
  const [was, room] = [before.room, after.room];
  if (!was || !room) return;
  const me = ownPlayer(after);

  if (room.phase !== was.phase) {
    if (room.phase === 'countdown') {
      announce(ANNOUNCEMENTS.countdown(room));
      if (room.clue && !room.isPaused) announce(clueText(room.clue));
      const botsOut = botsOutText(room);
      if (botsOut) announce(botsOut);
    }
    if (room.phase === 'racing') announce(ANNOUNCEMENTS.start(me?.status === 'playing'));
  }
  if (room.round !== was.round) return;

  const guesses = after.seat?.guesses ?? [];
  const latest = guesses.at(-1);
  if (latest && before.seat && guesses.length > before.seat.guesses.length) {
    announce(ANNOUNCEMENTS.guess(latest, room.maxGuesses - guesses.length));
    cue(isSolved(latest.marks) ? 'solved' : 'marked');
  }
  if (room === was) return;

  if (room.isPaused && !was.isPaused) {
    // A screen reader could go back over the clue and the last guesses there.
    clearAnnouncements();
    announce(PAUSED);
  }
  if (was.isPaused && !room.isPaused && !isBetweenRounds(room)) {
    announce(RESUMED);
    if (room.phase === 'racing') cue('go');
  }

  if (me && room.standInId === me.id && was.standInId !== me.id)
    announce(ANNOUNCEMENTS.standIn(!isBetweenRounds(room)));

  if (me && room.hostId === me.id && was.hostId !== me.id) announce(ANNOUNCEMENTS.host());
  if (room.isLastCall && !was.isLastCall) announce(ANNOUNCEMENTS.lastCall(room.settings.lastCallSeconds));

  if (room.players.length <= SMALL_ROOM) {
    announceLeavers(was, room);
    announceRenames(was, room, me?.id);
  }

  // A place among an attempt's few rivals is not the place in its trial.
  const { isAttempt } = offersOf(room);
  const earlier = new Map(was.players.map((player) => [player.id, player.status]));
  for (const player of room.players) {
    const status = earlier.get(player.id);
    if (status === player.status) continue;
    if (status === undefined) {
      if (room.players.length <= SMALL_ROOM) announce(ANNOUNCEMENTS.joined(player.name));
    } else if (player === me) {
      if (me.status === 'solved' && !isAttempt) announce(ANNOUNCEMENTS.ownPlace(me.place ?? 0));
      const out = me.status === 'out' && knockedOutText(room, me);
      if (out) announce(`${out.title} ${out.reason}`);
      if (me.status === 'failed' && room.phase !== 'results')
        announce(`${outcomeText(me, room.maxGuesses)}.`);
    } else if (player.status === 'solved' && player.place !== null && player.place <= PLACES_ANNOUNCED) {
      announce(
        isAttempt
          ? ANNOUNCEMENTS.rivalSolved(player.name)
          : ANNOUNCEMENTS.rivalPlace(player.name, player.place),
      );
      cue('rivalSolved');
    }
  }
}

/** A leaver stays in the view only if they have a line in the table. */
function announceLeavers(was: RoomView, room: RoomView): void {
  const people = ({ players }: RoomView) =>
    players.filter(({ bot, presence }) => !bot && presence !== 'left');
  const staying = new Set(people(room).map(({ id }) => id));
  for (const { id, name } of people(was)) if (!staying.has(id)) announce(ANNOUNCEMENTS.left(name));
}

/** Not when the host hides the names: that would say who is who. */
function announceRenames(was: RoomView, room: RoomView, myId: string | undefined): void {
  if (nameModeOf(was.settings) !== nameModeOf(room.settings)) return;
  for (const { id, name, bot } of room.players) {
    const oldName = was.players.find((player) => player.id === id)?.name ?? name;
    if (oldName !== name && id !== myId && !bot) announce(ANNOUNCEMENTS.renamed(oldName, name));
  }
}
