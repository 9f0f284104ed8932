import { Command, InvalidArgumentError } from 'commander';
import { runStretch, SETTLE_MS } from './stretch.ts';
import { Totals } from './tally.ts';

/** A stretch must end before its rooms run out of words. Kills come more slowly between failovers. */
const STRETCH_KILLS = { single: 100, cluster: 30 };
const KILLS_A_LINE = 25;

const upTo = (most: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < 1 || Number(text) > most)
    throw new InvalidArgumentError(`Give 1 to ${most}.`);
  return Number(text);
};

const options = new Command('npm run chaos --')
  .description('Races on three nodes and a Redis on loopback while hurting them, then audits every client.')
  .option('--seed <text>', 'fixes the failures and the guesses, though not their timing', 'wordrace')
  .option('--kills <count>', 'how many times to kill -9 a node', upTo(10_000), 100)
  .option('--rooms <count>', 'rooms, each of four players and a spectator', upTo(100), 50)
  .option('--cluster', 'use a Redis Cluster, fail its primaries over and move its slots', false)
  .parse()
  .opts<{ seed: string; kills: number; rooms: number; cluster: boolean }>();

const totals = new Totals();
const watchdog = setTimeout(() => {
  console.error(`${totals.summary()}\nThe run is stuck.`);
  process.exit(1);
}, 3 * SETTLE_MS);
// Exiting, unlike dying of a signal, takes the child processes along.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

function onKill(): void {
  watchdog.refresh();
  const kills = totals.failures.of('kills');
  if (kills % KILLS_A_LINE > 0) return;
  const audited = totals.played.of('acknowledged guesses');
  console.log(
    `${Math.round(process.uptime())} s: ${kills} of ${options.kills} kills, ${audited} guesses audited, ${totals.faults.length} faults.`,
  );
}

const { seed, rooms, cluster: isCluster } = options;
console.log(
  `Seed "${seed}": three nodes, ${isCluster ? 'a Redis Cluster' : 'one Redis'}, ${rooms} private rooms.`,
);
const stretches = Math.ceil(options.kills / STRETCH_KILLS[isCluster ? 'cluster' : 'single']);
for (let stretch = 0; stretch < stretches; stretch++) {
  const kills = Math.ceil((options.kills - totals.failures.of('kills')) / (stretches - stretch));
  await runStretch({ seed: `${seed} ${stretch + 1}`, kills, rooms, isCluster, onKill }, totals);
}
console.log(totals.summary());
process.exit(totals.faults.length === 0 ? 0 : 1);
