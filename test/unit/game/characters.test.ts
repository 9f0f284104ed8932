import { expect, it } from 'vitest';
import { animalOfName } from '../../../shared/languages/generated-names.ts';
import { ANIMALS } from '../../../shared/protocol/characters.ts';
import { PureGame } from '../../support/pure-game.ts';

it('gives ten people ten animals and ten colours, and a bot the robot', () => {
  const game = new PureGame(['ann', ...'bcdefghij'], { bots: ['easy'] });
  const people = game.view.players.filter(({ bot }) => !bot).map(({ character }) => character);
  expect(new Set(people.map(({ animal }) => animal)).size).toBe(10);
  expect(new Set(people.map(({ colour }) => colour)).size).toBe(10);
  expect(game.view.players.find(({ bot }) => bot).character.animal).toBe('🤖');
});

it('gives a class with generated names an animal each, until they run out', () => {
  const game = new PureGame(['ann', ...'bcdefghijklmnopqrstuvwxyz'], { privateNames: true });
  const animals = game.view.players.map(({ character }) => character.animal);
  expect(new Set(animals.slice(0, ANIMALS.length)).size).toBe(ANIMALS.length);
  expect(animals).toHaveLength(26);
});

it('makes a Swift Otter an otter, who stays one under a name of their own', () => {
  const game = new PureGame(['ann']);
  game.join('bob', 'Swift Otter');
  game.join('cy', 'Swift Otter');
  game.join('di', 'Brisk Hare');
  game.send('bob', 'rename', { name: 'Bob' });
  expect(game.view.players.slice(1).map(({ name, character }) => [name, character.animal])).toEqual([
    ['Bob', '🦦'],
    ['Swift Otter 2', '🦦'],
    ['Brisk Hare', '🐰'],
  ]);
});

it('keeps a chosen character through a match, and names its player after it', () => {
  const game = new PureGame(['ann', 'bob']);
  game.send('bob', 'choose-character', { animal: '🐙', colour: 7 });
  game.race().playRound('bob');
  game.send('ann', 'configure', { settings: { generatedNames: true } });
  expect(game.player('bob').character).toEqual({ animal: '🐙', colour: 7 });
  expect(animalOfName(game.player('bob').name)).toBe('🐙');
});
