import { failure, type Ack } from '../../../shared/protocol/errors.ts';
import { dateIn } from '../../../shared/trials/dates.ts';
import { LEAGUE_CODE_LENGTH } from '../../../shared/trials/league.ts';
import { DAY_MS } from '../../game/kinds/lives.ts';
import { newCode } from '../../rooms/identity.ts';
import type { Trial } from '../trial.ts';
import type { TrialDeps, Trials } from '../trials.ts';
import { LEAGUE, type League } from './league.ts';
import { whyNotLetIn, type Changed } from './membership.ts';
import { settle } from './season.ts';

/** Its expiry is moved on once a day, so this is a day more than the 90 that are promised. */
export const LEAGUE_LIFE_MS = 91 * DAY_MS;

const codesOf = ({ code, retiredCodes }: League) =>
  [code, ...retiredCodes].map((leagueCode) => ({ leagueCode }));

export interface Visitor {
  /** The one they came by. */
  code: string;
  person: string | null;
}

export interface OpenLeague {
  id: string;
  league: League;
  /** Those of its days, by id. */
  trials: Map<string, Trial>;
}

/** Finds leagues by their codes, and keeps them up to date: nothing happens to a league until someone opens it. */
export class LeagueStore {
  readonly #deps: TrialDeps;
  readonly #trials: Trials;

  constructor(trials: Trials, deps: TrialDeps) {
    this.#trials = trials;
    this.#deps = deps;
  }

  /** Resolves with its code. */
  async create(fields: Omit<League, 'code'>): Promise<string> {
    const { documents, store } = this.#deps;
    const code = newCode(LEAGUE_CODE_LENGTH);
    const id = await documents.create(LEAGUE, { ...fields, code }, LEAGUE_LIFE_MS);
    return (await store.directory.claim([{ leagueCode: code }], id, LEAGUE_LIFE_MS))
      ? code
      : this.create(fields);
  }

  /** It leads to the league from now on, and admits strangers once the league has it as its code. */
  async claimCode(id: string): Promise<string> {
    const leagueCode = newCode(LEAGUE_CODE_LENGTH);
    return (await this.#deps.store.directory.claim([{ leagueCode }], id, LEAGUE_LIFE_MS))
      ? leagueCode
      : this.claimCode(id);
  }

  find(code: string): Promise<string | null> {
    return this.#deps.store.directory.find({ leagueCode: code });
  }

  /** Scores the days that are over, and counts as a use. */
  async open({ code, person }: Visitor): Promise<Ack<OpenLeague>> {
    const { documents, clock } = this.#deps;
    const id = await this.find(code);
    if (!id) return failure('league-not-found');
    const found = await documents.read(id, LEAGUE);
    const refusal = whyNotLetIn(found, code, person);
    if (refusal) return refusal;

    // The date is read before the trials, so that no attempt can start after its day was seen to have none open.
    const today = dateIn(found.timeZone, clock.now());
    const trials = new Map<string, Trial>();
    for (const { trialId, settings } of found.days)
      trials.set(trialId, (await this.#trials.read(trialId, settings.language, person)).trial);
    if (found.usedOn >= today && settle(found, today, trials) === found)
      return { ok: true, id, league: found, trials };

    await documents.renew(id, codesOf(found), LEAGUE_LIFE_MS);
    for (const { trialId } of found.days) await documents.renew(trialId, [], LEAGUE_LIFE_MS + DAY_MS);
    const league = await documents.update(id, LEAGUE, (latest) => ({
      value: { ...settle(latest, today, trials), usedOn: today },
    }));
    return { ok: true, id, league, trials };
  }

  /** `change` may be called more than once. */
  async change(
    visitor: Visitor,
    change: (league: League, id: string) => Changed | Promise<Changed>,
  ): Promise<Changed> {
    const opened = await this.open(visitor);
    if (!opened.ok) return opened;
    let changed: Changed = opened;
    await this.#deps.documents.update(opened.id, LEAGUE, async (league) => {
      changed = whyNotLetIn(league, visitor.code, visitor.person) ?? (await change(league, opened.id));
      return changed.ok && changed.league !== league ? { value: changed.league } : null;
    });
    return changed;
  }
}
