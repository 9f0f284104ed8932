import { once } from 'node:events';
import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { RedisClusterProcesses } from '../../scripts/processes/redis-cluster.ts';
import { callRedis } from '../../scripts/processes/redis.ts';
import { RedisCluster } from '../../server/store/redis/connection/redis-cluster.ts';
import { roomKeys } from '../../server/store/redis/redis-scripts.ts';
import { refusal } from '../support/refusal.ts';
import { spawnServer, startServerProcess } from '../support/server-process.ts';
import { startProxy } from '../support/tcp-proxy.ts';
import { describeWithRedis, openRedisStore, startTestRedis } from '../support/test-redis.ts';
import { createTestRoom, startRace } from '../support/test-room.ts';
import { startTestServer } from '../support/test-server.ts';
import { joinAt } from '../support/two-nodes.ts';

async function startCluster(options = {}) {
  const cluster = await RedisClusterProcesses.start({ nodeTimeoutMs: 15_000, ...options });
  onTestFinished(() => cluster.stop());
  return cluster;
}

/** Two nodes, each told of another server of the cluster. */
async function twoNodesOn(cluster) {
  const [first, second] = cluster.members;
  const east = await startTestServer({ redisUrl: first.url, redisCluster: 'true' });
  const west = await startTestServer({ redisUrl: second.url, redisCluster: 'true', clock: east.clock });
  const { directory } = await openRedisStore(cluster, true);

  async function race() {
    const room = await createTestRoom(east, { words: ['watch', 'hello'] });
    const ann = await room.host('Ann');
    const bob = await joinAt(west, room, 'Bob');
    await ann.until(() => ann.sees(bob)?.presence === 'here');
    await startRace(east, ann, bob);
    const { channel } = roomKeys(await directory.find({ code: room.code }));
    const slot = await cluster.slotOf(channel);
    const [primary, replica] = await cluster.shardOf(slot);
    const subscribers = async (member) => (await callRedis(member, 'PUBSUB', 'SHARDNUMSUB', channel))[1];
    return { ann, bob, slot, primary, replica, subscribers };
  }
  return { east, west, race };
}

async function connectTo({ url }) {
  const redis = new RedisCluster({ url, acceptsSelfSigned: false }, pino({ level: 'silent' }));
  onTestFinished(() => redis.commands.close());
  await redis.open();
  return { redis, client: redis.commands.client };
}

const guessUntilTaken = (player, row, word) =>
  expect.poll(() => player.guess(row, word), { interval: 250, timeout: 40_000 }).toMatchObject({ ok: true });

