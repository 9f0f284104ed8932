import type { Command, Reply } from './commands.ts';
import type { Context } from './context.ts';
import { AT_ONCE } from './deadline.ts';
import { mayMoveDeadlines, nextDeadline } from './deadlines.ts';
import { decide } from './decide.ts';
import type { RoomEvent } from './events.ts';
import { evolve } from './evolve.ts';
import type { Room } from './state.ts';

/** An event, the room just after it, and the command that caused it, if one did. */
export interface Step {
  event: RoomEvent;
  room: Room;
  cause?: Command;
}

export interface PlayResult {
  room: Room;
  steps: Step[];
  /** One for each command that was decided, in order. */
  replies: Reply[];
  /** When the room next has something to do by itself. */
  dueAt: number;
}

/**
 * Decides a batch of commands in order, settling whatever is due before and after each. It stops early once it has
 * `maxEvents`, and the caller plays the rest later. A countdown counts as that many, because it plans the bots.
 * `knownDueAt` is the `dueAt` that came with `before`, if presence has not changed since. It saves a search.
 */
export function play(
  before: Room,
  commands: readonly Command[],
  context: Context,
  maxEvents = Infinity,
  knownDueAt = AT_ONCE,
): PlayResult {
  let room = before;
  let dueAt = knownDueAt;
  const steps: Step[] = [];
  let eventsLeft = maxEvents;

  const apply = (event: RoomEvent, cause?: Command) => {
    room = evolve(room, event);
    steps.push({ event, room, cause });
    eventsLeft = event.type === 'countdown-began' && maxEvents < Infinity ? 0 : eventsLeft - 1;
  };
  const settle = () => {
    for (;;) {
      const deadline = nextDeadline(room, context.presence);
      dueAt = deadline?.at ?? Infinity;
      if (!deadline || dueAt > context.now || eventsLeft <= 0) return;
      apply(deadline.event(context));
    }
  };

  if (dueAt <= context.now) settle();
  const replies: Reply[] = [];
  for (const command of commands) {
    if (eventsLeft <= 0) break;
    const { events, reply } = decide(room, command, context);
    for (const event of events) apply(event, command);
    if (events.some(mayMoveDeadlines)) settle();
    replies.push(reply);
  }
  return { room, steps, replies, dueAt };
}
