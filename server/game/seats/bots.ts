import type { BotLevel } from '../../../shared/protocol/settings.ts';
import type { Presence } from '../context.ts';
import { AT_ONCE, type Deadline } from '../deadline.ts';
import { randomKey } from '../random-key.ts';
import { botLevel, type Room, type Seat } from '../state.ts';
import { botName } from './naming.ts';

/** A bot is never away. */
export function isPresent(seat: Seat, presence: Presence): boolean {
  return seat.bot !== null || presence.isHere(seat.id);
}

const FILLERS: BotLevel[] = ['medium', 'easy', 'hard'];

/** Until the first round, keeps as many bots as `others` needs to make a field of four. */
export function botsMakeUpNumbers(room: Room, others: number): Deadline | null {
  const bots = FILLERS.slice(0, Math.max(0, FILLERS.length + 1 - others));
  return room.round || bots.length === room.settings.bots.length
    ? null
    : { at: AT_ONCE, event: () => ({ type: 'configured', settings: { bots } }) };
}

/** The next step towards having exactly the bots that the settings name. */
export function botsFollowSettings(room: Room): Deadline | null {
  const missing = [...room.settings.bots];
  for (const seat of room.seats) {
    const level = botLevel(seat);
    if (level === null) continue;
    const wanted = missing.indexOf(level);
    if (wanted < 0) return { at: AT_ONCE, event: () => ({ type: 'bot-dropped', playerId: seat.id }) };
    missing.splice(wanted, 1);
  }
  const [bot] = missing;
  if (!bot) return null;
  return {
    at: AT_ONCE,
    event: ({ now, random }) => ({
      type: 'bot-seated',
      playerId: `${randomKey(random)}-${room.seats.length}`,
      name: botName(bot, room),
      bot,
      at: now,
    }),
  };
}
