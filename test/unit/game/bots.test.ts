import { describe, expect, it } from 'vitest';
import { DROP_GRACE_MS } from '../../../server/game/seats/absence.ts';
import { HOST_GRACE_MS } from '../../../server/game/host/stand-in.ts';
import { INTERMISSION_MS } from '../../../server/game/match/match.ts';
import { guessProblem } from '../../../shared/rules/guess.ts';
import { dictionaryOf } from '../../../shared/languages/dictionary.ts';
import { en } from '../../../shared/languages/en/index.ts';
import { seededRandom } from '../../../shared/random/seeded-random.ts';
import { PureGame } from '../../support/pure-game.ts';
import { refusal } from '../../support/refusal.ts';

const dictionary = dictionaryOf(en);

/** With ten rows, a hard bot is sure to solve. */
function withBots(bots, settings = {}, people = ['ann']) {
  const game = new PureGame([], { bots, timeLimitSeconds: 0, maxGuesses: 10, ...settings });
  game.random = seededRandom('bots');
  for (const id of people) game.join(id);
  return game;
}

const botsOf = (game) => game.view.players.filter(({ bot }) => bot);
const racerOf = (game, { id }) => game.room.round.racers.find((racer) => racer.id === id);
const played = ({ guesses }) => guesses.map(({ word, timeMs }) => ({ word, timeMs }));
const setBots = (game, bots) => game.send('ann', 'configure', { settings: { bots } });

describe('seats', () => {
  it('are named in the room’s language, when that changes too', () => {
    const bots = ['easy', 'hard', 'easy'];
    const names = (game) => botsOf(game).map(({ name }) => name);
    const game = withBots(bots);
    game.send('ann', 'configure', { settings: { language: 'es' } });
    expect(names(game)).toEqual(names(withBots(bots, { language: 'es' })));
    expect(names(game)).not.toContain('Easy Bot');
  });

  it('are taken by the bots of the setting, labelled, present and named apart', () => {
    expect(botsOf(withBots(['easy', 'hard', 'easy']))).toMatchObject([
      { bot: 'easy', name: 'Easy Bot', presence: 'here' },
      { bot: 'hard', name: 'Hard Bot', presence: 'here' },
      { bot: 'easy', name: 'Easy Bot 2', presence: 'here' },
    ]);
  });

  it('are named in the language of the room’s words', () => {
    const bots = botsOf(withBots(['easy', 'hard'], { language: 'de' }));
    expect(bots.map(({ name }) => name)).toEqual(['Leichter Bot', 'Schwerer Bot']);
  });

  it('follow the setting, and a bot that stays keeps its seat', () => {
    const game = withBots(['easy', 'hard']);
    const [, hard] = botsOf(game);
    setBots(game, ['medium', 'hard']);
    expect(botsOf(game)).toMatchObject([hard, { bot: 'medium' }]);
    setBots(game, []);
    expect(botsOf(game)).toEqual([]);
  });

  it('cannot be added to in a match, but a bot can be removed and stays away', () => {
    const game = withBots(['easy', 'easy', 'hard']).race();
    const [first, ...rest] = botsOf(game);
    expect(setBots(game, ['easy'])).toEqual(refusal('match-in-play'));
    game.send('ann', 'remove', { playerId: first.id });
    expect(game.view.settings.bots).toEqual(['easy', 'hard']);
    game.playRound('ann').race();
    expect(botsOf(game).map(({ id }) => id)).toEqual(rest.map(({ id }) => id));
  });

  it('never make a bot the host or the stand-in, and never lapse', () => {
    const game = withBots(['hard'], {}, ['ann', 'bob']);
    expect(game.send('ann', 'hand-over', { playerId: botsOf(game)[0].id })).toEqual(refusal('invalid'));
    game.drop('ann');
    game.skip(HOST_GRACE_MS);
    expect(game.view.standInId).toBe('bob');
    game.leave('bob');
    game.skip(DROP_GRACE_MS);
    expect(game.view.players.map(({ bot }) => bot)).toEqual(['hard', null]);
    expect(game.view.standInId).not.toBe(botsOf(game)[0].id);
  });
});

