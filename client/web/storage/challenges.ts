import type { SentChallenge, Unchecked } from './shapes.ts';
import { isToken, keepLatest, list, load, save, storedKeys } from './storage.ts';

const MAX_CHALLENGES = 200;
const MAX_SENT = 3;
const SENT_MAX_AGE_MS = 7 * 24 * 60 * 60 * 1000;

export function saveAttempt(challengeId: string, code: string): void {
  save(`challenge:${challengeId}`, { code, at: Date.now() });
  keepLatest(
    storedKeys().filter((key) => key.startsWith('challenge:')),
    MAX_CHALLENGES,
  );
}

/** The latest first. */
export function sentChallenges(): SentChallenge[] {
  return list(load('sent-challenges').challenges).flatMap((value) => {
    const { id, token, at, link }: Unchecked<SentChallenge> = { ...(value as object) };
    if (typeof id !== 'string' || !/^[\w-]+$/.test(id) || typeof at !== 'number') return [];
    if (!isToken(token)) return [];
    if (Math.abs(Date.now() - at) > SENT_MAX_AGE_MS) return [];
    return { id, token, at, ...(typeof link === 'string' && { link }) };
  });
}

export function saveSentChallenge(id: string, token: string, link?: string): void {
  const others = sentChallenges().filter((sent) => sent.id !== id);
  save('sent-challenges', {
    challenges: [{ id, token, at: Date.now(), link }, ...others].slice(0, MAX_SENT),
  });
}

export function forgetSentChallenge(id: string): void {
  save('sent-challenges', { challenges: sentChallenges().filter((sent) => sent.id !== id) });
}
