import { isDeepStrictEqual } from 'node:util';
import type { RoundOutcome } from '../../../server/game/state.ts';
import { publicView, seatView } from '../../../server/game/views/room-view.ts';
import { decodeOutcome } from '../../../server/store/upgrades/codec.ts';
import { RoomLog } from '../../../server/rooms/room-log.ts';
import type { Store } from '../../../server/store/store.ts';
import type { RoomView } from '../../../shared/protocol/views.ts';
import { witnessesOf, type Party } from '../play/party.ts';
import type { Witness } from '../play/witness.ts';
import { auditPublicRoom } from './public-room.ts';
import { auditKnockouts, auditRound, auditTypedNames } from './twists.ts';

const EVERYONE_HERE = { isHere: () => true, lastSeen: () => 0 };

const NOTHING = { rounds: 0, botRows: 0, pauses: 0, knockedOut: 0, storedAgain: 0, lost: 0 };

/**
 * Holds what a party's clients were told against what the store has. Returns each difference.
 * Only a cluster's failover may lose what was shown, and only if it was never acknowledged and a later view took it back.
 */
export async function auditRoom(
  store: Store,
  party: Party,
  logs: string,
  isCluster: boolean,
): Promise<typeof NOTHING & { faults: string[] }> {
  const roomId = await store.directory.find({ code: party.code });
  if (!roomId) return { ...NOTHING, faults: ['the room is gone'] };
  const { room } = await RoomLog.load(store.logs, roomId);
  const view = publicView(room, EVERYONE_HERE, party.caster ? 2 : 1);
  const witnesses = witnessesOf(party);
  const faults = witnesses.flatMap(({ leaks }) => leaks.map((leak) => `secret seen: ${leak}`));
  if (party.refusal) faults.push(`its start was refused: ${party.refusal}`);

  // A last guess that was never acknowledged may not have arrived, and then the round goes on.
  const isUnfinished = view.players.some(({ bot, status }) => !bot && status === 'playing');
  if (party.isAbandoned && isUnfinished && party.players[0]?.attempts.at(-1)?.marks === null)
    return { ...NOTHING, faults };

  const outcomes: RoundOutcome[] = [];
  for (let round = 1; round <= view.round; round++) {
    const outcome = await readOutcome(store, party.code, round);
    if (outcome) outcomes.push(outcome);
    else faults.push(`round ${round} has no outcome`);
  }

  const stored = new Set<string>();
  for (const { number, racers, blind, clue } of outcomes) {
    stored.add(`${number} clue ${clue}`);
    for (const { id, guesses, place } of racers) {
      guesses.forEach(({ marks }, row) => stored.add(`${number} ${id} ${row} ${marks}`));
      if (blind) guesses.forEach((_, row) => stored.add(`${number} ${id} ${row} null`));
      stored.add(`${number} ${id} place ${place}`);
    }
    const places = racers.filter(({ status }) => status === 'solved').map(({ place }) => place);
    if (new Set(places).size < places.length) faults.push(`round ${number} has two solvers in one place`);
  }

  const { twists, typedNames = [], pauses = [] } = party;
  if (twists) faults.push(...outcomes.flatMap((outcome) => auditRound(party, twists, outcome)));
  if (twists?.privateNames) faults.push(...(await auditTypedNames(party)));
  if (party.kinds.includes('public')) faults.push(...auditPublicRoom(party, room));
  const knockouts =
    twists?.format === 'knockout' ? auditKnockouts(twists, outcomes) : { outs: [], faults: [] };
  faults.push(...knockouts.faults);
  for (const out of knockouts.outs) stored.add(out);

  const compared = party.hasLeft ? withoutPresence : (whole: RoomView) => whole;
  for (const witness of witnesses) {
    const { room: seen, seat } = witness.connection.state;
    if (!party.isAbandoned && !isDeepStrictEqual(seen && compared(seen), compared(view)))
      faults.push('a final view differs from the store');
    if (!party.isAbandoned && seat && !isDeepStrictEqual(seat.guesses, seatView(room, seat.playerId).guesses))
      faults.push('a final board differs from the store');
    for (const fact of witness.shown)
      if (!stored.has(fact) && !(isCluster && witness.takenBack.has(fact)))
        faults.push(`shown but not stored: ${fact}`);
    faults.push(...auditLetters(witness, outcomes, witness === party.caster));
    if (seat) faults.push(...outcomes.flatMap((outcome) => auditGuesses(witness, seat.playerId, outcome)));
  }
  for (const secret of [
    ...party.tokens,
    ...typedNames,
    party.code,
    ...party.words.slice(0, view.round + 1),
  ]) {
    if (logs.includes(secret)) faults.push(`secret logged: ${secret}`);
  }
  const botRows = outcomes.flatMap(({ racers }) =>
    racers.flatMap(({ bot, guesses }) => (bot ? guesses : [])),
  );
  const takenBack = [...new Set(witnesses.flatMap((witness) => [...witness.takenBack]))];
  const storedAgain = takenBack.filter((fact) => stored.has(fact)).length;
  return {
    rounds: outcomes.length,
    botRows: botRows.length,
    pauses: pauses.length,
    knockedOut: knockouts.outs.length,
    storedAgain,
    lost: takenBack.length - storedAgain,
    faults,
  };
}

