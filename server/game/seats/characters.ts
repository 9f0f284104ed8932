import {
  ANIMALS,
  COLOUR_COUNT,
  ROBOT,
  type Animal,
  type Character,
  type ChosenCharacter,
} from '../../../shared/protocol/characters.ts';
import { animalOfName } from '../../../shared/languages/generated-names.ts';
import { pick } from '../../../shared/random/draw.ts';
import { accept, type Decision } from '../commands.ts';
import type { Context } from '../context.ts';
import { botLevel, type Room, type Seat } from '../state.ts';

export function characterOf(room: Room, seat: Seat): Character {
  const character = seat.character ?? givenCharacter(room, seat);
  return botLevel(seat) ? { animal: ROBOT, colour: character.colour } : character;
}

/** Seats take animals and colours in turn, so neighbours differ. Each room starts at its own place in both lists. */
export function givenCharacter({ shareCode }: Room, { name, order }: Seat): ChosenCharacter {
  const turn = shareCode.charCodeAt(0) + order;
  return {
    animal: animalOfName(name) ?? ANIMALS[turn % ANIMALS.length] ?? ANIMALS[0],
    colour: turn % COLOUR_COUNT,
  };
}

/** For a generated name, which decides its bearer's animal. A room with a seat for every animal is not searched. */
export function unusedAnimal(room: Room, others: readonly Seat[], { random }: Context): Animal | undefined {
  if (others.length >= ANIMALS.length) return undefined;
  const used = new Set(others.map((seat) => characterOf(room, seat).animal));
  return pick(
    ANIMALS.filter((animal) => !used.has(animal)),
    random,
  );
}

export function chooseCharacter(
  { id, character }: Pick<Seat, 'id' | 'character'>,
  { animal, colour }: ChosenCharacter,
): Decision {
  if (character?.animal === animal && character.colour === colour) return accept([]);
  return accept([{ type: 'character-chosen', playerId: id, character: { animal, colour } }]);
}
