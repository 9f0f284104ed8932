import type { Animal } from '../../../shared/protocol/characters.ts';

export const ANIMAL_LABELS: Record<Animal, string> = {
  '🦦': 'Otter',
  '🦊': 'Fox',
  '🐼': 'Panda',
  '🐨': 'Koala',
  '🦡': 'Badger',
  '🦬': 'Bison',
  '🦙': 'Llama',
  '🫎': 'Moose',
  '🐯': 'Tiger',
  '🦓': 'Zebra',
  '🦅': 'Eagle',
  '🐰': 'Rabbit',
  '🐧': 'Penguin',
  '🦉': 'Owl',
  '🐸': 'Frog',
  '🐢': 'Turtle',
  '🦁': 'Lion',
  '🦔': 'Hedgehog',
  '🐬': 'Dolphin',
  '🦩': 'Flamingo',
  '🐙': 'Octopus',
  '🦒': 'Giraffe',
  '🦝': 'Raccoon',
  '🦜': 'Parrot',
};

/** In the order of the colours' numbers. */
export const COLOUR_NAMES = [
  'Red',
  'Orange',
  'Yellow',
  'Lime',
  'Green',
  'Turquoise',
  'Blue',
  'Purple',
  'Pink',
  'White',
];
