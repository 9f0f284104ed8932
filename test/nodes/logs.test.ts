import { expect, it } from 'vitest';
import { refusal } from '../support/refusal.ts';
import { describeWithRedis } from '../support/test-redis.ts';
import { postRoom } from '../support/test-room.ts';
import { raceOnTwoNodes } from '../support/two-nodes.ts';

async function corruptLog(redis) {
  const [log] = await redis.call('KEYS', '*:log');
  await redis.call('XADD', log, '1000-0', 'data', 'watch hello, and not JSON');
}

describeWithRedis('the log', () => {
  it.each([
    ['is out of memory', (redis) => redis.call('CONFIG', 'SET', 'maxmemory', '1'), /OOM/],
    [
      'forbids scripts',
      (redis) => redis.call('ACL', 'SETUSER', 'default', '-@scripting'),
      /may not run EVAL/,
    ],
    ['holds a damaged entry', corruptLog, /does not match its checksum/, 'room-damaged'],
    ['is down', (redis) => redis.kill(), /does not answer/],
  ])('says why, and holds no secret, when Redis %s', async (_, harm, reason, code = 'unavailable') => {
    const { redis, east, west, room, ann, bob } = await raceOnTwoNodes();
    await harm(redis);
    expect(await ann.guess(0, 'crane')).toEqual(refusal(code));
    await postRoom(east.url, { token: room.token, settings: { words: ['hello'] } });

    const lines = [...east.logs, ...west.logs];
    expect(lines.map((line) => JSON.parse(line).msg)).toContain('room created');
    const log = lines.join('');
    expect(log).toMatch(reason);
    expect(log).not.toMatch(/\b(watch|hello|crane|Ann|Bob)\b/);
    for (const secret of [room.token, bob.auth.token, room.code, room.watchCode])
      expect(log).not.toContain(secret);
  });
});
