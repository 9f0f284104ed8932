import { expect, it } from 'vitest';
import { secondsToShow } from '../../../client/model/round/round-time.ts';
import { ownVerdict } from '../../../client/text/results/verdicts.ts';
import { HOST_GRACE_MS } from '../../../server/game/host/stand-in.ts';
import { PureGame } from '../../support/pure-game.ts';
import { refusal } from '../../support/refusal.ts';

const HOUR_MS = 3_600_000;
const pause = (game, isPaused, id = 'ann') => game.send(id, 'pause', { round: 1, isPaused });
const timesOf = ({ room }) => room.round.racers.map(({ guesses }) => guesses.map(({ timeMs }) => timeMs));

it('stops the clock and the bots, and leaves the pause out of every time', () => {
  const play = (pauseMs) => {
    const game = new PureGame(['ann', 'bob'], { bots: ['easy'], lastCallSeconds: 60 }).race();
    game.skip(2000);
    game.solve('ann');
    pause(game, true);
    game.skip(pauseMs);
    expect(game.view).toMatchObject({ phase: 'racing', isPaused: true, pausedAt: 5000 });
    expect(game.view.players[0].rows).toEqual([]);
    pause(game, false);
    expect(game.view.endsAt - game.now).toBe(60_000);
    game.skip(7000);
    game.solve('bob');
    return timesOf(game);
  };
  expect(play(HOUR_MS)).toEqual(play(0));
  expect(play(HOUR_MS).slice(1)).toEqual([[2000], [9000]]);
});

it('refuses a new guess meanwhile, answers a repeated one, and counts a repeated pause once', () => {
  const game = new PureGame(['ann', 'bob']).race();
  game.guess('bob', 'catch');
  expect(pause(game, true, 'bob')).toEqual(refusal('forbidden'));
  pause(game, true);
  game.skip(5000);
  pause(game, true);
  expect(game.guess('bob', 'watch')).toEqual(refusal('not-racing'));
  expect(game.send('bob', 'guess', { round: 1, row: 0, word: 'catch' })).toEqual({
    ok: true,
    marks: 'BGGGG',
  });
  pause(game, false);
  game.skip(1000);
  pause(game, false);
  game.solve('bob');
  expect(game.player('bob').timeMs).toBe(1000);
});

it('holds a countdown, and is over when the host ends the round', () => {
  const game = new PureGame(['ann']);
  game.start();
  pause(game, true);
  game.skip(HOUR_MS);
  expect(game.view.phase).toBe('countdown');
  game.send('ann', 'end-round', { round: 1 });
  expect(game.view).toMatchObject({ phase: 'results', isPaused: false });
  expect(game.race().view.isPaused).toBe(false);
});

it('does not run out of time when the host ends the round after a long pause', () => {
  const game = new PureGame(['ann', 'bob'], { timeLimitSeconds: 60 }).race();
  game.skip(10_000);
  pause(game, true);
  game.skip(HOUR_MS);
  game.send('ann', 'end-round', { round: 1 });
  expect(secondsToShow(game.view, game.now)).toBe(50);
  expect(ownVerdict(game.view, game.player('bob'), game.now)).toBe('Not this time');
  expect(game.room.round.endedAt - game.room.round.startsAt).toBe(10_000);
});

it('lets a stand-in go on but not pause, and nobody pause a challenge', () => {
  const game = new PureGame(['ann', 'bob']).race();
  pause(game, true);
  game.drop('ann');
  game.skip(HOST_GRACE_MS);
  expect(pause(game, false, 'bob')).toEqual({ ok: true });
  expect(pause(game, true, 'bob')).toEqual(refusal('forbidden'));
  expect(pause(new PureGame(['ann'], {}, { kind: 'attempt' }).race(), true)).toEqual(refusal('forbidden'));
});
