import { describe, onTestFinished } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { callRedis, startRedis } from '../../scripts/processes/redis.ts';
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

    /** Ages every key, since Redis's clock cannot skip. */
    async skip(ms) {
      for (const key of await call('KEYS', '*')) {
        const left = await call('PTTL', key);
        if (left >= 0) await call('PEXPIRE', key, left - ms);
      }
    },

    /** The address of a user who may do everything but publish and subscribe. */
    async deafUrl() {
      await call('ACL', 'SETUSER', 'deaf', 'on', '>deaf', '~*', '+@all', 'resetchannels');
      return url.replace('//', '//deaf:deaf@');
    },
  };
}
