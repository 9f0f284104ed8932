import type { Format } from './format.ts';

const MAX_ROUNDS = 20;

/** Those who miss the word drop out, or else the last to find it, and then the slowest up to the cut. One is left. */
export const knockout: Format = {
  eliminates: true,
  hasRounds: false,
  hasCut: true,
  hasTeams: false,
  maxRounds: () => MAX_ROUNDS,
  admits({ firstRound, entrants }, round) {
    const stillIn = new Set(entrants.filter(({ outInRound }) => outInRound === null).map(({ id }) => id));
    return (playerId) => round === firstRound || stillIn.has(playerId);
  },
  dropsOut(finishes, contenders, { cutPercent }) {
    const placeOf = new Map(finishes.map(({ id, place }) => [id, place]));
    const missed = contenders.filter((id) => !placeOf.get(id));
    if (missed.length === contenders.length || contenders.length === 1) return [];

    // Those who walked away count towards the cut. If one of them failed or came last, nobody else has to go.
    const field = new Set([...placeOf.keys(), ...contenders]).size;
    const mayStay = Math.max(1, field - Math.ceil((field * cutPercent) / 100));
    const solvers = contenders
      .map((id) => ({ id, place: placeOf.get(id) ?? 0 }))
      .filter(({ place }) => place > 0)
      .sort((one, other) => one.place - other.place);
    const slowest = solvers.filter(
      ({ place }, index) => index >= mayStay || (missed.length === 0 && place === finishes.length),
    );
    return [...missed, ...slowest.map(({ id }) => id)];
  },
  isDecided: (contenders) => contenders <= 1,
};