describeWithRedis('on Redis Cluster', () => {
  it('a race goes on while its slot moves, and its news follows it', async () => {
    const cluster = await startCluster();
    const { east, west, race } = await twoNodesOn(cluster);
    const { ann, bob, slot, primary, subscribers } = await race();
    expect(await subscribers(primary)).toBe(2);

    const next = (await cluster.primaries()).find((member) => member !== primary);
    await cluster.moveSlot(slot, next, async () => {
      expect(await ann.guess(0, 'crane')).toEqual({ ok: true, marks: 'YBYBB' });
    });
    await expect.poll(() => subscribers(next)).toBe(2);
    await bob.until(() => bob.sees(ann).rows.length === 1);

    await callRedis(next, 'CONFIG', 'RESETSTAT');
    await Promise.all([ann.guess(1, 'watch'), bob.guess(0, 'watch')]);
    await bob.send('react', { reaction: 'clap' });
    expect(await ann.phase('results')).toEqual(await bob.phase('results'));
    expect(await ann.event('reactions')).toEqual({ clap: 1 });
    const commands = await callRedis(next, 'INFO', 'commandstats');
    expect(commands).toContain('cmdstat_spublish');
    expect(commands).not.toContain('cmdstat_publish');
    expect([...east.warnings(), ...west.warnings()]).toEqual([]);
  });

  it('a redirect for one slot does not change whose replicas the next slot waits for', async () => {
    const cluster = await startCluster();
    const { redis, client } = await connectTo(cluster);
    const slot = redis.slotOf('key');
    const before = redis.shardOf(slot + 1);
    const next = [...cluster.members].find(({ port }) => before !== `127.0.0.1:${port}`);
    // Otherwise the new map of slots races with the reply.
    vi.spyOn(client, 'refreshSlotsCache').mockImplementation(() => {});
    await cluster.moveSlot(slot, next);
    await client.get('key');
    expect([redis.shardOf(slot), redis.shardOf(slot + 1)]).toEqual([`127.0.0.1:${next.port}`, before]);
  });

  it('a node that loses every connection finds the cluster again without the server that it was told of', async () => {
    const cluster = await startCluster();
    const named = await startProxy(cluster.url);
    const { client } = await connectTo(named);
    await Promise.all(client.nodes().map((server) => server.ping()));
    named.goDown();
    const closed = once(client, 'close');
    for (const server of client.nodes()) server.stream.destroy();
    await closed;
    await expect.poll(() => client.set('key', 'value').catch(String)).toBe('OK');
  });

  it('a shard that is down stops only its own rooms, and is logged once', async () => {
    const cluster = await startCluster();
    const { east, race } = await twoNodesOn(cluster);
    const doomed = await race();
    let spared = await race();
    while (spared.primary === doomed.primary) spared = await race();
    await cluster.kill(doomed.primary);

    await doomed.bob.event('outage', ({ isOut }) => isOut);
    expect(await doomed.ann.guess(0, 'crane')).toEqual(refusal('unavailable'));
    expect(await spared.ann.guess(0, 'crane')).toMatchObject({ ok: true });
    await spared.bob.until(() => spared.bob.sees(spared.ann).rows.length === 1);
    expect(spared.bob.all('outage')).toEqual([]);
    expect((await fetch(`${east.url}/healthz`)).status).toBe(200);
    expect(east.warnings().filter((line) => line.includes('"commands"'))).toHaveLength(1);
  });

  it('a node whose user may no longer run WAIT is unhealthy, and says why', async () => {
    const cluster = await startCluster({ replicas: 1 });
    const { east, race } = await twoNodesOn(cluster);
    const { ann } = await race();
    const health = async () => (await fetch(`${east.url}/healthz`)).status;
    const allow = (rule) =>
      Promise.all([...cluster.members].map((member) => callRedis(member, 'ACL', 'SETUSER', 'default', rule)));
    expect(await health()).toBe(200);

    await allow('-wait');
    expect(await ann.guess(0, 'crane')).toEqual(refusal('unavailable'));
    await expect.poll(health).toBe(503);
    expect(east.warnings().join()).toContain('may not run WAIT');
    await allow('+wait');
    await expect.poll(health).toBe(200);
  });

  it('a killed primary loses no acknowledged guess, and the race goes on with its replica', async () => {
    const cluster = await startCluster({ replicas: 1, nodeTimeoutMs: 2000 });
    const { ann, bob, primary, replica, subscribers } = await (await twoNodesOn(cluster)).race();
    await guessUntilTaken(ann, 0, 'crane');
    await cluster.kill(primary);
    await guessUntilTaken(ann, 1, 'catch');
    await expect.poll(() => bob.sees(ann).rows).toEqual(['YBYBB', 'BGGGG']);
    await expect.poll(() => subscribers(replica)).toBe(2);
  });

  it('a guess is not acknowledged while a replica lacks it, even when repeated, but a dead replica is not waited for', async () => {
    const cluster = await startCluster({ replicas: 1 });
    const { ann, replica } = await (await twoNodesOn(cluster)).race();
    replica.process.kill('SIGSTOP');
    for (let tries = 0; tries < 3; tries++)
      expect(await ann.guess(0, 'crane')).toEqual(refusal('unavailable'));
    await cluster.kill(replica);
    await guessUntilTaken(ann, 0, 'crane');
    await ann.until(({ seat }) => seat.guesses.length === 1);
  });

  it('a wrong setting stops the server with one line, and the right password starts it', async () => {
    const [cluster, single] = await Promise.all([startCluster(), startTestRedis()]);
    const complaint = async (settings) => (await spawnServer(settings).exited).stderr;
    const REDIS_CLUSTER = 'true';
    expect(await complaint({ REDIS_URL: cluster.url })).toMatch(/^wordrace: .*set REDIS_CLUSTER=true.\n$/);
    expect(await complaint({ REDIS_URL: single.url, REDIS_CLUSTER })).toMatch(
      /^wordrace: .*not in a cluster.\n$/,
    );
    expect(await complaint({ REDIS_URL: `${cluster.url}/2`, REDIS_CLUSTER })).toContain('only database 0');
    expect(await complaint({ REDIS_CLUSTER })).toContain('needs REDIS_URL');

    for (const member of cluster.members)
      await callRedis(member, 'CONFIG', 'SET', 'requirepass', 'open@sesame');
    expect(await complaint({ REDIS_URL: cluster.url, REDIS_CLUSTER })).toMatch(/^wordrace: .*password.*\n$/);
    const node = await startServerProcess({
      REDIS_URL: cluster.url.replace('//', '//:open%40sesame@'),
      REDIS_CLUSTER,
      LOG_LEVEL: 'warn',
    });
    expect((await (await createTestRoom(node)).host()).view.phase).toBe('lobby');
    expect(await node.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  });
});
