import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isOneLetterAway, progressOf } from '../../client/model/round/progress.ts';
import { COLOUR_NAMES } from '../../client/text/room/characters.ts';
import { describeTrack, laneNote } from '../../client/text/race/track.ts';
import { planCourse, positionOn } from '../../client/web/track/course.ts';
import { assignLanes } from '../../client/web/track/lanes.ts';
import { groupPack } from '../../client/web/track/pack.ts';
import { COLOUR_COUNT } from '../../shared/protocol/characters.ts';
import { DEFAULT_RULES } from '../../shared/protocol/settings.ts';
import { playerView, roomView } from '../support/sample-views.ts';

const BLIND = { settings: { ...DEFAULT_RULES, blind: true } };
const racer = (id, ...rows) => playerView(id, { rows });
const solver = (id, place) => playerView(id, { status: 'solved', place, timeMs: 9000, rows: ['GGGGG'] });
const runnersOf = (players) =>
  players.map((player) => ({ player, progress: progressOf(player, roomView([])) }));

describe('progress', () => {
  const unsolvedRound = fc.integer({ min: 3, max: 12 }).chain((wordLength) =>
    fc.record({
      wordLength: fc.constant(wordLength),
      rows: fc.array(
        fc
          .string({ unit: fc.constantFrom('G', 'Y', 'B'), minLength: wordLength, maxLength: wordLength })
          .filter((marks) => /[YB]/.test(marks)),
        { maxLength: 6 },
      ),
    }),
  );

  it('starts at 0, never falls, and is 1 only for a solver', () => {
    const property = fc.property(unsolvedRound, fc.boolean(), ({ wordLength, rows }, isBlind) => {
      const room = roomView([], { wordLength, ...(isBlind && BLIND) });
      const path = Array.from({ length: rows.length + 1 }, (_, used) =>
        progressOf(racer('ann', ...rows.slice(0, used)), room),
      );
      expect(path[0]).toBe(0);
      expect(path).toEqual(path.toSorted((one, other) => one - other));
      expect(path.at(-1)).toBeLessThan(1);
      expect(progressOf(playerView('ann', { rows, status: 'failed' }), room)).toBe(path.at(-1));
      expect(progressOf(playerView('ann', { rows, status: 'out', timeMs: 0 }), room)).toBe(1);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('in a blind room depends on the rows used and on no mark', () => {
    const property = fc.property(unsolvedRound, ({ wordLength, rows }) => {
      const room = roomView([], { wordLength, ...BLIND });
      const hidden = progressOf(racer('ann', ...rows.map(() => null)), room);
      expect(progressOf(racer('ann', ...rows), room)).toBe(hidden);
      expect(hidden).toBeCloseTo(rows.length * 0.15);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    [['BBBBB'], 0],
    [['YBBBB', 'BYBBB'], 0.1],
    [['GBBBB'], 0.2],
    [['GYBBB', 'BBGBB'], 0.4],
    [['YYYYY'], 0.5],
    [['GGGGB', 'BBBBB'], 0.8],
    [['GGGGB', 'BBBBG'], 0.9],
  ])('after %j is %d', (rows, progress) => {
    expect(progressOf(racer('ann', ...rows), roomView([]))).toBeCloseTo(progress);
  });

  it('is one letter away after a row with one miss, while the racer can still guess', () => {
    const failed = playerView('cy', { status: 'failed', rows: ['GGBGG'] });
    const players = [racer('ann', 'GGBGG', 'BBBBB'), racer('bob', 'GGGYY', null), failed];
    expect(players.map(isOneLetterAway)).toEqual([true, false, false]);
  });
});

describe('the track', () => {
  const field = [
    ...[4, 3, 2, 1].map((place) => solver(`solver${place}`, place)),
    playerView('quitter', { status: 'failed', gaveUp: true, rows: ['GGGGB'] }),
    racer('far', 'YBBBB'),
    racer('level', 'GGBBB'),
    racer('held', 'GGBBB'),
    racer('near', 'GGGBB'),
    racer('me'),
  ];

  it('gives scarce lanes to me, the first solvers and the closest still racing, and a tie to who had one', () => {
    expect(assignLanes(runnersOf(field), 5, 'me', ['held'])).toEqual([
      'solver1',
      'solver2',
      'near',
      'held',
      'me',
    ]);
  });

  it('keeps team-mates together when all have a lane', () => {
    const players = ['ann', 'bob', 'me', 'dee'].map((id, index) => playerView(id, { team: index % 2 }));
    expect(assignLanes(runnersOf(players), 4, 'me', [])).toEqual(['me', 'ann', 'bob', 'dee']);
  });

  it('counts everyone, draws a bounded few, and puts only solvers past the line', () => {
    const marks = fc.string({ unit: fc.constantFrom('G', 'Y', 'B'), minLength: 5, maxLength: 5 });
    const property = fc.property(
      fc.constantFrom('strip', 'wide', 'broadcast'),
      fc.integer({ min: 300, max: 3840 }),
      fc.integer({ min: 40, max: 2000 }),
      fc.array(marks, { minLength: 1, maxLength: 500, size: 'max' }),
      (size, width, height, rows) => {
        const runners = runnersOf(
          rows.map((row, at) => (row === 'GGGGG' ? solver(`${at}`, at) : racer(`${at}`, row))),
        );
        const course = planCourse(size, width, height, runners.length);
        const lanes = assignLanes(runners, course.lanes, '0', []);
        const pack = runners.filter(({ player }) => !lanes.includes(player.id));
        const groups = groupPack(pack, course, []);
        const drawn = groups.flatMap(({ shown }) => shown);

        expect(lanes).toContain('0');
        expect(groups.reduce((sum, { count }) => sum + count, lanes.length)).toBe(runners.length);
        expect(lanes.length + drawn.length).toBeLessThanOrEqual(150);
        expect(drawn.filter(({ x, progress }) => x > course.finish !== (progress === 1))).toEqual([]);
        expect(positionOn(course, 0.9)).toBeLessThan(course.finish);
        expect(positionOn(course, 1)).toBeGreaterThan(course.finish);
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it('says why a racer has stopped', () => {
    const players = [
      { status: 'failed', gaveUp: true },
      { status: 'failed', rows: Array(6).fill('BBBBB') },
      { presence: 'away' },
      { presence: 'left', status: 'failed', gaveUp: true },
      {},
    ].map((fields) => playerView('ann', fields));
    expect(players.map((player) => laneNote(player, 6))).toEqual([
      'gave up',
      'out of guesses',
      'away',
      'left',
      null,
    ]);
  });

  it('is described in words, with no leader in a blind room', () => {
    expect(describeTrack(roomView(field), 'far')).toBe(
      'The track: 4 of 10 over the line. solver1 crossed first. near is closest to the word. You are 8th.',
    );
    expect(describeTrack(roomView(field, BLIND), 'far')).toBe(
      'The track: 4 of 10 over the line. solver1 crossed first.',
    );
  });
});

it('each colour of a character has a name', () => {
  expect(new Set(COLOUR_NAMES).size).toBe(COLOUR_COUNT);
});
