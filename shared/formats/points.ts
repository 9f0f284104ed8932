import type { Format } from './format.ts';

/** A set number of rounds, open to anyone, whose points add up. */
export const points: Format = {
  eliminates: false,
  hasRounds: true,
  hasCut: false,
  hasTeams: true,
  maxRounds: ({ rounds }) => rounds,
  admits: () => () => true,
  dropsOut: () => [],
  isDecided: () => false,
};
