import { setTimeout as sleep } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import { attemptChallenge } from '../../../client/api/create-room.ts';
import { fetchChallenge } from '../../../client/api/trials.ts';
import type { Random } from '../../../shared/random/draw.ts';
import { raceAttempt } from './attempt.ts';
import type { Pace } from './pace.ts';
import type { Party } from './party.ts';
import { lookEarly, newTrial, type Trial } from './trial.ts';
import { Witness } from './witness.ts';

const CHALLENGES_EACH = 4;
const PEOPLE_EACH = 3;
/** A challenge accepts none of the first room's made-up words but its answer. */
const WRONG_WORDS = ['absolute', 'birthday', 'computer', 'daughter', 'elephant'];

/** Has a party's rounds raced again as challenges, until told to stop. `offset`, below 1, has rooms take turns. Each is added to `begun` as it begins. */
export async function takeChallenges(
  url: string,
  source: Party,
  offset: number,
  random: Random,
  pace: Pace,
  begun: Trial[],
): Promise<void> {
  const trials: Trial[] = [];
  while (trials.length < CHALLENGES_EACH && (await pace.reach((trials.length + offset) / CHALLENGES_EACH))) {
    await sleep(50);
    const { challengeId, round = 0 } = source.spectator.connection.state.room ?? {};
    if (!challengeId || trials.at(-1)?.source?.round === round) continue;
    const trial = newTrial({
      name: `challenge ${challengeId}`,
      fetch: (token) => fetchChallenge(url, challengeId, token),
      source: { code: source.code, round },
      secrets: [
        ...source.words,
        ...source.tokens,
        ...(source.typedNames ?? []),
        source.code,
        source.watchCode,
      ],
    });
    trials.push(trial);
    begun.push(trial);
    const answer = source.words[round - 1] ?? '';

    const race = async (token: string, list: Party[]) => {
      let created = await attemptChallenge(url, challengeId, token);
      while (!created.ok) {
        if (pace.isOver) return;
        await sleep(200);
        created = await attemptChallenge(url, challengeId, token);
      }
      const { code, watchCode } = created;
      const secrets = [...trial.secrets, token];
      const party: Party = {
        kinds: ['challenge'],
        code,
        watchCode,
        twists: null,
        words: [answer],
        tokens: [token],
        players: [new Witness(url, { code, token }, [answer], secrets)],
        spectator: new Witness(url, { watchCode }, [answer], [...secrets, code]),
      };
      list.push(party);
      await lookEarly(trial, token);
      const wrong = WRONG_WORDS.slice(random(WRONG_WORDS.length));
      await raceAttempt(
        party,
        ({ length }) => ({ word: wrong[length] ?? answer, isAnswer: length >= wrong.length }),
        random,
      );
    };

    // They overlap, so that reports meet at the trial and later people meet the recordings of earlier ones.
    await Promise.all(
      Array.from({ length: PEOPLE_EACH }, async (_, person) => {
        const token = nanoid();
        await sleep(person * 4000);
        if (!pace.isOver) await race(token, trial.attempts);
        const first = trial.attempts.find(({ tokens }) => tokens.includes(token));
        if (person === 0 && first && !first.isAbandoned && !pace.isOver) await race(token, trial.repeats);
      }),
    );
  }
}
