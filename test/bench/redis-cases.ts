import { setTimeout as sleep } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import { startNode } from '../../scripts/processes/node.ts';
import { RedisClusterProcesses } from '../../scripts/processes/redis-cluster.ts';
import { callRedis, startRedis } from '../../scripts/processes/redis.ts';
import { steadyLoad } from './load.ts';
import { inBatches, makeWordraceRoom, raceOf } from './rooms.ts';
import { Wire } from './wire.ts';

const IDLE_MS = 10_000;
const SHAPES = {
  'one Redis': null,
  'three shards': { replicas: 0 },
  'three with replicas': { replicas: 1 },
};

/** Runs `work` on two nodes, with each room's players on both in turn. */
async function withNodes(shape, work) {
  const cluster =
    SHAPES[shape] && (await RedisClusterProcesses.start({ ...SHAPES[shape], nodeTimeoutMs: 15_000 }));
  const single = cluster ? null : await startRedis();
  const settings = { REDIS_URL: (cluster ?? single).url, REDIS_CLUSTER: String(!single), TRUST_PROXY: '1' };
  const nodes = await Promise.all([startNode(settings), startNode(settings)]);
  const clients = [];

  async function openRoom(number, size) {
    const from = `127.2.${number >> 8}.${number & 255}`;
    const { code, token } = await makeWordraceRoom(nodes[number % 2].url, undefined, from);
    const players = await inBatches(size, size, (seat) =>
      Wire.open(nodes[seat % 2].url, { code, token: seat ? nanoid() : token }, 'seat', {
        'X-Forwarded-For': from,
      }),
    );
    clients.push(...players);
    return { players, race: raceOf(players) };
  }

  try {
    const primaries = cluster ? await cluster.primaries() : [single];
    return await work(primaries, (count, size) => inBatches(count, 25, (number) => openRoom(number, size)));
  } finally {
    for (const client of clients) client.close();
    await Promise.all([...nodes.map((node) => node.kill()), cluster?.stop(), single?.kill()]);
  }
}

/** What each primary did meanwhile. Its commands include those inside scripts. */
async function usageOf(primaries, during) {
  const read = async (primary) => {
    const info = await callRedis(primary, 'INFO', 'stats', 'cpu');
    const figure = (name) => Number(new RegExp(`${name}:([\\d.]+)`).exec(info)[1]);
    return [figure('total_commands_processed'), figure('used_cpu_user') + figure('used_cpu_sys')];
  };
  const before = await Promise.all(primaries.map(read));
  const began = performance.now();
  const result = await during();
  const seconds = (performance.now() - began) / 1000;
  const after = await Promise.all(primaries.map(read));
  const [commands, cpuSeconds] = [0, 1].map((kind) =>
    after.map((now, shard) => now[kind] - before[shard][kind]),
  );
  return { result, seconds, commands, cpuSeconds };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

export const REDIS_CASES = {
  idle: {
    title: 'Idle rooms, each with a player on both of two nodes',
    variants: ['one Redis', 'three shards'],
    targets: { 'commands a second, 400 rooms': 60, 'times that for 4,000 rooms': 3 },
    run: (shape) =>
      withNodes(shape, async (primaries, openRooms) => {
        const rateWithMore = async (rooms) => {
          await openRooms(rooms, 2);
          await sleep(1000);
          const { commands, seconds } = await usageOf(primaries, () => sleep(IDLE_MS));
          return sum(commands) / seconds;
        };
        const few = await rateWithMore(400);
        return {
          'commands a second, 400 rooms': few,
          'times that for 4,000 rooms': (await rateWithMore(3600)) / few,
        };
      }),
  },

  shards: {
    title: '500 rooms of four on two nodes race a round of four rows, at 500 guesses a second',
    variants: Object.keys(SHAPES),
    run: (shape) =>
      withNodes(shape, async (primaries, openRooms) => {
        const rooms = await openRooms(500, 4);
        const witnessOf = ({ players }, index) => players[(index + 1) % players.length];
        const round = async (lastRow) => {
          await Promise.all(rooms.map((room) => room.race()));
          return steadyLoad({ cpuMicros: () => 0 }, rooms, { rate: 500, rows: [0, lastRow], witnessOf });
        };
        await round(0);
        const { result, commands, cpuSeconds } = await usageOf(primaries, () => round(3));
        const guesses = rooms.length * 4 * 4;
        return {
          'busiest shard: commands a guess': Math.max(...commands) / guesses,
          'busiest shard: CPU µs a guess': (Math.max(...cpuSeconds) * 1e6) / guesses,
          'all primaries: CPU µs a guess': (sum(cpuSeconds) * 1e6) / guesses,
          'arrival p50 ms': result['arrival p50 ms'],
          'arrival p99 ms': result['arrival p99 ms'],
          'ack p99 ms': result['ack p99 ms'],
        };
      }),
  },
};
