import { once } from 'node:events';
import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { RedisConnection } from '../../server/store/redis/connection/redis-connection.ts';
import { LEASES_KEY } from '../../server/store/redis/redis-scripts.ts';
import { RedisStore } from '../../server/store/redis/redis-store.ts';
import { describeStore } from '../support/store-contract.ts';
import { describeWithRedis, startTestRedis } from '../support/test-redis.ts';
import { raceOnTwoNodes } from '../support/two-nodes.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

async function openStore({ url }) {
  const store = new RedisStore({ url, acceptsSelfSigned: false }, pino({ level: 'silent' }));
  onTestFinished(() => store.close());
  await store.open();
  return store;
}

describeWithRedis('in Redis', () => {
  describeStore('Redis', async () => {
    const redis = await startTestRedis();
    return { store: await openStore(redis), skip: redis.skip, reopen: () => openStore(redis) };
  });

  it("a headcount that overtakes a heartbeat's reply is not undone by it", async () => {
    const store = await openStore(await startTestRedis());
    let others;
    const subscription = await store.peers.subscribe('one', {
      headcount: () => ({ players: ['ann'], spectators: 0 }),
      onHeadcounts: (headcounts) => (others = [...headcounts.values()]),
      version: () => 1,
      onHeartbeat() {},
    });
    onTestFinished(() => subscription.stop());

    const beat = subscription.sync();
    subscription.onMessage('west headcount {"players":["bob"],"spectators":0}');
    await beat;
    expect(others).toEqual([{ players: ['bob'], spectators: 0 }]);
    await subscription.sync();
    expect(others).toEqual([]);
  });

  it('a socket that fails twice does not end the process', async () => {
    const { url } = await startTestRedis();
    const link = RedisConnection.toServer({ url, acceptsSelfSigned: false }, pino({ level: 'silent' }));
    onTestFinished(() => link.close());
    await link.connect();
    const fail = () => link.client.stream.emit('error', new Error('TLS alert'));
    fail();
    expect(fail).not.toThrow();
  });

  it("a connection leaves a replica whose READONLY comes in Redis 6.2's wrapping", async () => {
    const { url } = await startTestRedis();
    const link = RedisConnection.toServer({ url, acceptsSelfSigned: false }, pino({ level: 'silent' }));
    onTestFinished(() => link.close());
    await link.connect();
    const reconnected = once(link.client, 'ready');
    const reply =
      "ERR Error running script (call to f_0): @user_script:3: @user_script: 3: -READONLY You can't write";
    await expect(link.run(link.client.eval('return { err = ARGV[1] }', 0, reply))).rejects.toThrow(reply);
    await reconnected;
  });

  it('a room that has raced lasts 30 days, and then leaves no key behind', async () => {
    const { redis, east, ann, bob, room } = await raceOnTwoNodes();
    await Promise.all([ann.guess(0, 'watch'), bob.guess(0, 'watch')]);
    await ann.phase('results');
    await redis.skip(29 * DAY_MS);
    expect((await fetch(`${east.url}/r/${room.code}`)).status).toBe(200);

    await redis.skip(DAY_MS);
    expect(await ann.event('closed')).toMatchObject({ code: 'room-not-found' });
    await expect.poll(() => redis.call('KEYS', '*')).toEqual([LEASES_KEY]);
  });
});
