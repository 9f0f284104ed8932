/** A word as it is written, in capitals unless they would change its letters: STRASSE is not how "Straße" is spelt. */
export function inCapitals(spelling: string): string {
  const capitals = spelling.toUpperCase();
  return capitals.length === spelling.length ? capitals : spelling;
}

/** The spelling, if it says more than the answer's plain letters do. */
export function notableSpelling(answer: string, spelling = answer): string | null {
  return spelling.toLowerCase() === answer ? null : spelling;
}
