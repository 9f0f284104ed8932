import { setTimeout as sleep } from 'node:timers/promises';
import { LINGER_MS } from '../../server/rooms/room-runner.ts';
import { withServer } from './contenders.ts';
import { flatOut, quantile, steadyLoad } from './load.ts';
import { inBatches, makeWordraceRoom, raceOf, ROWS } from './rooms.ts';

// Each case lists its variants and returns named figures for one of them. The first variant is the yardstick.
// `targetsFor` has a variant's bounds: on a figure itself, or on its ratio to the yardstick's.

const nextPlayer = ({ players }, index) => players[(index + 1) % players.length];
const raceAll = (rooms) => Promise.all(rooms.map((room) => room.race()));
const openRooms = (server, count, settings) => inBatches(count, 25, () => server.openRoom(4, 0, settings));

/** The first rows warm the server up, and the last is left out because it would end the round. */
async function warmThenMeasure(server, rooms, rate, witnessOf = nextPlayer, [warm, last] = [2, ROWS - 3]) {
  await steadyLoad(server, rooms, { rate, rows: [0, warm], witnessOf });
  const { result, bytes, pausesMs } = await server.garbageDuring(() =>
    steadyLoad(server, rooms, { rate, rows: [warm + 1, last], witnessOf }),
  );
  const guesses = rooms.length * rooms[0].players.length * (last - warm);
  return {
    ...result,
    'KB allocated a guess': bytes / guesses / 1024,
    'collections in 1,000 guesses': (pausesMs.length / guesses) * 1000,
    'collector pause p50 ms': quantile(pausesMs, 0.5) ?? 0,
  };
}

const FLAT = { 'CPU µs a guess': { maxRatio: 1.2 }, 'ms to load and enter a room': { maxRatio: 1.2 } };

export const SERVER_CASES = {
  steady: {
    title: '2,000 sockets in rooms of four, 1,000 guesses a second',
    variants: ['relay', 'sqlite', 'redis', 'colyseus'],
    targetsFor: {
      sqlite: {
        'CPU µs a guess': { maxRatio: 1.4 },
        'arrival p50 ms': { maxRatio: 1.5 },
        'arrival p99 ms': { maxRatio: 3 },
        'KB allocated a guess': { max: 23 },
        'saturated guesses a second': { minRatio: 0.9 },
      },
      redis: { 'CPU µs a guess': { maxRatio: 1.7 } },
    },
    run: (name) =>
      withServer(name, async (server) => {
        const rooms = await openRooms(server, 500);
        await raceAll(rooms);
        const figures = await warmThenMeasure(server, rooms, 1000);
        await raceAll(rooms);
        return { ...figures, 'saturated guesses a second': await flatOut(rooms, ROWS - 1) };
      }),
  },

  memory: {
    title: '10,000 seated players in rooms of four',
    variants: ['relay', 'sqlite'],
    targetsFor: { sqlite: { 'resident KB a connection': { maxRatio: 1.4 } } },
    run: (name) =>
      withServer(name, async (server) => {
        await openRooms(server, 50);
        const before = await server.memory();
        await openRooms(server, 2500);
        const after = await server.memory();
        const each = (kind) => (after[kind] - before[kind]) / 10_000 / 1024;
        return { 'resident KB a connection': each('rss'), 'heap KB a connection': each('heap') };
      }),
  },

  heap: {
    title: '300 rooms of two players and a spectator fill, race and empty, four times',
    variants: ['sqlite', 'redis'],
    run: (name) =>
      withServer(name, async (server) => {
        const heapMb = async () => (await server.memory()).heap / 2 ** 20;
        const figures = { 'MB at the start': await heapMb() };
        for (let cycle = 1; cycle <= 4; cycle++) {
          const rooms = await inBatches(300, 25, () => server.openRoom(2, 1));
          await raceAll(rooms);
          await flatOut(rooms, ROWS - 1);
          figures['MB in play'] = await heapMb();
          for (const { players, spectators } of rooms)
            for (const client of [...players, ...spectators]) client.close();
          await sleep(LINGER_MS + 1000);
          figures[`MB after cycle ${cycle}`] = await heapMb();
        }
        return figures;
      }),
  },

  crowd: {
    title: '100 players and 1,000 spectators, 50 guesses a second, timed at the last spectator',
    variants: ['relay', 'sqlite'],
    targetsFor: {
      sqlite: {
        'CPU µs a guess': { maxRatio: 0.25 },
        'arrival p99 ms': { max: 200 },
        'ack p99 ms': { maxRatio: 0.1 },
      },
    },
    run: (name) =>
      withServer(name, async (server) => {
        const room = await server.openRoom(100, 1000);
        await room.race();
        return warmThenMeasure(server, [room], 50, ({ spectators }) => spectators.at(-1), [0, 3]);
      }),
  },

  growth: {
    title: '400 guesses a second in 100 of the rooms, and the time to load one',
    variants: ['100 rooms, 10 rounds', '1000 rooms, 10 rounds', '100 rooms, 100 rounds'],
    targetsFor: { '1000 rooms, 10 rounds': FLAT, '100 rooms, 100 rounds': FLAT },
    run: (variant) =>
      withServer('sqlite', async (server) => {
        const [count, rounds] = variant.match(/\d+/g).map(Number);
        // Answers are drawn, and have six letters, so the rounds leave behind all that real ones would.
        const rooms = await openRooms(server, count, { wordLength: 6 });
        const busy = rooms.slice(0, 100);
        await Promise.all(busy.map((room) => playEmptyRounds(room, rounds)));
        await raceAll(busy);
        const { 'CPU µs a guess': cpu } = await warmThenMeasure(server, busy, 400);

        await Promise.all(busy.map(({ players: [host] }) => host.send('end-round', { round: host.round })));
        for (const { players } of busy) for (const player of players) player.close();
        await sleep(LINGER_MS + 500);
        const loads = [];
        for (const room of busy) {
          const began = performance.now();
          room.players.push(await room.seat(room.token));
          loads.push(performance.now() - began);
        }
        return { 'CPU µs a guess': cpu, 'ms to load and enter a room': quantile(loads, 0.5) };
      }),
  },

  joining: {
    title: 'Players join one room within 10 s, then race three rows each',
    variants: ['100 players', '500 players'],
    targetsFor: { '500 players': { 'KB to each client': { maxRatio: 5 } } },
    run: (variant) =>
      withServer('sqlite', async (server) => {
        const count = parseInt(variant);
        const room = await makeWordraceRoom(server.url);
        const players = await Promise.all(
          Array.from({ length: count }, (_, index) =>
            sleep((index * 9500) / count).then(() => room.seat(index === 0 ? room.token : undefined)),
          ),
        );
        await raceOf(players)();
        await steadyLoad(server, [{ players }], { rate: count, rows: [0, 2], witnessOf: nextPlayer });
        const mean = players.reduce((sum, { bytes }) => sum + bytes, 0) / count;
        for (const player of players) player.close();
        return { 'KB to each client': mean / 1024, 'bytes to each client for each player': mean / count };
      }),
  },
};

/** The players take turns as host, to stay within each socket's rate. */
async function playEmptyRounds({ players }, rounds) {
  for (let round = 1; round <= rounds; round++) {
    const turn = Math.floor((round - 1) / 25);
    const host = players[turn % players.length];
    await host.send('start', { round });
    await host.send('end-round', { round });
    if (round % 25 === 0) await host.send('hand-over', { playerId: players[(turn + 1) % players.length].id });
  }
  await players[0].send('configure', { settings: { words: ['watch'] } });
}
