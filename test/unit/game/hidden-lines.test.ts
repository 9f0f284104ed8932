import { describe, expect, it } from 'vitest';
import { matchTable, podiumOf, racerCount, roundWinner } from '../../../client/model/standings.ts';
import { matchSummary } from '../../../client/text/results/match-summary.ts';
import { matchVerdict, WINNER_GONE } from '../../../client/text/results/verdicts.ts';
import { raceSummary } from '../../../client/text/room/players.ts';
import { PureGame } from '../../support/pure-game.ts';

// What the clients make of a finished round or match once some of its lines are hidden.

const FOUR = ['ann', 'bob', 'cy', 'di'];
const remove = (game, playerId) => game.send('ann', 'remove', { playerId });
const verdict = (game, id) =>
  matchVerdict(
    game.view,
    game.view.players.find((player) => player.id === id),
  );
const summary = (game, id) =>
  matchSummary(game.view, game.view.match, game.player(id), { challenge: '/c/1', replay: '/m/1' })
    .replace(/[\u2068\u2069]/g, '')
    .split('\n');

describe('a round', () => {
  it.each([[['bob']], [['bob', 'ann']]])('has no new winner when the first of %j is removed', (solvers) => {
    const game = new PureGame(FOUR).race().playRound(...solvers);
    remove(game, 'bob');
    expect(roundWinner(game.view)).toBe('gone');
    game.send('ann', 'readmit', { playerId: 'bob' });
    expect(roundWinner(game.view).id).toBe('bob');
  });

  it('that nobody solved stays so', () => {
    const game = new PureGame(FOUR).race().playRound();
    remove(game, 'bob');
    expect(roundWinner(game.view)).toBe(null);
  });

  it.each(['bob', 'di'])('still had four racers without %s', (removed) => {
    const game = new PureGame(FOUR).race().playRound('bob', 'ann');
    remove(game, removed);
    expect(racerCount(game.view)).toBe(4);
    expect(raceSummary(game.view, game.player('ann'))).toContain('2nd of 4');
  });

  it('is not won by the loser when the bot that won is changed', () => {
    const game = new PureGame(['ann'], { bots: ['hard'] }).race().playRound();
    expect(roundWinner(game.view).bot).toBe('hard');
    game.send('ann', 'configure', { settings: { bots: ['easy'] } });
    expect(roundWinner(game.view)).toBe('gone');
  });
});

describe('a match', () => {
  const order = ['bob', 'ann', 'cy', 'di'];
  const won = () =>
    new PureGame(FOUR, { rounds: 2 })
      .race()
      .playRound(...order)
      .playRound(...order);

  it('is no draw without its winner, and fourth place stays off the podium', () => {
    const game = won();
    remove(game, 'bob');
    expect(verdict(game, 'ann')).toBe(WINNER_GONE);
    expect(podiumOf(matchTable(game.view)).map(({ player, rank }) => `${rank} ${player.id}`)).toEqual([
      '2 ann',
      '3 cy',
    ]);
    expect(summary(game, 'di')[0]).toContain('4th of 4');
  });

  it('stays a draw without one of those who drew', () => {
    const game = new PureGame(['ann', 'bob'], { rounds: 2 }).race().playRound('ann').playRound('bob');
    remove(game, 'bob');
    expect(verdict(game, 'ann')).toBe('The match is a draw');
  });

  it('stays a draw when the bot that drew is dropped', () => {
    const game = new PureGame(['ann'], { rounds: 2, bots: ['easy'] }).race();
    game.send('ann', 'end-match', { round: 1 });
    game.send('ann', 'configure', { settings: { bots: [] } });
    expect(game.view.players).toHaveLength(1);
    expect(verdict(game, 'ann')).toBe('The match is a draw');
  });

  it('is shared whole, with its podium and links', () => {
    expect(summary(won(), 'ann')).toEqual([
      'Wordrace match · 2 rounds · 2nd of 4 · 6 points',
      '🥇 bob · 8 points',
      '🥈 ann · 6 points',
      '🥉 cy · 4 points',
      'Race our last word: /c/1',
      'Replay, with the answers: /m/1',
    ]);
  });
});