/** What stays true of a finished room after its clients have gone. Someone who never raced loses their seat. */
function withoutPresence(view: RoomView): RoomView {
  const racers = view.players.filter(({ place }) => place !== null);
  return {
    ...view,
    spectators: 0,
    standInId: null,
    players: racers.map((racer) => ({ ...racer, presence: 'here' })),
  };
}

export async function readOutcome(store: Store, code: string, round: number): Promise<RoundOutcome | null> {
  const roomId = await store.directory.find({ code });
  const data = roomId && (await store.logs.readOutcome(roomId, round));
  return data ? decodeOutcome(data) : null;
}

/** Letters must be those that were stored, and go to a player only in a round that they solved. A caster misses none of the last. */
function auditLetters(
  { connection, lettersShown }: Witness,
  outcomes: RoundOutcome[],
  isCaster: boolean,
): string[] {
  const rowsOf = ({ number, racers }: RoundOutcome) =>
    racers.flatMap(({ id, guesses }) => guesses.map(({ word }, row) => `${number} ${id} ${row} ${word}`));
  const hasSolved = ({ racers }: RoundOutcome) =>
    racers.some(({ id, status }) => id === connection.state.seat?.playerId && status === 'solved');
  const allowed = new Set(outcomes.filter((outcome) => isCaster || hasSolved(outcome)).flatMap(rowsOf));
  const owed = isCaster ? outcomes.slice(-1).flatMap(rowsOf) : [];
  return [
    ...[...lettersShown].filter((row) => !allowed.has(row)).map((row) => `letters wrongly shown: ${row}`),
    ...owed.filter((row) => !lettersShown.has(row)).map((row) => `letters kept from the caster: ${row}`),
  ];
}

function auditGuesses({ attempts }: Witness, playerId: string, { number, racers }: RoundOutcome): string[] {
  const kept = racers.find(({ id }) => id === playerId)?.guesses ?? [];
  const tried = attempts.filter(({ round }) => round === number);
  const acknowledged = tried.filter(({ marks }) => marks !== null);
  const where = `round ${number}, player ${playerId}`;

  const lost = acknowledged.filter(
    ({ word, marks }, row) => kept[row]?.word !== word || kept[row].marks !== marks,
  );
  // A guess may be stored and still go unacknowledged, if the next round began before it could be sent again.
  const surplus = kept.filter(
    ({ word }, row) =>
      kept.findIndex((other) => other.word === word) < row || !tried.some((attempt) => attempt.word === word),
  );
  return [
    ...lost.map(({ word }) => `acknowledged guess lost: ${word} (${where})`),
    ...surplus.map(({ word }) => `guess doubled or never sent: ${word} (${where})`),
  ];
}
