import { leaguePath } from '../../../shared/protocol/codes.ts';
import type { Ack, Problem } from '../../../shared/protocol/errors.ts';
import type { LeagueView } from '../../../shared/trials/league.ts';
import { leagueApi } from '../../api/leagues.ts';
import { BASE_URL } from '../navigation/paths.ts';
import { replaceAddress } from '../navigation/router.svelte.ts';
import { forgetLeague, myLeagues, rememberLeague, savedLeagues } from '../storage/leagues.ts';
import { personToken } from '../storage/person.svelte.ts';

const REFRESH_MS = 30_000;
/** Past midnight, and spread out so that a class does not ask all at once. */
const ROLLOVER_MS = 1000 + Math.random() * 2000;

export type LeagueApi = ReturnType<typeof leagueApi>;

export const belongs = ({ you, isOwner }: LeagueView) => you !== null || isOwner;

export const isGone = ({ code }: Problem) => code === 'room-not-found' || code === 'not-found';

/** A person's stay on a league's page: who they are in it, and its latest view. */
export class LeagueVisit {
  view = $state.raw<LeagueView | null>(null);
  /** Why the last refresh failed. */
  problem = $state.raw<Problem | null>(null);
  /** The server's time, to the second. */
  now = $state(0);
  token: string;
  #code: string;
  #clockOffset = 0;
  #askedAt = 0;
  #requests = 0;
  readonly #ticker = setInterval(() => this.#tick(), 1000);

  constructor(code: string) {
    this.#code = code;
    this.token = savedLeagues().find((league) => league.code === code)?.token ?? personToken();
  }

  get api(): LeagueApi {
    return leagueApi(BASE_URL, this.#code, this.token);
  }

  async refresh(): Promise<void> {
    const request = ++this.#requests;
    this.#askedAt = Date.now();
    let reply = await this.api.fetch();
    if (request !== this.#requests) return;
    if (!this.view && !(reply.ok && belongs(reply.body))) reply = (await this.#tryOtherTokens()) ?? reply;
    if (request !== this.#requests) return;
    this.problem = reply.ok ? null : reply.error;
    if (reply.ok) this.#show(reply.body);
    else if (isGone(reply.error) || reply.error.code === 'removed') {
      forgetLeague(this.#code);
      this.view = null;
    }
  }

  /** Sends a change, and resolves once the view shows it. */
  async change<Reply extends Ack>(send: (api: LeagueApi) => Promise<Reply>): Promise<Reply> {
    const reply = await send(this.api);
    await this.refresh();
    return reply;
  }

  /** To the member whom a private link names. */
  switchTo(token: string): void {
    this.token = token;
    this.view = this.problem = null;
    void this.refresh();
  }

  close(): void {
    clearInterval(this.#ticker);
    this.#requests += 1;
  }

  /** The league may be saved under another of its codes, with a token that a private link has since replaced. */
  async #tryOtherTokens() {
    const tokens = [personToken(), ...savedLeagues().map((league) => league.token)];
    for (const [index, token] of tokens.entries()) {
      if (token === this.token || tokens.indexOf(token) < index) continue;
      const reply = await leagueApi(BASE_URL, this.#code, token).fetch();
      if (!reply.ok || !belongs(reply.body)) continue;
      this.token = token;
      return reply;
    }
    return null;
  }

  #show(view: LeagueView): void {
    const { code, title } = view;
    const isNews = !this.view || !belongs(this.view) || code !== this.#code || title !== this.view.title;
    if (!belongs(view)) forgetLeague(this.#code);
    else if (isNews) {
      const isSaved = savedLeagues().some((league) => league.code === code);
      rememberLeague({ code, title, token: this.token }, this.#code);
      if (!isSaved) void this.#dropEarlierCodes(code);
    }
    if (code !== this.#code) replaceAddress(leaguePath(code));
    this.#code = code;
    this.#clockOffset = view.now - Date.now();
    this.now = view.now;
    this.view = view;
  }

  /** A member who was sent the new link would otherwise have the league in their list twice. */
  async #dropEarlierCodes(code: string): Promise<void> {
    for (const saved of myLeagues()) {
      if (saved.code === code || saved.token !== this.token) continue;
      const reply = await leagueApi(BASE_URL, saved.code, saved.token).fetch();
      if (reply.ok && reply.body.code === code) forgetLeague(saved.code);
    }
  }

  #tick(): void {
    this.now = Date.now() + this.#clockOffset;
    if (document.hidden || (this.problem && isGone(this.problem))) return;
    const isDayOver = this.view !== null && !this.problem && this.now >= this.view.endsAt;
    if (Math.abs(Date.now() - this.#askedAt) >= (isDayOver ? ROLLOVER_MS : REFRESH_MS)) void this.refresh();
  }
}
