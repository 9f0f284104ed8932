import { findProgram, installLine, installMissing, PROGRAMS } from '../../scripts/programs.ts';

/** Runs once before every suite: gets the outside programs, or says which suites cannot run. */
export default function setup() {
  const programs = Object.keys(PROGRAMS);
  installMissing(programs);

  const missing = programs.filter((program) => !findProgram(program));
  const notes = missing.map(
    (program) => `${program} is missing, so the tests that need it cannot run. ${installLine(program)}`,
  );
  // Not every machine has a way to install from conda-forge.
  const isFatal = missing.some((program) => 'debianPackage' in PROGRAMS[program]);
  if (isFatal && process.env.CI === 'true') throw new Error(notes.join('\n'));
  return () => notes.forEach((note) => console.error(`Skipped: ${note}`));
}
