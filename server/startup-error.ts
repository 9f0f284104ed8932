/** A reason the server cannot start that its operator can fix. It is shown as one line, with no stack. */
export class StartupError extends Error {}

/** Shows it, and fails the command. Any other error is thrown on. */
export function reportStartupError(error: unknown): void {
  if (!(error instanceof StartupError)) throw error;
  console.error(`wordrace: ${error.message}`);
  process.exitCode = 1;
}
