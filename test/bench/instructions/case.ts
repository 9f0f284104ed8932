import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import which from 'which';
import { withServer } from '../contenders.ts';
import { inBatches, ROWS, WORDS } from '../rooms.ts';
import { count, removeCodeMap, underCallgrind } from './callgrind.ts';
import { LAYER_NAMES, layerOf } from './layers.ts';

const [valgrind, vgdb] = ['valgrind', 'vgdb'].map((name) => which.sync(name, { nothrow: true }));

const ROOMS = 40;
const WARM_UP_ROUNDS = 2;
const COUNTED_GUESSES = ROOMS * 4 * 3;

const NODE_FLAGS = [
  '--predictable',
  '--no-memory-reducer',
  // Code is optimised after a tenth of the usual calls, which keeps the warm-up short.
  parseInt(process.versions.node) > 20 ? '--invocation-count-for-turbofan=300' : '--interrupt-budget=13000',
  // Room for all that the counted guesses allocate.
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--perf-basic-prof',
  '--no-short-builtin-calls',
  `--import=${new URL('steady-server.js', import.meta.url)}`,
];

export const INSTRUCTIONS_CASE = {
  title:
    'What one guess at a time costs a warm server in rooms of four, without the kernel, pings or the collector',
  variants: ['relay', 'sqlite', 'redis'],
  whyNot: valgrind && vgdb ? null : 'it needs valgrind, which is not installed',
  async run(name) {
    const folder = mkdtempSync(join(tmpdir(), 'wordrace-callgrind-'));
    const outFile = join(folder, 'out');
    const flags = [...NODE_FLAGS, '--no-logfile-per-isolate', `--logfile=${join(folder, 'v8.log')}`];
    try {
      const command = underCallgrind(valgrind, outFile);
      return await withServer(name, (server) => measure(server, name, outFile), flags, command);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
};

async function measure(server, name, outFile) {
  const rooms = await inBatches(ROOMS, 5, () => server.openRoom(4));
  const raceAll = () => Promise.all(rooms.map((room) => room.race()));
  // The first signal makes V8 compile some code again.
  await server.cpuMicros();
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    await raceAll();
    await oneAtATime(rooms, [0, ROWS - 2]);
  }

  // The start of a round can undo some of the compiler's work, so the first rows are left out.
  await raceAll();
  await oneAtATime(rooms, [0, 5]);
  await server.ask('SIGURG');
  const { result, bytes } = await server.garbageDuring(() =>
    count(vgdb, server.pid, outFile, () => oneAtATime(rooms, [6, 8], 2)),
  );
  removeCodeMap(server.pid);
  const costs = result.map((cost) => ({ layer: layerOf(cost.place), ...cost }));
  if (process.env.BENCH_COSTS) writeFileSync(`${process.env.BENCH_COSTS}-${name}.txt`, listed(costs));

  const total = (some, kind) => some.reduce((sum, cost) => sum + cost[kind], 0) / COUNTED_GUESSES;
  const inLayer = (layer) => costs.filter((cost) => cost.layer === layer);
  return {
    'instructions a guess': total(costs, 'instructions'),
    'system calls a guess': total(
      // Reading the clock is a system call only under valgrind.
      costs.filter(({ place }) => !/clock_gettime|gettimeofday/.test(place)),
      'systemCalls',
    ),
    'KB allocated a guess': bytes / COUNTED_GUESSES / 1024,
    ...Object.fromEntries(LAYER_NAMES.map((layer) => [`in ${layer}`, total(inLayer(layer), 'instructions')])),
  };
}

/** Each guess waits until the one before has been acknowledged and has reached its whole room. */
async function oneAtATime(rooms, [first, last], pauseMs = 0) {
  for (let row = first; row <= last; row++) {
    for (let seat = 0; seat < 4; seat++) {
      for (const { players } of rooms) {
        const arrivals = players.map((player) => new Promise((resolve) => (player.onRow = resolve)));
        await Promise.all([players[seat].guess(row, WORDS[row]), ...arrivals]);
        if (pauseMs > 0) await sleep(pauseMs);
      }
    }
  }
}

function listed(costs) {
  return costs
    .toSorted((one, other) => other.instructions - one.instructions)
    .map(
      ({ instructions, layer, place }) =>
        `${Math.round(instructions / COUNTED_GUESSES)}\t${layer}\t${place}\n`,
    )
    .join('');
}
