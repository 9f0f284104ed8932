import type { Ack } from '../../shared/protocol/errors.ts';
import { generateName, isGeneratedName } from '../../shared/languages/generated-names.ts';
import { hidesNames } from '../../shared/protocol/settings.ts';
import { seededRandom } from '../../shared/random/seeded-random.ts';
import type { ChallengeView } from '../../shared/trials/standings.ts';
import { planAttempt, rulesOf } from '../game/kinds/attempt.ts';
import { DAY_MS } from '../game/kinds/lives.ts';
import { shownFinishers } from '../game/round/outcome.ts';
import type { Room, RoundOutcome } from '../game/state.ts';
import type { Challenge } from '../history/challenge.ts';
import { hashToken, newPlayerId } from '../rooms/identity.ts';
import type { Created } from '../rooms/rooms.ts';
import { standingsOf, TABLE_LINES } from './standings.ts';
import { newTrial, personOf, TRIAL, withLines, type Line } from './trial.ts';
import { personWith, type TrialDeps, type Trials } from './trials.ts';

/** From the last attempt. The link itself lasts as long as its room. */
const TABLE_LIFE_MS = 90 * DAY_MS;

const emptyTrial = ({ ranking }: RoundOutcome) => newTrial(ranking, { lines: TABLE_LINES, recordings: 20 });
const codeOf = (challengeId: string) => ({ name: `challenge ${challengeId}` });

/** The people who raced the round itself. They are read from it each time, so that a removed player stays hidden. */
function firstLines(outcome: RoundOutcome, room: Room): (Line & { id: string })[] {
  const hashes = new Map(
    [...room.lapsed.map(({ seat }) => seat), ...room.seats].map((seat) => [seat.id, seat.tokenHash]),
  );
  return shownFinishers(outcome, room)
    .filter(({ bot }) => bot === null || bot === 'recording')
    .map(({ id, name, status, guesses }) => ({
      id,
      person: personOf(hashes.get(id) ?? ''),
      name,
      guesses: guesses.length,
      timeMs: status === 'solved' ? (guesses.at(-1)?.timeMs ?? null) : null,
    }));
}

/** Generated names may have been turned on since a line was added, or off in its attempt. */
function shownName(name: string, { settings, shareCode }: Room): string {
  return hidesNames(settings) && !isGeneratedName(name)
    ? generateName(seededRandom(shareCode + name), settings.language)
    : name;
}

/** A finished round as a time trial: everyone who opens its link shares one table. */
export class Challenges {
  readonly #deps: TrialDeps;
  readonly #trials: Trials;

  constructor(trials: Trials, deps: TrialDeps) {
    this.#trials = trials;
    this.#deps = deps;
  }

  /** A new room each time. Only the first that a token starts will count. */
  async attempt(token: string, { challengeId, outcome, room }: Challenge): Promise<Ack<Created>> {
    const { documents } = this.#deps;
    const code = codeOf(challengeId);
    const trialId = await documents.findOrCreate(code, TRIAL, emptyTrial(outcome), TABLE_LIFE_MS);
    await documents.renew(trialId, [code], TABLE_LIFE_MS);
    const tokenHash = hashToken(token);
    const knowsWord =
      firstLines(outcome, room).some(({ person }) => person === personOf(tokenHash)) ||
      room.removed.some(
        (one) => one.tokenHash === tokenHash && outcome.racers.some(({ id }) => id === one.id),
      );
    const link = { kind: 'challenge', challengeId } as const;
    const attempt = {
      trialId,
      tokenHash: knowsWord ? null : tokenHash,
      closesAt: null,
      answer: null,
      name: null,
      link,
    };
    return this.#trials.newAttempt(token, { ...planAttempt(outcome, room, newPlayerId), attempt });
  }

  /** `from` is the player id of the sender. */
  async view(
    { challengeId, outcome, room }: Challenge,
    token: string | null,
    from: unknown,
  ): Promise<ChallengeView> {
    const person = token && personWith(token);
    const trialId = await this.#deps.store.directory.find(codeOf(challengeId));
    const { trial, asker } = trialId
      ? await this.#trials.read(trialId, outcome.language, person)
      : { trial: emptyTrial(outcome), asker: { person, result: null } };
    const first = firstLines(outcome, room);
    const result = first.find((line) => line.person === person) ?? asker.result;
    const sender =
      room.seats.find(({ id }) => id === from) ??
      trial.lines.find(({ playerId }) => from && playerId === from) ??
      first.find(({ id }) => id === room.host.id) ??
      first[0];
    return {
      sender: sender ? shownName(sender.name, room) : null,
      rules: rulesOf(outcome),
      ...standingsOf(withLines(trial, first, 'before'), { person, result }, ({ name }) =>
        shownName(name, room),
      ),
    };
  }
}
