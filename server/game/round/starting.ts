import { FORMATS } from '../../../shared/formats/index.ts';
import { hasLists } from '../../../shared/languages/language.ts';
import { failure } from '../../../shared/protocol/errors.ts';
import type { Payload } from '../../../shared/protocol/schemas.ts';
import { isPresent } from '../seats/bots.ts';
import { accept, refuse, type Decision } from '../commands.ts';
import type { Context } from '../context.ts';
import type { CountdownBegan } from '../events.ts';
import { evolve } from '../evolve.ts';
import { kindOf } from '../kinds/index.ts';
import { randomKey } from '../random-key.ts';
import { eligibleSeats } from '../match/match.ts';
import { botLevel, liveMatch, liveRound, roundNumber, type Room, type Seat } from '../state.ts';
import { scriptsFor } from './scripts.ts';

export const COUNTDOWN_MS = 3000;

export function start(room: Room, seat: Seat, { round }: Payload<'start'>, context: Context): Decision {
  const next = roundNumber(room) + 1;
  if (round < next) return accept([]);
  if (liveRound(room)) return refuse(failure('round-in-play'));
  const refusal = kindOf(room).whyNoStart(room, context.now);
  if (refusal) return refuse(refusal);
  if (round > next) return refuse(failure('wrong-round', { next }));

  const first = room.match?.isOver ? kindOf(room).afterResults(room) : [];
  const ready = first.reduce(evolve, room);
  const racers = eligibleSeats(
    ready,
    next,
    (other) => other.id === seat.id || isPresent(other, context.presence),
  );
  if (racers.length === 0) return refuse(failure('no-racers'));
  return accept([...first, beginCountdown(ready, racers, context)]);
}

export function beginCountdown(room: Room, seats: Seat[], context: Context): CountdownBegan {
  const { settings } = room;
  const { language, format, maxGuesses, hardMode, ranking, blind, timeLimitSeconds } = settings;
  const { startsOver, ...answer } = kindOf(room).nextAnswer(room, context);
  // A bot knows no words of a length that has no list, so it sits the round out.
  const racers = hasLists(answer.answer.length) ? seats : seats.filter((seat) => !botLevel(seat));
  const startsAt = context.now + COUNTDOWN_MS;
  const endsAt = timeLimitSeconds === 0 ? null : startsAt + timeLimitSeconds * 1000;
  const round = {
    number: roundNumber(room) + 1,
    language,
    ...answer,
    definition: context.dictionaries.of(language).definition(answer.answer),
    anyLetters: settings.anyLetters,
    maxGuesses,
    hardMode,
    ranking,
    blind,
    startsAt,
    endsAt,
    challengeKey: randomKey(context.random),
  };
  return {
    type: 'countdown-began',
    round,
    scripts: scriptsFor(room, racers, round, context),
    startsOver,
    racerIds: racers.map(({ id }) => id),
    newMatch: liveMatch(room)
      ? null
      : { format, rounds: FORMATS[format].maxRounds(settings), replayKey: randomKey(context.random) },
  };
}
