import type { RedisConnection } from '../connection/redis-connection.ts';
import type { RoomSubscription } from './room-subscription.ts';

/** For one shard at one heartbeat. A batch is one command, which on a cluster reaches only the rooms of one slot. */
const MAX_BATCHES = 6;
const MAX_BATCH = 1000;

/** Asks whether the rooms of one shard have entries that this node has not heard of, the longest unchecked first. */
export function checkVersions(commands: RedisConnection, rooms: RoomSubscription[]): Promise<unknown> {
  const batches: RoomSubscription[][] = [];
  for (const room of rooms.toSorted((one, other) => one.checkedAt - other.checkedAt)) {
    const batch = batches.find((each) => each[0]?.slot === room.slot && each.length < MAX_BATCH);
    if (batch) batch.push(room);
    else if (batches.length < MAX_BATCHES) batches.push([room]);
  }
  return Promise.all(batches.map((batch) => checkBatch(commands, batch)));
}

async function checkBatch(commands: RedisConnection, rooms: RoomSubscription[]): Promise<void> {
  const now = performance.now();
  for (const room of rooms) room.checkedAt = now;
  const byLog = new Map(rooms.map(({ keys, listener }) => [keys.log, listener]));
  const ids = rooms.map(({ listener }) => `${listener.version()}-0`);
  const found = await commands.run(commands.client.xread('COUNT', 1, 'STREAMS', ...byLog.keys(), ...ids));
  for (const [log, entries] of found ?? [])
    for (const [id] of entries) byLog.get(log)?.onHeartbeat(parseInt(id));
}
