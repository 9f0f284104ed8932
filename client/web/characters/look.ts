import { ANIMAL_NAMES, COLOUR_COUNT, ROBOT, type Character } from '../../../shared/protocol/characters.ts';
import type { PlayerView } from '../../../shared/protocol/views.ts';
import { animalOfName } from '../../../shared/languages/generated-names.ts';
import { toHref } from '../navigation/paths.ts';

/** A player, or a line of a table that has only a name. */
export interface Shown {
  name: string;
  character?: Character | null;
}

export function colourOf({ name, character }: Shown): string {
  const colour =
    character?.colour ??
    [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0) % COLOUR_COUNT;
  return `var(--character-${colour})`;
}

/** The colour of a racer's team, or else their own. */
export function sideColourOf(player: PlayerView): string {
  return player.team === null ? colourOf(player) : `var(--team-${player.team})`;
}

/** Null when only a name is known, and it names no animal. */
export function pictureOf({ name, character }: Shown): string | null {
  const animal = character?.animal ?? animalOfName(name);
  return animal && toHref(`/characters/${animal === ROBOT ? 'robot' : ANIMAL_NAMES[animal]}.svg`);
}
