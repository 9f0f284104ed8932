/** A match as its format sees it. */
interface Match {
  firstRound: number;
  entrants: readonly { id: string; outInRound: number | null }[];
}

/** One racer's round. `place` is null unless they solved. */
interface Finish {
  id: string;
  place: number | null;
}

/** All that differs between one format of match and another. */
export interface Format {
  /** Whether players drop out for good, which walking away also does. */
  eliminates: boolean;
  /** Which of the settings `rounds`, `cutPercent` and `teams` it has a use for. */
  hasRounds: boolean;
  hasCut: boolean;
  hasTeams: boolean;
  maxRounds(rules: { rounds: number }): number;
  /** Whether a player may race in a round of this match. */
  admits(match: Match, round: number): (playerId: string) => boolean;
  /** Who drops out after a round. `contenders` are those still in. */
  dropsOut(
    finishes: readonly Finish[],
    contenders: readonly string[],
    rules: { cutPercent: number },
  ): string[];
  /** Whether the match ends before its last round, with this many still in. */
  isDecided(contenders: number): boolean;
}
