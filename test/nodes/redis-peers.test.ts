import { expect, it } from 'vitest';
import { LEASE_MS } from '../../server/store/redis/peers/leases.ts';
import { LEASES_KEY, roomKeys } from '../../server/store/redis/redis-scripts.ts';
import { startProxy } from '../support/tcp-proxy.ts';
import { describeWithRedis, openRedisStore, startTestRedis } from '../support/test-redis.ts';

const LIFE_MS = 600_000;

/** A room as a node with one player in it hears of it. */
async function listen(store, roomId, player) {
  const nodes = new Map();
  const room = {
    version: 1,
    others: () => [...nodes.values()].flatMap((headcount) => headcount?.players ?? []).sort(),
  };
  room.subscription = await store.peers.subscribe(roomId, {
    headcount: () => ({ players: [player], spectators: 0 }),
    version: () => room.version,
    onHeadcounts(headcounts, isComplete) {
      if (isComplete) nodes.clear();
      headcounts.forEach((headcount, node) => nodes.set(node, headcount));
    },
    onHeartbeat: (version) => (room.version = version ?? room.version),
    onReconnect() {},
  });
  return room;
}

async function annInRoom() {
  const redis = await startTestRedis();
  const store = await openRedisStore(redis);
  await store.logs.create('one', 'first', LIFE_MS);
  return { redis, ann: await listen(store, 'one', 'ann'), keys: roomKeys('one') };
}

async function calls(redis) {
  const lines = (await redis.call('INFO', 'commandstats')).matchAll(/cmdstat_(\S+):calls=(\d+)/g);
  return Object.fromEntries([...lines].map(([, name, count]) => [name, Number(count)]));
}

describeWithRedis('a node', () => {
  it('spends a few commands a heartbeat on 400 idle rooms, and still finds an entry that nobody announced', async () => {
    const redis = await startTestRedis();
    const store = await openRedisStore(redis);
    const rooms = await Promise.all(
      Array.from({ length: 400 }, async (_, id) => {
        await store.logs.create(id, 'first', LIFE_MS);
        return listen(store, id, 'ann');
      }),
    );
    await redis.call('CONFIG', 'RESETSTAT');
    await redis.call('XADD', roomKeys(399).log, '2-0', 'data', 'second');
    await expect.poll(() => rooms[399].version).toBe(2);
    await expect.poll(async () => (await calls(redis)).xread, { interval: 500 }).toBeGreaterThanOrEqual(2);

    const { info, xread: heartbeats, ...rest } = await calls(redis);
    const own = Object.entries(rest).filter(([name]) => !name.startsWith('client'));
    expect(info).toBeGreaterThan(0);
    expect(own.reduce((sum, [, count]) => sum + count, 0) / heartbeats).toBeLessThan(30);
  });

  it("does not let a sync's reply undo a headcount that overtook it", async () => {
    const { ann } = await annInRoom();
    const sync = ann.subscription.sync();
    ann.subscription.onMessage('west headcount {"players":["bob"],"spectators":0}');
    await sync;
    expect(ann.others()).toEqual(['bob']);
    await ann.subscription.sync();
    expect(ann.others()).toEqual([]);
  });

  it('opens a room without the people of a node that died long ago, and with those of one that is new', async () => {
    const { redis, keys } = await annInRoom();
    const early = await openRedisStore(redis);
    await listen(await openRedisStore(redis), 'one', 'bob');
    await redis.call('HSET', keys.headcounts, 'dead', '99999999999999 {"players":["gone"],"spectators":3}');
    expect((await listen(early, 'one', 'cat')).others()).toEqual(['ann', 'bob']);
    expect(await redis.call('HEXISTS', keys.headcounts, 'dead')).toBe(0);
  });

  it('reports its people again after others took it for dead', async () => {
    const { redis, keys } = await annInRoom();
    const [node] = await redis.call('HKEYS', LEASES_KEY);
    await redis.call('DEL', keys.headcounts);
    await redis.call('PUBLISH', keys.channel, `${node} headcount `);
    await expect.poll(() => redis.call('HKEYS', keys.headcounts)).toEqual([node]);
  });

  it('counts the people of release 0.1.0, which has no lease, until their own time is up', async () => {
    const { redis, ann, keys } = await annInRoom();
    const headcount = '{"players":["old"],"spectators":0}';
    await redis.call('HSET', keys.headcounts, 'old', `${Date.now() + LIFE_MS} ${headcount}`);
    await redis.call('PUBLISH', keys.channel, `old headcount ${headcount}`);
    await redis.call('CONFIG', 'RESETSTAT');
    await expect.poll(async () => (await calls(redis)).xread, { interval: 500 }).toBeGreaterThanOrEqual(2);
    expect(ann.others()).toEqual(['old']);
    await redis.call('HSET', keys.headcounts, 'old', `${Date.now() - 1} ${headcount}`);
    await expect.poll(ann.others).toEqual([]);
  });

  it('gives its headcount an end that release 0.1.0 can read, while it shares a room with one', async () => {
    const { redis, ann, keys } = await annInRoom();
    const [node] = await redis.call('HKEYS', LEASES_KEY);
    const lifeMs = async () => parseInt(await redis.call('HGET', keys.headcounts, node)) - Date.now();
    await redis.call('HSET', keys.headcounts, 'old', `${Date.now() + LIFE_MS} {"players":[],"spectators":1}`);
    await ann.subscription.sync();
    await expect.poll(lifeMs).toBeLessThanOrEqual(LEASE_MS);
    await redis.call('HDEL', keys.headcounts, 'old');
    await ann.subscription.sync();
    expect(ann.subscription.needsSync).toBe(true);
    await expect.poll(lifeMs).toBeGreaterThan(LIFE_MS);
  });

  it('takes its people out of a room that it left while Redis was away', async () => {
    const { redis, ann } = await annInRoom();
    const proxy = await startProxy(redis.url);
    const bob = await listen(await openRedisStore(proxy), 'one', 'bob');
    await expect.poll(ann.others).toEqual(['bob']);
    proxy.goDown();
    await bob.subscription.stop();
    proxy.comeBack();
    await expect.poll(ann.others).toEqual([]);
    expect(await redis.call('HLEN', LEASES_KEY)).toBe(2);
  });

  it('takes them out again if Redis comes back from an older snapshot', async () => {
    const { redis, keys, ann } = await annInRoom();
    await redis.call('SAVE');
    await ann.subscription.stop();
    await redis.kill();
    await redis.comeBack();
    await expect.poll(() => redis.call('EXISTS', keys.log, keys.headcounts)).toBe(1);
  });
});
