// A large room sends 25 patches a second. The parts of the page that show the whole field take turns to catch up,
// one part to a frame, so that no frame is long and none is in the way of a key.

const MAX_UNPACED_PLAYERS = 12;
const TURN_MS = 90;
/** With no key for this long, the player has stopped typing. */
const TYPING_MS = 350;

const waiting = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;
let lastTurnAt = -Infinity;
let typingEndsAt = -Infinity;

function nextTurnIn(delayMs: number): void {
  clearTimeout(timer);
  timer = setTimeout(takeTurn, delayMs);
}

function takeTurn(): void {
  timer = undefined;
  const [next] = waiting;
  if (!next) return;
  waiting.delete(next);
  lastTurnAt = performance.now();
  nextTurnIn(Math.max(TURN_MS, typingEndsAt - lastTurnAt));
  next();
}

/** A small room is drawn as each patch comes. */
export function isPaced(players: number): boolean {
  return players > MAX_UNPACED_PLAYERS;
}

/** Work that is waiting already keeps its place. */
export function waitForTurn(work: () => void): void {
  waiting.add(work);
  if (timer === undefined) nextTurnIn(typingEndsAt - performance.now());
}

export function giveUpTurn(work: () => void): void {
  waiting.delete(work);
}

/** While someone types, a turn comes just after the frame that shows their key. The moment after Enter is for the row that turns. */
export function makeWayForKey(key: string): void {
  const now = performance.now();
  const sinceTurn = now - lastTurnAt;
  typingEndsAt = now + TYPING_MS;
  // A held key repeats too fast to leave a gap, and must not freeze the race.
  if (sinceTurn > 2 * TYPING_MS && waiting.size > 0 && timer !== undefined) return;
  nextTurnIn(TYPING_MS);
  if (key !== 'Enter' && sinceTurn >= TURN_MS) requestAnimationFrame(() => nextTurnIn(0));
}
