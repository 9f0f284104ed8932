import * as v from 'valibot';
import { REACTION_NAMES, type ReactionCounts } from '../../../../shared/protocol/reactions.ts';
import type { Headcount } from '../../peers.ts';

// Anything with access to Redis can publish. Each reader returns undefined for text that it cannot use.

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

function jsonReader<Value>(schema: v.GenericSchema<unknown, Value>) {
  const json = v.pipe(v.string(), v.parseJson(), schema);
  return (text: string): Value | undefined => {
    const result = v.safeParse(json, text, { abortEarly: true });
    return result.success ? result.output : undefined;
  };
}

export const readHeadcount = jsonReader<Headcount>(
  v.object({ players: v.array(v.string()), spectators: count }),
);

export const readReactions = jsonReader<ReactionCounts>(
  v.object(v.entriesFromList(REACTION_NAMES, v.exactOptional(count))),
);
