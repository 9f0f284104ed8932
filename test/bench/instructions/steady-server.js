import timers from 'node:timers';
import { setFlagsFromString } from 'node:v8';
import { report } from '../probe.js';

// Loaded into each server with --import. It keeps out of the count whatever does not come with each guess.

// Pings come by the clock, so a slowed server would have far more for each guess. Only Engine.IO uses this module's timers.
const { setTimeout } = timers;
timers.setTimeout = (callback, ms) => setTimeout(callback, ms * 1000);

// Sent when the warm-up is over. One late compilation or collection would outweigh dozens of guesses.
process.on('SIGURG', () => {
  setFlagsFromString('--no-turbofan');
  setFlagsFromString('--no-maglev');
  globalThis.gc({ type: 'minor' });
  report({});
});
