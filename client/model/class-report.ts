import type { ClassReport, ReportPupil, ReportWord } from '../../shared/protocol/report.ts';
import type { HostWord } from '../../shared/protocol/settings.ts';

export function hardestWords({ words, hardest }: ClassReport): ReportWord[] {
  return hardest.flatMap((place) => words[place] ?? []);
}

/** The hardest first, with their clues. */
export function missedWords(report: ClassReport): HostWord[] {
  return hardestWords(report).map(({ spelling, clue }) =>
    clue === null ? spelling : { word: spelling, clue },
  );
}

export function scoreOf({ results }: ReportPupil): { solved: number; raced: number } {
  const raced = results.filter((result) => result !== null);
  return { solved: raced.filter(({ timeMs }) => timeMs !== null).length, raced: raced.length };
}

/** Under the names that may be shown, from A to Z. The order must not give a hidden name away. */
export function pupilsToShow({ pupils }: ClassReport, showsRealNames: boolean): ReportPupil[] {
  const shownName = ({ typedName, name }: ReportPupil) => typedName ?? name;
  return pupils
    .map((pupil) => (showsRealNames ? pupil : { ...pupil, typedName: null }))
    .sort((one, other) => shownName(one).localeCompare(shownName(other), undefined, { numeric: true }));
}