describe('rows', () => {
  it('fall due at their planned times', () => {
    const game = withBots(['medium']).race();
    const [bot] = botsOf(game);
    const { script } = racerOf(game, bot);
    expect(script.length).toBeGreaterThan(1);
    for (const [row, { timeMs }] of script.entries()) {
      game.skip(game.view.startsAt + timeMs - 1 - game.now);
      expect(game.player(bot.id).rows).toHaveLength(row);
      game.skip(1);
      expect(game.player(bot.id).rows).toHaveLength(row + 1);
    }
    expect(game.view.phase).toBe('racing');
  });

  it.each([
    ['solved', (game) => game.solve('bob')],
    ['given up', (game) => game.giveUp('bob')],
    ['left', (game) => game.leave('bob')],
    ['dropped', (game) => [game.drop('bob'), game.skip(DROP_GRACE_MS)]],
  ])('are filled in at their planned times once the last person has %s', (_, finish) => {
    const game = withBots(['easy', 'hard'], {}, ['ann', 'bob']).race();
    const scripts = botsOf(game).map((bot) => racerOf(game, bot).script);
    game.solve('ann');
    expect(botsOf(game).flatMap(({ rows }) => rows)).toEqual([]);
    finish(game);
    expect(game.view.phase).toBe('results');
    expect(botsOf(game).map((bot) => played(racerOf(game, bot)))).toEqual(scripts);
  });

  it.each([{ timeLimitSeconds: 20 }, { lastCallSeconds: 20 }])(
    'are filled in only as far as %o allows',
    (rules) => {
      const game = withBots(['easy', 'hard'], rules).race();
      const scripts = botsOf(game).map((bot) => racerOf(game, bot).script);
      game.solve('ann');
      const inTime = scripts.map((script) => script.filter(({ timeMs }) => timeMs <= 20_000));
      expect(inTime).not.toEqual(scripts);
      expect(botsOf(game).map((bot) => played(racerOf(game, bot)))).toEqual(inTime);
      expect(game.view.phase).toBe('results');
    },
  );

  it('keep their own pace when no person is in the match', () => {
    const game = withBots(['hard']);
    game.send('ann', 'sit-out', { sitsOut: true });
    game.race();
    expect(botsOf(game)).toMatchObject([{ status: 'playing', rows: [] }]);
    game.skip(racerOf(game, botsOf(game)[0]).script.at(-1).timeMs);
    expect(game.view.phase).toBe('results');
  });

  it.each([4, 5, 6, 7, 8].flatMap((length) => ['hard', 'ultra'].map((mode) => [length, mode])))(
    'are words of %i letters that %s mode accepts',
    (wordLength, hardMode) => {
      const game = withBots(['easy', 'medium', 'hard'], { words: [], wordLength, hardMode, maxGuesses: 4 });
      game.race().giveUp('ann');
      const rules = { wordLength, hardMode, accepts: (word) => dictionary.accepts(word) };
      for (const { guesses } of botsOf(game).map((bot) => racerOf(game, bot))) {
        expect([1, 2, 3, 4]).toContain(guesses.length);
        expect(guesses.filter(({ word }, row) => guessProblem(word, guesses.slice(0, row), rules))).toEqual(
          [],
        );
      }
    },
  );

  it('show no colours in a blind round', () => {
    const game = withBots(['hard'], { blind: true }).race();
    game.skip(600_000);
    expect(new Set(botsOf(game)[0].rows)).toEqual(new Set([null]));
  });

  it("cannot find a host's word that no list has, and hold nobody up", () => {
    const game = withBots(['easy', 'hard'], { words: ['zxqvzxqv'], hardMode: 'ultra' }).race();
    game.solve('ann');
    expect(botsOf(game)).toMatchObject([{ status: 'failed' }, { status: 'failed' }]);
  });
});

describe('scoring', () => {
  it.each([
    ['speed', { place: 1, points: 2 }],
    ['guesses', { place: 2, points: 1 }],
  ])('places a bot against a slow one-guess solve, by %s', (ranking, outcome) => {
    const game = withBots(['hard'], { ranking }).race();
    game.skip(600_000);
    game.solve('ann');
    expect(botsOf(game)).toMatchObject([{ status: 'solved', ...outcome }]);
  });

  it('lets a bot that is filled in pass a person who took more guesses', () => {
    const game = withBots(['hard'], { ranking: 'guesses' }).race();
    for (let row = 0; row < 9; row++) game.guess('ann', 'jumpy');
    game.solve('ann');
    expect(game.player('ann').place).toBe(2);
  });

  it("starts the last call at a bot's solve", () => {
    const game = withBots(['hard'], { lastCallSeconds: 10 }).race();
    const { timeMs } = racerOf(game, botsOf(game)[0]).script.at(-1);
    game.skip(timeMs);
    expect(game.view).toMatchObject({ isLastCall: true, endsAt: game.view.startsAt + timeMs + 10_000 });
  });

  it('knocks a bot out, and it races no more', () => {
    const game = withBots(['hard'], { format: 'knockout' }, ['ann', 'bob']).race().playRound('ann', 'bob');
    game.skip(600_000);
    expect(botsOf(game)).toMatchObject([{ status: 'out', rows: [] }]);
  });

  it('plays a knockout to its end once every person is out', () => {
    const game = withBots(['hard', 'hard', 'hard'], { format: 'knockout' }).race().playRound();
    game.skip(600_000);
    expect(game.view.match.isOver).toBe(true);
    expect(game.matchPlaces.ann).toBe(4);
    expect(botsOf(game).filter(({ status }) => status !== 'out')).toHaveLength(1);
  });

  it('plays no further round while every person is away', () => {
    const game = withBots(['hard'], { rounds: 3 }).race();
    game.solve('ann');
    game.drop('ann');
    game.skip(INTERMISSION_MS + DROP_GRACE_MS);
    expect(game.view).toMatchObject({ round: 1, match: { isOver: true } });
  });
});
