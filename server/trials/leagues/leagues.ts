import { randomInt } from 'node:crypto';
import { failure, UNAVAILABLE, type Ack } from '../../../shared/protocol/errors.ts';
import type { ClassReport } from '../../../shared/protocol/report.ts';
import { hidesNames, type Settings } from '../../../shared/protocol/settings.ts';
import { dateIn, dayEndsAt } from '../../../shared/trials/dates.ts';
import { MAX_MEMBERS, type LeagueView } from '../../../shared/trials/league.ts';
import { settingsFailure } from '../../game/host/settings-failure.ts';
import { DAY_MS } from '../../game/kinds/lives.ts';
import { COUNTDOWN_MS } from '../../game/round/starting.ts';
import { hashToken, newPlayerId } from '../../rooms/identity.ts';
import type { Created } from '../../rooms/rooms.ts';
import { isRude } from '../../rooms/rude-names.ts';
import { newTrial, TRIAL } from '../trial.ts';
import { personWith, type TrialDeps, type Trials } from '../trials.ts';
import { LEAGUE, memberOf, type League } from './league.ts';
import { LEAGUE_LIFE_MS, LeagueStore, type OpenLeague } from './league-store.ts';
import { leagueReport } from './league-report.ts';
import { leagueView } from './league-view.ts';
import { openLiveRoom, type LiveRoom } from './live-room.ts';
import { join, leave, setRemoved, withGeneratedNames, type Changed } from './membership.ts';
import { withNewDay } from './season.ts';

const MAX_RETIRED_CODES = 20;
/** Members can leave and others join in a day, and every line is needed for the points. */
const KEEPS = { lines: 2 * MAX_MEMBERS, recordings: 2 * MAX_MEMBERS };

const visitor = (code: string, token: string) => ({ code, person: personWith(token) });

/** What people can do with a league. Each method but `create` takes the code that they came by. */
export class Leagues {
  readonly #deps: TrialDeps;
  readonly #trials: Trials;
  readonly #store: LeagueStore;

  constructor(trials: Trials, deps: TrialDeps) {
    this.#trials = trials;
    this.#deps = deps;
    this.#store = new LeagueStore(trials, deps);
  }

