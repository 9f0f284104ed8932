import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger } from '../../server/logger.ts';
import { RedisStore } from '../../server/store/redis/redis-store.ts';
import { seededRandom } from '../../shared/random/seeded-random.ts';
import { auditEverything, countAll } from './audit/stretch.ts';
import { Deployment } from './deployment.ts';
import { causeFailures } from './failures.ts';
import { partiesOf, startPlaying } from './play/everyone.ts';
import { Pace } from './play/pace.ts';
import { endMatch, witnessesOf } from './play/party.ts';
import type { Totals } from './tally.ts';

const NODES = 3;
/** After the last failure: the rounds in play end, and dead nodes' leases run out. */
export const SETTLE_MS = 60_000;
/** With this many kills, every kind of room must still be in play in the last third. */
const LONG_STRETCH = 20;

interface Plan {
  seed: string;
  kills: number;
  rooms: number;
  isCluster: boolean;
  onKill(): void;
}

/** Plays on a deployment of its own while hurting it, audits it, and drops everything but the totals. */
export async function runStretch(plan: Plan, totals: Totals): Promise<void> {
  const { kills, isCluster } = plan;
  const randomFor = (purpose: string) => seededRandom(`${plan.seed} ${purpose}`);
  const deployment = await Deployment.start(NODES, isCluster, randomFor('deployment'));
  const openStore = async () => {
    const address = { url: deployment.redis.url, acceptsSelfSigned: false, isCluster };
    const store = new RedisStore(address, createLogger('error'));
    await store.open();
    return store;
  };

  const pace = new Pace();
  const everyone = await startPlaying(deployment.url, plan.rooms, pace, randomFor);
  const { privateRooms } = everyone;
  let store = await openStore();
  const roomIds = await Promise.all(privateRooms.map(({ code }) => store.directory.find({ code })));
  await store.close();

  let [done, lateFrom] = [0, 0];
  await sleep(4000);
  await causeFailures(
    {
      deployment,
      random: randomFor('failures'),
      tally: totals.failures,
      racingRooms: () =>
        privateRooms.flatMap(({ spectator }, index) =>
          spectator.connection.state.room?.phase === 'racing' ? (roomIds[index] ?? []) : [],
        ),
      onKill() {
        pace.progress = ++done / kills;
        if (kills >= LONG_STRETCH && pace.progress <= 2 / 3) lateFrom = Date.now();
        plan.onKill();
      },
    },
    kills,
  );
  pace.isOver = true;

  const settleBy = Date.now() + SETTLE_MS;
  await Promise.race([everyone.finished, sleep(SETTLE_MS)]);
  store = await openStore();
  let found;
  do {
    await Promise.all(privateRooms.map(endMatch));
    await sleep(2000);
    found = await auditEverything(store, everyone, deployment.logs, isCluster);
  } while (found.faults.length > 0 && Date.now() < settleBy);

  const faults = [...countAll(found, lateFrom, totals), ...found.faults];
  if (deployment.crashes > 0) faults.unshift(`${deployment.crashes} nodes ended by themselves`);
  for (const fault of faults) totals.faults.push(`${plan.seed}: ${fault}`);

  for (const witness of partiesOf(everyone).flatMap(witnessesOf)) witness.close();
  await store.close();
  await deployment.stop();
}
