import { expect, test } from 'vitest';
import { nextWordText } from '../../client/text/trials/league.ts';
import { beatenText, dailySummary, placeText, waitText } from '../../client/text/results/trials.ts';
import { challengeLink, senderInLink } from '../../client/web/share/round-links.ts';

const standings = (players, solved, place) => ({
  players,
  solved,
  you: { place, aheadOf: place === null ? 0 : players - place },
});

test.for([
  [1, 1, 1, 'You are the first to race it. Come back to see how others do.'],
  [1, 0, null, 'You are the first to race it. Come back to see how others do.'],
  [7, 6, 2, 'You are 2nd of 7 so far.'],
  [19, 19, 15, 'You are 15th of 19 so far.'],
  [4120, 4000, 10, 'You are 10th of 4,120 so far.'],
  [412, 400, 90, 'You are ahead of 78% of 412 players.'],
  [100_000, 99_000, 11, 'You are ahead of 99% of 100,000 players.'],
  [412, 412, 412, 'You are 412th of 412 so far.'],
  [4120, 4120, 4120, 'You are 4,120th of 4,120 so far.'],
  [412, 380, null, '380 of 412 have solved it so far.'],
  [3, 1, null, '1 of 3 has solved it so far.'],
  [3, 0, null, '3 have raced it, and nobody has solved it yet.'],
])('of %i players, with %i solves, place %s reads "%s"', ([players, solved, place, text]) => {
  expect(placeText(standings(players, solved, place))).toBe(text);
});

test.for([
  [1, 1, 1, 'Nobody else has raced it yet.'],
  [4, 4, 1, '4 have raced, and nobody has beaten you.'],
  [4, 4, 3, '4 have raced, and 2 beat you.'],
  [4, 1, null, '4 have raced, and 1 beat you.'],
])('a sender among %i, with %i solves and place %s, reads "%s"', ([players, solved, place, text]) => {
  expect(beatenText(standings(players, solved, place))).toBe(text);
});

test('a daily race is shared with its place and streak, or without when there are none', () => {
  const day = { date: '2026-12-25', maxGuesses: 6, link: 'https://example.com/daily' };
  const me = { rows: ['BYBBG', 'GGGGG'], timeMs: 41_300 };
  expect(dailySummary({ ...day, me, standings: standings(412, 400, 90), streak: 5 })).toBe(
    'Wordrace 2/6 · 41.3 s · daily 2026-12-25\n⬛🟡⬛⬛🟩\n🟩🟩🟩🟩🟩\nAhead of 78% of 412 · 5-day streak\nRace today’s word: https://example.com/daily',
  );
  expect(dailySummary({ ...day, me: { rows: [], timeMs: null }, standings: null, streak: 0 })).toBe(
    'Wordrace X/6 · daily 2026-12-25\nRace today’s word: https://example.com/daily',
  );
});

test('the wait for the next word rounds up to a second', () => {
  expect([1, 61_000, 25 * 3_600_000].map(waitText)).toEqual(['0:00:01', '0:01:01', '25:00:00']);
});

test('a league’s wait for the next word names no unit that is zero', () => {
  expect([1, 3_600_000, 3_600_001].map(nextWordText)).toEqual([
    'Next word in 1 min',
    'Next word in 1 h',
    'Next word in 1 h 1 min',
  ]);
});

test('a challenge link names its sender, whatever a chat program leaves after it', () => {
  const { search } = new URL(challengeLink('https://example.com', 'ID', 'a_B-9'));
  expect([search, `${search}).`, '', '?from='].map(senderInLink)).toEqual(['a_B-9', 'a_B-9', null, null]);
});
