import type { LanguageCode } from '../../../shared/languages/index.ts';
import type { Animal } from '../../../shared/protocol/characters.ts';
import { failure } from '../../../shared/protocol/errors.ts';
import {
  animalOfName,
  generateName,
  isGeneratedName,
  nameOfBot,
} from '../../../shared/languages/generated-names.ts';
import type { Payload } from '../../../shared/protocol/schemas.ts';
import { hidesNames, type BotLevel } from '../../../shared/protocol/settings.ts';
import { accept, refuse, type Decision } from '../commands.ts';
import type { Context } from '../context.ts';
import type { RoomEvent } from '../events.ts';
import { botLevel, type Room, type Seat } from '../state.ts';
import { chooseCharacter, givenCharacter, unusedAnimal } from './characters.ts';
import { distinctName, likeness, namesOf, type Named } from './distinct-names.ts';

const FRESH_NAME_TRIES = 8;

/** The name someone sits down under. One that the room will not have is replaced, so nobody is kept out by it. */
export function nameFor(
  wanted: string,
  room: Room,
  others: readonly Seat[],
  context: Context,
  animal?: Animal,
): string {
  const isAllowed = hidesNames(room.settings)
    ? isGeneratedName(wanted)
    : wanted !== '' && !context.isRude(wanted);
  const taken = namesOf(others);
  if (isAllowed) return distinctName(wanted, taken);
  const { language } = room.settings;
  return distinctName(
    freshName(taken, language, context, animal ?? unusedAnimal(room, others, context)),
    taken,
  );
}

/** Under private names, keeps for the host the name that a generated one replaces. A client that reconnects may offer that one. */
export function keepTypedName({ settings }: Room, playerId: string, typedName: string): RoomEvent[] {
  const isTyped = settings.privateNames && typedName !== '' && animalOfName(typedName) === null;
  return isTyped ? [{ type: 'name-typed', playerId, typedName }] : [];
}

export function rename(
  room: Room,
  seat: Seat,
  { name: wanted }: Payload<'rename'>,
  context: Context,
): Decision {
  if (room.settings.privateNames)
    return accept(
      wanted === seat.typedName ? [] : [{ type: 'name-typed', playerId: seat.id, typedName: wanted }],
    );
  if (room.settings.generatedNames) return refuse(failure('names-generated'));
  if (context.isRude(wanted)) return refuse(failure('name-refused'));
  const others = room.seats.filter((other) => other !== seat);
  const name = nameFor(wanted, room, others, context);
  if (name === seat.name) return accept([]);
  // Someone who had their animal from a generated name keeps it under a name of their own.
  const losesAnimal = !seat.character && animalOfName(seat.name) !== null && animalOfName(name) === null;
  const kept = losesAnimal ? chooseCharacter(seat, givenCharacter(room, seat)).events : [];
  const forgotten: RoomEvent[] =
    seat.typedName === null ? [] : [{ type: 'name-typed', playerId: seat.id, typedName: null }];
  return accept([{ type: 'renamed', playerId: seat.id, name }, ...kept, ...forgotten]);
}

/** The wanted name, with a number if one of the others has it. */
export function nameAmong(wanted: string, others: readonly Named[]): string {
  return distinctName(wanted, namesOf(others));
}

export function botName(level: BotLevel, { seats, settings }: Room): string {
  return distinctName(nameOfBot(level, settings.language), namesOf(seats));
}

/** Names each bot in the room's language. */
export function renameBots({ seats, settings }: Room): RoomEvent[] {
  const taken = namesOf(seats.filter((seat) => !botLevel(seat)));
  return seats.flatMap((seat) => {
    const level = botLevel(seat);
    if (!level) return [];
    const name = distinctName(nameOfBot(level, settings.language), taken);
    taken.add(likeness(name));
    return { type: 'renamed', playerId: seat.id, name };
  });
}

/** Gives a generated name to each person or recording that has its own. A number after it may be its own too. */
export function renameAll(room: Room, context: Context): RoomEvent[] {
  const { seats } = room;
  const taken = namesOf(seats);
  return seats
    .filter((seat) => !botLevel(seat) && !isGeneratedName(seat.name))
    .flatMap((seat) => {
      const name = distinctName(
        freshName(
          taken,
          room.settings.language,
          context,
          (seat.character ?? givenCharacter(room, seat)).animal,
        ),
        taken,
      );
      taken.add(likeness(name));
      return [{ type: 'renamed', playerId: seat.id, name }, ...keepTypedName(room, seat.id, seat.name)];
    });
}

function freshName(
  taken: ReadonlySet<string>,
  language: LanguageCode,
  { random }: Context,
  animal?: Animal,
): string {
  let name = generateName(random, language, animal);
  for (let tries = 1; tries < FRESH_NAME_TRIES && taken.has(likeness(name)); tries++)
    name = generateName(random, language, tries < FRESH_NAME_TRIES / 2 ? animal : undefined);
  return name;
}
