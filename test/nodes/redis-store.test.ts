import { once } from 'node:events';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { RedisClusterProcesses } from '../../scripts/processes/redis-cluster.ts';
import { callRedis } from '../../scripts/processes/redis.ts';
import { findProgram } from '../../scripts/programs.ts';
import { RoomGoneError } from '../../server/store/errors.ts';
import { fingerprintOf } from '../../server/store/logs.ts';
import { RedisConnection } from '../../server/store/redis/connection/redis-connection.ts';
import { LEASES_KEY } from '../../server/store/redis/redis-scripts.ts';
import { addChecksum } from '../../server/store/upgrades/checksum.ts';
import { describeStore } from '../support/store-contract.ts';
import { ageKeys, describeWithRedis, openRedisStore, startTestRedis } from '../support/test-redis.ts';
import { raceOnTwoNodes } from '../support/two-nodes.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

for (const program of ['redis', 'valkey']) {
  describe.skipIf(!findProgram(program))(`on ${program}`, () => {
    describeStore('single', async () => {
      const redis = await startTestRedis([], program);
      return { store: await openRedisStore(redis), skip: redis.skip, reopen: () => openRedisStore(redis) };
    });

    let cluster;
    beforeAll(
      async () =>
        void (cluster = await RedisClusterProcesses.start({ replicas: 1, program, nodeTimeoutMs: 15_000 })),
    );
    afterAll(() => cluster.stop());

    describeStore('three-shard', async () => {
      const primaries = await cluster.primaries();
      await Promise.all(primaries.map((primary) => callRedis(primary, 'FLUSHALL')));
      const reopen = () => openRedisStore(cluster, true);
      const skip = (ms) => Promise.all(primaries.map((primary) => ageKeys(primary, ms)));
      return { store: await reopen(), skip, reopen };
    });
  });
}

describeWithRedis('in Redis', () => {
  it('an append fails if a failover has replaced the entry that it follows', async () => {
    const { logs } = await openRedisStore(await startTestRedis());
    const [kept, lost] = ['{"word":"crane"}', '{"word":"catch"}'].map(addChecksum);
    await logs.create('one', kept, DAY_MS);
    const after = (data) => ({ data: 'next', trims: false, outcomes: [], follows: fingerprintOf(data) });
    await expect(logs.append('one', 1, after(lost))).rejects.toThrow(RoomGoneError);
    expect(await logs.append('one', 1, after(kept))).toEqual([]);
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
