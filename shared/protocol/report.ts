/** How one person did at one word. */
export interface ReportResult {
  guesses: number;
  /** Null unless solved. */
  timeMs: number | null;
}

export interface ReportWord {
  /** A room's round, or a league's date. */
  label: string;
  spelling: string;
  clue: string | null;
  players: number;
  solved: number;
  /** Of those who solved it. */
  meanGuesses: number | null;
  /** The commonest, of those that at least two people tried. */
  wrongGuesses: { word: string; count: number }[];
}

export interface ReportPupil {
  id: string;
  /** The one that everyone sees. */
  name: string;
  /** Only for someone who typed one under `privateNames`. */
  typedName: string | null;
  /** By word. Null for one that they did not race. */
  results: (ReportResult | null)[];
  /** They solved fewer than half of the words that they raced. */
  needsHelp: boolean;
}

/** For a room's host or a league's owner alone. It has only words whose round is over. */
export interface ClassReport {
  words: ReportWord[];
  /** Places in `words`, of those that anyone missed when they were last raced: the lowest share of solvers first, and then the most guesses. */
  hardest: number[];
  pupils: ReportPupil[];
}
