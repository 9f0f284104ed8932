import type { Ack } from '../../../shared/protocol/errors.ts';
import type { TrialStandings } from '../../../shared/trials/standings.ts';
import type { Party } from './party.ts';

/** The table holds the best 100, and the audit must find everyone in it. */
export const MAX_ATTEMPTS = 90;

/** One word that people race at different times. */
export interface Trial {
  name: string;
  /** Asks its route as someone. */
  fetch(token: string): Promise<Ack<{ body: unknown }>>;
  standingsIn(body: unknown): TrialStandings;
  /** For a challenge: the round that it was made from, whose people are in its table. */
  source?: { code: string; round: number };
  /** Each token's first, in the order in which they began. */
  attempts: Party[];
  /** Later attempts by the same tokens, which must not count. */
  repeats: Party[];
  /** Replies of its route to people who had not finished. */
  earlyReplies: unknown[];
  /** Coming words, tokens and codes, which no such reply may hold. */
  secrets: string[];
  faults: string[];
}

export function newTrial(
  facts: Pick<Trial, 'name' | 'fetch' | 'source'> & Partial<Pick<Trial, 'standingsIn' | 'secrets'>>,
): Trial {
  return {
    standingsIn: (body) => body as TrialStandings,
    secrets: [],
    attempts: [],
    repeats: [],
    earlyReplies: [],
    faults: [],
    ...facts,
  };
}

/** Call only for a token that has not sent its last guess. */
export async function lookEarly(trial: Trial, token: string): Promise<void> {
  const reply = await trial.fetch(token);
  if (reply.ok) trial.earlyReplies.push(reply.body);
}
