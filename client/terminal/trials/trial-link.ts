import type { LanguageCode } from '../../../shared/languages/index.ts';
import { normaliseCode, readLeagueCode } from '../../../shared/protocol/codes.ts';
import { DEFAULT_RULES } from '../../../shared/protocol/settings.ts';
import { languageInQuery } from '../../model/daily-link.ts';
import { readBaseUrl, readToken, linkIn } from '../room/links.ts';

export type TrialAddress = { baseUrl: string } & (
  | { kind: 'daily'; language: LanguageCode }
  | { kind: 'league'; code: string; token: string | null }
  | { kind: 'challenge'; challengeId: string; from: string | null }
);

/** It must end the path, because the server's own path may look like a trial's. */
const TRIAL_PATH =
  /^(?<base>.*)\/(?:daily|l\/(?<code>[a-z\d]+)|c\/(?<challengeId>[a-z\d]+(?:-[a-z\d]+)*))(?:\/?\?(?<query>[^#]*))?(?:\/?#.*|[^\p{L}\p{N}]*)$/isu;

/** A link to the daily race, a league or a challenge, or else null. One that is only a path or a code is on `server`. */
export function readTrialLink(text: string, server: string): TrialAddress | null {
  const bareCode = text.includes('/') ? null : readLeagueCode(text);
  if (bareCode) return { baseUrl: readBaseUrl(server), kind: 'league', code: bareCode, token: null };
  const { base, code, challengeId, query = '' } = TRIAL_PATH.exec(linkIn(text))?.groups ?? {};
  // In http://daily, that is the server's name.
  if (base === undefined || base.endsWith(':/')) return null;
  const baseUrl = readBaseUrl(base || server);
  if (code) return { baseUrl, kind: 'league', code: normaliseCode(code), token: readToken(text) };
  if (!challengeId)
    return { baseUrl, kind: 'daily', language: languageInQuery(query) ?? DEFAULT_RULES.language };
  return { baseUrl, kind: 'challenge', challengeId, from: /(?:^|&)from=([\w-]+)/.exec(query)?.[1] ?? null };
}
