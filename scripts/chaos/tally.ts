/** Counts by name. */
export class Tally {
  readonly counts = new Map<string, number>();

  add(name: string, count = 1): void {
    this.counts.set(name, this.of(name) + count);
  }

  of(name: string): number {
    return this.counts.get(name) ?? 0;
  }

  toString(): string {
    return [...this.counts].map(([name, count]) => `${count} ${name}`).join(', ');
  }
}

/** What the whole run has done and found. It is all that outlives a stretch. */
export class Totals {
  readonly failures = new Tally();
  readonly played = new Tally();
  /** These three are by kind of room. */
  readonly rooms = new Tally();
  readonly rounds = new Tally();
  readonly guesses = new Tally();
  readonly faults: string[] = [];
  /** Unacknowledged rows and places that someone was shown, and that a later view took back. */
  readonly takenBack = { storedAgain: 0, lost: 0 };
  longestWaitMs = 0;

  summary(): string {
    const line = (kind: string, ...cells: (string | number)[]) =>
      `  ${kind.padEnd(14)}${cells.map((cell) => String(cell).padStart(9)).join('')}`;
    const { storedAgain, lost } = this.takenBack;
    return [
      `${this.failures.toString()}.`,
      line('', 'rooms', 'rounds', 'guesses'),
      ...[...this.rooms.counts].map(([kind, rooms]) =>
        line(kind, rooms, this.rounds.of(kind), this.guesses.of(kind)),
      ),
      `${this.played.toString()}.`,
      `Rows and places shown and then taken back: ${storedAgain} stored again, ${lost} not.`,
      `The longest wait for a guess's ack was ${(this.longestWaitMs / 1000).toFixed(1)} s.`,
      `${this.faults.length} faults.`,
      ...this.faults.slice(0, 20).map((fault) => `  ${fault}`),
    ].join('\n');
  }
}
