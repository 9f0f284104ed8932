// The first load holds what it takes to join and wait in the lobby. The screens of a round are fetched meanwhile.

/** The promise is kept, because even a repeated `import()` can take a frame, which would show as a flicker. */
function once<Script>(load: () => Promise<Script>): () => Promise<Script> {
  let script: Promise<Script> | undefined;
  return () => (script ??= load());
}

export const loadRoundScreen = once(() => import('./RoundScreen.svelte'));
export const loadPublicLobby = once(() => import('../public-play/PublicLobby.svelte'));
export const loadAttemptScreens = once(() => import('../trials/screens.ts'));

/** A failure is not shown now, but when the screen is needed. */
export function prefetch(load: () => Promise<unknown>): void {
  load().catch(() => {});
}
