import type { Browser, Page } from 'playwright-core';
import { bigScreen, hosting, match } from './scenes/match-scenes.ts';
import { broadcast, casting } from './scenes/broadcast-scenes.ts';
import type { Scene, Show } from './actions.ts';
import { germanRace, spanishRace } from './scenes/language-scenes.ts';
import { familyLeague, fullLeague } from './scenes/league-scene.ts';
import { lesson } from './scenes/lesson-scenes.ts';
import { savedList } from './scenes/list-scene.ts';
import { onePerson } from './scenes/person-scene.ts';
import { teamMatch } from './scenes/player-scenes.ts';
import { playNow, returning } from './scenes/home-scenes.ts';
import { race } from './scenes/race-scene.ts';
import { changedResults } from './scenes/results-scene.ts';
import { afterRound, largestAfterRound } from './scenes/review-scene.ts';
import { teamsAndLetters } from './scenes/team-scenes.ts';
import { TestSite } from './test-site.ts';
import { daily, leagueAttempt } from './scenes/trial-scenes.ts';
import { entrance, fullRoom, outage, password } from './scenes/trouble-scenes.ts';

// Every screen of the page, reached the way a player reaches it. The screenshots and the access check both walk these.

export const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
  laptop: { width: 1366, height: 650 },
  television: { width: 1920, height: 1080 },
};

export const THEMES = ['light', 'dark'] as const;

export const SCENES: Record<string, Scene> = {
  entrance,
  returning,
  'play-now': playNow,
  'one-person': onePerson,
  'race-2': race(2),
  'race-6': race(6),
  'race-7': race(7),
  'race-40': race(40),
  spanish: spanishRace,
  german: germanRace,
  'full-room': fullRoom,
  outage,
  password,
  hosting,
  lesson,
  'saved-list': savedList,
  'teams-and-letters': teamsAndLetters,
  match,
  'team-match': teamMatch,
  'changed-results': changedResults,
  'big-screen': bigScreen,
  'big-class': broadcast('class', 25, { rounds: 3, teams: 4 }),
  'big-knockout': broadcast('knockout', 6, { format: 'knockout' }),
  casting,
  daily,
  'league-attempt': leagueAttempt,
  league: familyLeague,
  'league-full': fullLeague,
  'after-round': afterRound,
  'after-round-largest': largestAfterRound,
};

/** Resolves with whatever the pages threw. */
export async function playScene(browser: Browser, scene: Scene, show: Show): Promise<string[]> {
  const site = new TestSite(browser);
  try {
    await site.open();
    await scene(site, show);
    return site.pageErrors;
  } finally {
    await site.close();
  }
}

/** Lets the page measure itself again after a change of size or theme. */
export async function setSizeAndTheme(
  page: Page,
  size: keyof typeof SIZES,
  theme: (typeof THEMES)[number],
): Promise<void> {
  await page.setViewportSize(SIZES[size]);
  await page.emulateMedia({ colorScheme: theme });
  await page.locator(`html[data-theme=${theme}]`).waitFor({ state: 'attached' });
  await page.evaluate(
    'document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))',
  );
}
