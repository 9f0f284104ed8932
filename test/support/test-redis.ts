import { pino } from 'pino';
import { describe, onTestFinished } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { callRedis, startRedis } from '../../scripts/processes/redis.ts';
import { RedisStore } from '../../server/store/redis/redis-store.ts';
import { tempFolder } from './temp-folder.ts';

export const describeWithRedis = describe.skipIf(!findProgram('redis'));

/** A redis-server of the test's own. It comes back from `kill` with what it had at the last SAVE, if any. */
export async function startTestRedis(args = [], program = 'redis') {
  const options = { args: ['--dir', tempFolder(), ...args], program };
  let server = await startRedis(options);
  onTestFinished(() => server.kill());
  const { url, port } = server;
  const call = (...command) => callRedis({ url }, ...command);

  return {
    url,
    port,
    call,
    pause: () => server.process.kill('SIGSTOP'),
    resume: () => server.process.kill('SIGCONT'),
    kill: () => server.kill(),
    comeBack: async () => (server = await startRedis({ ...options, port })),
    skip: (ms) => ageKeys({ url }, ms),

    /** The address of a user who may do everything but publish and subscribe. */
    async deafUrl() {
      await call('ACL', 'SETUSER', 'deaf', 'on', '>deaf', '~*', '+@all', 'resetchannels');
      return url.replace('//', '//deaf:deaf@');
    },
  };
}

/** Redis's clock cannot skip, so every key is aged instead. */
export async function ageKeys(server, ms) {
  for (const key of await callRedis(server, 'KEYS', '*')) {
    const left = await callRedis(server, 'PTTL', key);
    if (left >= 0) await callRedis(server, 'PEXPIRE', key, left - ms);
  }
}

export async function openRedisStore({ url }, isCluster = false) {
  const store = new RedisStore({ url, acceptsSelfSigned: false, isCluster }, pino({ level: 'silent' }));
  onTestFinished(() => store.close());
  await store.open();
  return store;
}
