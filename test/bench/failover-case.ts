import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster } from 'ioredis';
import { pino } from 'pino';
import { RedisClusterProcesses } from '../../scripts/processes/redis-cluster.ts';
import { callRedis } from '../../scripts/processes/redis.ts';
import { roomKeys } from '../../server/store/redis/redis-scripts.ts';
import { RedisStore } from '../../server/store/redis/redis-store.ts';

const ROOMS = 50;
const BEHIND_MS = 300;
/** More than the system buffers for a socket, so that what follows it stays on the primary. */
const FILLER = 'x'.repeat(16 * 1024 * 1024);

/** Each appends after a version and resolves on the ack. `plain` is the yardstick: Redis as it is, with no WAIT. */
async function openWriters(cluster) {
  const store = new RedisStore(
    { url: cluster.url, acceptsSelfSigned: false, isCluster: true },
    pino({ level: 'silent' }),
  );
  const client = new Cluster([cluster.url], { maxRedirections: 1 }).on('error', () => {});
  await store.open();
  return {
    store,
    plain: (id, version) => client.xadd(roomKeys(id).log, `${version + 1}-0`, 'data', 'guess'),
    wordrace: (id, version) => store.logs.append(id, version, { data: 'guess', trims: false, outcomes: [] }),
    close: () => Promise.all([store.close(), client.disconnect()]),
  };
}

export const FAILOVER_CASE = {
  title: `A primary is killed while ${ROOMS} rooms append every 10 ms; its replica is in step, or ${BEHIND_MS} ms behind`,
  variants: ['plain, in step', 'wordrace, in step', 'plain, behind', 'wordrace, behind'],
  targets: {},
  async run(variant) {
    const cluster = await RedisClusterProcesses.start({ replicas: 1 });
    const { store, close, ...writers } = await openWriters(cluster);
    try {
      const [primary, replica] = await cluster.shardOf(await cluster.slotOf('{filler}'));
      const acknowledged = new Map();
      for (let id = 0; acknowledged.size < ROOMS; id++) {
        if ((await cluster.shardOf(await cluster.slotOf(String(id))))[0] !== primary) continue;
        await store.logs.create(id, 'first', 600_000);
        acknowledged.set(id, 1);
      }

      let isKilled = false;
      const writing = [...acknowledged.keys()].map(async (id) => {
        for (let version = 1; !isKilled; version++) {
          await writers[variant.split(',')[0]](id, version);
          acknowledged.set(id, version + 1);
          await sleep(10);
        }
      });
      const stopped = Promise.allSettled(writing);
      await sleep(1000);
      if (variant.endsWith('behind')) {
        replica.process.kill('SIGSTOP');
        await callRedis(primary, 'SET', '{filler}', FILLER);
        await sleep(BEHIND_MS);
      }
      await cluster.kill(primary);
      isKilled = true;
      const killedAt = performance.now();
      replica.process.kill('SIGCONT');
      await stopped;

      const versionOf = async (id) => (await store.logs.read(id, 0)).at(-1).version;
      const [first] = acknowledged.keys();
      while (!(await versionOf(first).catch(() => sleep(100))));
      const seconds = (performance.now() - killedAt) / 1000;
      let [total, lost] = [0, 0];
      for (const [id, version] of acknowledged) {
        total += version - 1;
        lost += Math.max(0, version - (await versionOf(id)));
      }
      return {
        'acknowledged writes': total,
        'of those, lost': lost,
        'seconds until it serves again': seconds,
      };
    } finally {
      await close();
      await cluster.stop();
    }
  },
};