  create(
    token: string,
    { title, timeZone, settings }: Pick<League, 'title' | 'timeZone' | 'settings'>,
  ): Promise<string> {
    const usedOn = dateIn(timeZone, this.#deps.clock.now());
    const empty = {
      retiredCodes: [],
      usedAnswers: [],
      members: [],
      days: [],
      pastDays: [],
      scores: [],
      winners: [],
    };
    return this.#store.create({
      ...empty,
      title,
      timeZone,
      settings,
      owner: personWith(token),
      hostWordsUsed: 0,
      liveRoom: null,
      usedOn,
    });
  }

  /** Whether it exists, and the language of its words. It does not count as a use. */
  async lookUp(code: string): Promise<Ack<{ language: string }>> {
    const id = await this.#store.find(code);
    if (!id) return failure('league-not-found');
    const { settings } = await this.#deps.documents.read(id, LEAGUE);
    return { ok: true, language: settings.language };
  }

  async view(code: string, token: string | null): Promise<Ack<{ view: LeagueView }>> {
    const person = token && personWith(token);
    const opened = await this.#store.open({ code, person });
    if (!opened.ok) return opened;
    const { clock, dictionaries } = this.#deps;
    const view = leagueView(opened.league, opened.trials, person, clock.now(), dictionaries);
    const unfinishedCode = view.you && (await this.#unfinishedCode(opened, view.date, person));
    return { ok: true, view: { ...view, unfinishedCode } };
  }

  /** Joins if need be. The first member to ask on a day draws its word. */
  async attempt(code: string, token: string, name: string): Promise<Ack<Created>> {
    const now = this.#deps.clock.now();
    const person = personWith(token);
    const joined = await this.#store.change({ code, person }, async (league) => {
      const changed = join(league, { person, name, newId: newPlayerId(), random: randomInt, isRude });
      return changed.ok ? { ok: true, league: await this.#withToday(changed.league, now) } : changed;
    });
    if (!joined.ok) return joined;

    const { league } = joined;
    const day = league.days.find(({ date }) => date === dateIn(league.timeZone, now));
    // Another node's clock has passed midnight before this one's.
    if (!day || day.isScored) return UNAVAILABLE;
    const endsAt = dayEndsAt(league.timeZone, now);
    const attempt = {
      trialId: day.trialId,
      tokenHash: hashToken(token),
      // The day may be scored at midnight, so its trial has to know of every attempt by then.
      closesAt: endsAt - COUNTDOWN_MS,
      answer: day.hostWord ? null : day.answer,
      name: memberOf(league, person)?.name ?? null,
      link: { kind: 'league', date: day.date, code: league.code } as const,
    };
    return this.#trials.onlyAttempt(
      token,
      { kind: 'league', settings: day.settings, recordings: [], attempt },
      endsAt + DAY_MS,
    );
  }

  /** `allow` is asked only for a new room. */
  async liveRoom(code: string, token: string, allow: () => Promise<Ack>): Promise<Ack<LiveRoom>> {
    const { rooms, clock } = this.#deps;
    let room: Ack<LiveRoom> = UNAVAILABLE;
    const changed = await this.#store.change(visitor(code, token), async (league) => {
      room = await openLiveRoom(league, token, rooms, allow);
      if (!room.ok) return room;
      const liveRoom = { roomId: room.roomId, code: room.code, at: clock.now() };
      return { ok: true, league: { ...league, liveRoom } };
    });
    return changed.ok ? room : changed;
  }

  async report(code: string, token: string | null): Promise<Ack<{ report: ClassReport }>> {
    const person = token && personWith(token);
    const opened = await this.#store.open({ code, person });
    if (!opened.ok) return opened;
    if (opened.league.owner !== person) return failure('not-owner');
    return { ok: true, report: await leagueReport(opened, this.#deps.documents) };
  }

  leave(code: string, token: string): Promise<Changed> {
    return this.#store.change(visitor(code, token), (league) => leave(league, personWith(token)));
  }

  /** A day whose word has been drawn keeps its rules. A new list of words starts from its first. */
  configure(
    code: string,
    token: string,
    { title, settings }: { title?: string; settings: Partial<Settings> },
  ): Promise<Changed> {
    return this.#asOwner(code, token, (league) => {
      const changed = {
        ...league,
        title: title ?? league.title,
        settings: { ...league.settings, ...settings },
        hostWordsUsed: settings.words ? 0 : league.hostWordsUsed,
      };
      const wrong = settingsFailure(changed.settings, this.#deps, league.settings);
      if (wrong) return wrong;
      const beginsHiding = hidesNames(settings) && !hidesNames(league.settings);
      return { ok: true, league: beginsHiding ? withGeneratedNames(changed, randomInt) : changed };
    });
  }

  setRemoved(code: string, token: string, memberId: string, isRemoved: boolean): Promise<Changed> {
    return this.#asOwner(code, token, (league) => setRemoved(league, memberId, isRemoved));
  }

  /** Retires `code`, so a repeat changes nothing. */
  changeCode(code: string, token: string): Promise<Changed> {
    return this.#asOwner(code, token, async (league, id) => {
      if (code !== league.code) return { ok: true, league };
      const retiredCodes = [...league.retiredCodes, code].slice(-MAX_RETIRED_CODES);
      return {
        ok: true,
        league: { ...league, code: await this.#store.claimCode(id), retiredCodes, liveRoom: null },
      };
    });
  }

  #asOwner(
    code: string,
    token: string,
    change: (league: League, id: string) => Changed | Promise<Changed>,
  ): Promise<Changed> {
    return this.#store.change(visitor(code, token), (league, id) =>
      league.owner === personWith(token) ? change(league, id) : failure('not-owner'),
    );
  }

  /** After midnight `attempt` leads to the new word, so this is the only way back to one that was under way. */
  async #unfinishedCode(
    { league, trials }: OpenLeague,
    today: string,
    person: string | null,
  ): Promise<string | null> {
    const open = league.days
      .flatMap(({ date, trialId }) => (date < today && trials.get(trialId)?.open) || [])
      .find((attempt) => attempt.person === person);
    const entered = open && (await this.#deps.rooms.watch(open.roomId));
    return entered?.ok ? entered.runner.room.code : null;
  }

  async #withToday(league: League, now: number): Promise<League> {
    const { documents, dictionaries } = this.#deps;
    const date = dateIn(league.timeZone, now);
    if (league.days.some((day) => day.date >= date)) return league;
    const { ranking, language } = league.settings;
    const trialId = await documents.create(TRIAL, newTrial(ranking, KEEPS), LEAGUE_LIFE_MS + DAY_MS);
    return withNewDay(league, { date, trialId }, dictionaries.of(language), randomInt);
  }
}
