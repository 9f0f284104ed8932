import { setTimeout as sleep } from 'node:timers/promises';
import { roomKeys } from '../../server/store/redis/redis-scripts.ts';
import { pick, type Random } from '../../shared/random/draw.ts';
import { RedisClusterProcesses } from '../processes/redis-cluster.ts';
import type { RedisProcess } from '../processes/redis.ts';
import type { Deployment } from './deployment.ts';
import type { Tally } from './tally.ts';

const KILLS_A_FAILOVER = 3;
/** How long a replica is in step before the next primary fails. */
const IN_STEP_MS = 10_000;

interface Target {
  deployment: Deployment;
  random: Random;
  tally: Tally;
  /** The ids of the rooms that are in mid-race. */
  racingRooms(): string[];
  onKill(): void;
}

/** Kills a node so many times, with every other failure in between. */
export async function causeFailures(target: Target, kills: number): Promise<void> {
  const { deployment, random, tally } = target;
  const { redis } = deployment;

  if (redis instanceof RedisClusterProcesses) {
    for (let done = 0; done < kills; done += KILLS_A_FAILOVER) {
      const killNodes = async () => {
        for (let kill = done; kill < Math.min(kills, done + KILLS_A_FAILOVER); kill++) {
          await sleep(random(6000));
          await killNode(target, kill);
        }
      };
      const how = (done / KILLS_A_FAILOVER) % 3 === 1 ? 'paused' : 'killed';
      await Promise.all([killNodes(), failOver(redis, how, target).then(() => moveSlots(redis, target))]);
    }
    return;
  }

  for (let kill = 0; kill < kills; kill++) {
    await sleep(random(600));
    // Every fifth kill comes while Redis is paused, when the most appends are in doubt.
    const paused = kill % 5 === 1 ? pause(redis, sleep(500 + random(6000))) : null;
    if (paused) await sleep(200 + random(1500));
    await Promise.all([killNode(target, kill), paused]);
    if (paused) tally.add('pauses of Redis');
  }
}

async function killNode(target: Target, kill: number): Promise<void> {
  const { deployment, random, tally } = target;
  await deployment.replaceNode('SIGKILL');
  tally.add('kills');
  target.onKill();
  if (kill % 4 === 2) await deployment.replaceNode('SIGTERM').then(() => tally.add('restarts'));
  tally.add('cut connections', deployment.cutConnections(random(20)));
}

async function pause({ process }: RedisProcess, until: Promise<unknown>): Promise<void> {
  process.kill('SIGSTOP');
  await until;
  process.kill('SIGCONT');
}

/** Resolves once the old primary is a replica of the new one. */
async function failOver(cluster: RedisClusterProcesses, how: 'killed' | 'paused', target: Target) {
  const primary = pick(await cluster.primaries(), target.random);
  if (how === 'paused') await pause(primary, cluster.replaced(primary));
  else {
    await cluster.kill(primary);
    await cluster.replaced(primary);
    await cluster.revive(primary);
  }
  await cluster.settled();
  target.tally.add(`failovers of a ${how} primary`);
}

/** Fills the time between failovers. */
async function moveSlots(cluster: RedisClusterProcesses, target: Target): Promise<void> {
  const { random, tally } = target;
  const until = Date.now() + IN_STEP_MS;
  // Too short for a failover.
  await pause(pick(await cluster.primaries(), random), sleep(200 + random(600)));
  tally.add('pauses of Redis');
  while (Date.now() < until) {
    await sleep(300);
    const rooms = target.racingRooms();
    if (rooms.length === 0) continue;
    const slot = await cluster.slotOf(roomKeys(pick(rooms, random)).log);
    const [from] = await cluster.shardOf(slot);
    const others = (await cluster.primaries()).filter((primary) => primary !== from);
    await cluster.moveSlot(slot, pick(others, random), () => sleep(random(600)));
    await cluster.settled();
    tally.add('slots moved in mid-race');
  }
}
