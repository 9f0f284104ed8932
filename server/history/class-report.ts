import type { ClassReport, ReportPupil, ReportResult, ReportWord } from '../../shared/protocol/report.ts';
import type { Answer } from '../../shared/rules/host-words.ts';
import type { Script } from '../game/state.ts';

const WRONG_GUESSES_SHOWN = 5;
const MAX_WORDS = 100;
const MAX_RESULTS = 10_000;

export type Pupil = Pick<ReportPupil, 'id' | 'name' | 'typedName'>;

export interface RacedWord extends Answer {
  label: string;
  /** The guesses of everyone who raced it, by id. */
  scripts: ReadonlyMap<string, Script>;
}

/** How many of the latest words a report on this many pupils has. */
export function wordsInReport(pupils: number): number {
  return Math.min(MAX_WORDS, Math.floor(MAX_RESULTS / Math.max(1, pupils)));
}

export function classReport(pupils: readonly Pupil[], raced: readonly RacedWord[]): ClassReport {
  const words = raced.map((word) =>
    wordLine(
      word,
      pupils.map(({ id }) => word.scripts.get(id)).filter((script) => script !== undefined),
    ),
  );
  // A word that was practised is judged by its latest race.
  const latest = new Map(
    words.flatMap(({ spelling, players }, index) => (players > 0 ? [[spelling, index]] : [])),
  );
  const hardest = [...words.entries()]
    .filter(([index, { spelling, players, solved }]) => solved < players && latest.get(spelling) === index)
    .sort(
      ([, one], [, other]) =>
        one.solved / one.players - other.solved / other.players ||
        (other.meanGuesses ?? 0) - (one.meanGuesses ?? 0),
    )
    .map(([index]) => index);
  return { words, hardest, pupils: pupils.map((pupil) => pupilLine(pupil, raced)) };
}

function resultOf(script: Script, answer: string): ReportResult {
  const last = script.at(-1);
  return { guesses: script.length, timeMs: last?.word === answer ? last.timeMs : null };
}

function pupilLine({ id, name, typedName }: Pupil, raced: readonly RacedWord[]): ReportPupil {
  const results = raced.map(({ answer, scripts }) => {
    const script = scripts.get(id);
    return script ? resultOf(script, answer) : null;
  });
  const played = results.filter((result) => result !== null);
  const solved = played.filter(({ timeMs }) => timeMs !== null);
  return { id, name, typedName, results, needsHelp: solved.length < played.length / 2 };
}

function wordLine({ label, answer, spelling, clue }: RacedWord, scripts: Script[]): ReportWord {
  const solves = scripts.map((script) => resultOf(script, answer)).filter(({ timeMs }) => timeMs !== null);
  const counts = new Map<string, number>();
  for (const script of scripts)
    for (const word of new Set(script.map((guess) => guess.word)))
      if (word !== answer) counts.set(word, (counts.get(word) ?? 0) + 1);
  return {
    label,
    spelling: spelling ?? answer,
    clue,
    players: scripts.length,
    solved: solves.length,
    meanGuesses:
      solves.length > 0 ? solves.reduce((sum, { guesses }) => sum + guesses, 0) / solves.length : null,
    wrongGuesses: [...counts]
      .map(([word, count]) => ({ word, count }))
      .filter(({ count }) => count > 1)
      .sort((one, other) => other.count - one.count)
      .slice(0, WRONG_GUESSES_SHOWN),
  };
}
