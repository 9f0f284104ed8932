import type { StoredLeague, Unchecked } from './shapes.ts';
import { isToken, list, load, save } from './storage.ts';

const MAX_LEAGUES = 30;

function readLeague(value: unknown): StoredLeague | null {
  const { code, title, token, isForgotten }: Unchecked<StoredLeague> = { ...(value as object) };
  if (typeof code !== 'string' || !/^\w+$/.test(code) || typeof title !== 'string') return null;
  if (!isToken(token)) return null;
  return { code, title, token, ...(isForgotten === true && { isForgotten }) };
}

/** The forgotten ones too. */
export function savedLeagues(): StoredLeague[] {
  return list(load('leagues').leagues).flatMap((league) => readLeague(league) ?? []);
}

/** The leagues that this browser has made or joined, the latest visited first. Ask about each with its own `token`. */
export function myLeagues(): StoredLeague[] {
  return savedLeagues().filter(({ isForgotten }) => !isForgotten);
}

/** `earlierCode` is the one it was saved under, if the owner has since changed the link. */
export function rememberLeague({ code, title, token }: StoredLeague, earlierCode = code): void {
  const others = savedLeagues().filter((other) => other.code !== code && other.code !== earlierCode);
  save('leagues', { leagues: [{ code, title, token }, ...others].slice(0, MAX_LEAGUES) });
}

/** Takes it off the list. Its token stays, last in line, so the league's link still leads back to the same member. */
export function forgetLeague(code: string): void {
  const saved = savedLeagues();
  const forgotten = saved.filter((league) => league.code === code);
  save('leagues', {
    leagues: [
      ...saved.filter((league) => league.code !== code),
      ...forgotten.map((league) => ({ ...league, isForgotten: true as const })),
    ],
  });
}
