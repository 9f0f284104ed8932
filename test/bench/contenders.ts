import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { freePort, spawnChild } from '../../scripts/processes/child.ts';
import { startRedis } from '../../scripts/processes/redis.ts';
import { packageFile } from '../../shared/package-file.ts';
import { openRelayRoom, openWordraceRoom } from './rooms.ts';

const here = (file) => packageFile(`test/bench/${file}`);
const SERVE = [packageFile('dist/bin/wordrace.js'), 'serve'];

const CONTENDERS = {
  relay: { args: [here('relay.js')], readyText: 'ready', openRoom: openRelayRoom },
  sqlite: { args: SERVE, readyText: 'Data:', openRoom: openWordraceRoom },
  redis: { args: SERVE, readyText: 'Data:', openRoom: openWordraceRoom },
  colyseus: {
    args: [here('colyseus/server.js')],
    readyText: 'ready',
    openRoom: async (...args) => (await import('./colyseus/client.js')).openColyseusRoom(...args),
  },
};

/** Runs `work` against a fresh server process, and clears everything away afterwards. `wrapper` is a command to run Node under. */
export async function withServer(name, work, nodeFlags = [], wrapper = []) {
  if (name === 'colyseus' && !existsSync(here('colyseus/node_modules'))) {
    execSync('npm ci --ignore-scripts', { cwd: here('colyseus'), stdio: 'ignore' });
  }
  const { args, readyText, openRoom } = CONTENDERS[name];
  const port = await freePort();
  const dataDir = mkdtempSync(join(tmpdir(), 'wordrace-bench-'));
  const redis = name === 'redis' ? await startRedis() : null;
  const env = {
    HOST: '127.0.0.1',
    PORT: String(port),
    DATA_DIR: dataDir,
    REDIS_URL: redis?.url ?? '',
    TRUST_PROXY: '1',
    NODE_ENV: 'production',
  };
  const flags = [
    '--expose-gc',
    ...nodeFlags,
    '--import',
    pathToFileURL(here('probe.js')).href,
    ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? []),
  ];
  let child;
  const start = () => {
    const [command, ...rest] = [...wrapper, process.execPath, ...flags, ...args];
    child = spawnChild(command, rest, env);
    return child.printed(new RegExp(readyText));
  };
  await start();

  const ask = (signal) =>
    new Promise((resolve) => {
      child.process.stdout.on('data', function listen(text) {
        const [, json] = /^probe (.*)$/m.exec(text) ?? [];
        if (!json) return;
        child.process.stdout.off('data', listen);
        resolve(JSON.parse(json));
      });
      child.process.kill(signal);
    });

  const url = `http://127.0.0.1:${port}`;
  const rooms = [];
  try {
    return await work({
      url,
      ask,
      pid: child.process.pid,
      async garbageDuring(load) {
        await ask('SIGWINCH');
        const result = await load();
        return { result, ...(await ask('SIGWINCH')) };
      },
      cpuMicros: async () => (await ask('SIGUSR2')).cpuMicros,
      memory: () => ask('SIGHUP'),
      peakBytes: async () => (await ask('SIGUSR2')).peakKb * 1024,
      storedBytes: () =>
        readdirSync(dataDir).reduce((sum, file) => sum + statSync(join(dataDir, file)).size, 0),
      restart: (meanwhile = () => {}) =>
        child
          .kill('SIGKILL')
          .then(() => meanwhile(dataDir))
          .then(start),
      async openRoom(...shape) {
        const room = await openRoom(url, ...shape);
        rooms.push(room);
        return room;
      },
    });
  } finally {
    for (const { players, spectators } of rooms)
      for (const client of [...players, ...spectators]) client.close();
    // Only a clean exit writes a profile.
    await child.kill(process.env.BENCH_NODE_FLAGS ? 'SIGTERM' : 'SIGKILL');
    await redis?.kill();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
