import type { Cluster, Redis, Result } from 'ioredis';

// A room's keys and channel share the hash tag {id}. The id of a stream entry is "VERSION-0".

export const roomKeys = (roomId: string) => {
  const base = `wordrace:{${roomId}}`;
  return { log: `${base}:log`, outcomes: `${base}:records`, headcounts: `${base}:headcounts`, channel: base };
};

export const LEASES_KEY = 'wordrace:nodes';

export type StreamEntry = [id: string, fields: string[]];

declare module 'ioredis' {
  interface RedisCommander<Context> {
    /** One step, so that no log is ever without an expiry. */
    beginRoom(log: string, data: string, lifeMs: number): Result<null, Context>;

    /** PEXPIRE that never shortens: a node that lags may not know yet that the room has raced. */
    prolong(key: string, lifeMs: number): Result<null, Context>;

    /** A write that changes nothing. */
    rewriteExpiry(key: string): Result<null, Context>;

    /**
     * The keys are the log, the headcounts and, only if they change, the outcomes: while its slot moves, a script
     * cannot run if it names a key that does not exist. Then come the node, the expected version, the fingerprint of
     * that entry, the data, whether it trims, the oldest round to keep, and pairs of round and outcome.
     * Null when the log lacks the expected entry; otherwise the entries missed, if any.
     */
    appendToRoom(keyCount: number, ...args: (string | number)[]): Result<StreamEntry[] | null, Context>;

    /**
     * Writes this node's headcount, or with empty text removes it, and removes those of dead nodes. With a `lifeMs`
     * of 0 the headcount lasts as long as the node's lease.
     * Gives the log's version (0 when it is gone), then the other nodes' headcounts as pairs of node and JSON.
     */
    syncRoom(
      log: string,
      headcounts: string,
      node: string,
      headcount: string,
      lifeMs: number,
      ...deadNodes: string[]
    ): Result<[number, ...[string, string][]], Context>;

    /** Redis's time, whether the lease was still held, then every node with a lease and whether it may publish. */
    renewLease(
      leases: string,
      node: string,
      leaseMs: number,
    ): Result<[now: number, wasHeld: 0 | 1, ...[node: string, canPublish: '0' | '1'][]], Context>;
  }
}

const BEGIN = `
  redis.call('XADD', KEYS[1], '1-0', 'data', ARGV[1])
  redis.call('PEXPIRE', KEYS[1], ARGV[2])`;

const PROLONG = `
  if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end`;

const REWRITE_EXPIRY = `
  local ends = redis.call('PEXPIRETIME', KEYS[1])
  if ends > 0 then redis.call('PEXPIREAT', KEYS[1], string.format('%.0f', ends)) end`;

const NOW = `
  local function now()
    local time = redis.call('TIME')
    return time[1] * 1000 + math.floor(time[2] / 1000)
  end`;

// A hint is sent with pcall: a user who may not publish must not see a stored write fail.
const room = (publish: string) => `
  local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
  local version = last and tonumber(string.match(last[1], '^%d+')) or 0
  local function hint(text) redis.pcall('${publish}', string.sub(KEYS[1], 1, -#':log' - 1), text) end
  local function expireWithLog(key)
    local life = redis.call('PTTL', KEYS[1])
    if life > 0 then redis.call('PEXPIRE', key, life) end
  end`;

// Every node that has the room loaded has a headcount. If that is only the writer, nobody needs the hint.
const APPEND = `
  local expected = tonumber(ARGV[2])
  if version < expected then return false end
  if version > expected then return redis.call('XRANGE', KEYS[1], (expected + 1) .. '-0', '+') end
  if not string.find(string.sub(last[2][2], 1, 32), ARGV[3], 1, true) then return false end

  redis.call('XADD', KEYS[1], (expected + 1) .. '-0', 'data', ARGV[4])
  if ARGV[5] == '1' then redis.call('XTRIM', KEYS[1], 'MAXLEN', 1) end
  if #ARGV > 6 then
    redis.call('HSET', KEYS[3], unpack(ARGV, 7))
    expireWithLog(KEYS[3])
  end
  if ARGV[6] and ARGV[6] ~= '0' then
    for _, round in ipairs(redis.call('HKEYS', KEYS[3])) do
      if (tonumber(round) or 0) < tonumber(ARGV[6]) then redis.call('HDEL', KEYS[3], round) end
    end
  end
  local nodes = redis.call('HKEYS', KEYS[2])
  if #nodes > 1 or (#nodes == 1 and nodes[1] ~= ARGV[1]) then
    hint(ARGV[1] .. ' ' .. (expected + 1) .. ' ' .. ARGV[4])
  end
  return {}`;

// A headcount is "ENDS JSON". Nodes of release 0.1.0 keep moving their own ENDS on, and drop any that has passed.
// Ours passes only while we share the room with a node that has no lease.
const SYNC = `${NOW}
  local NEVER = '99999999999999'
  local isDead = {}
  for i = 4, #ARGV do isDead[ARGV[i]] = true end
  local reply, before = { version }, ''

  local found = redis.call('HGETALL', KEYS[2])
  for i = 1, #found, 2 do
    local node, ends, headcount = found[i], string.match(found[i + 1], '^(%d+) (.*)$')
    if node == ARGV[1] then before = headcount
    elseif ends == NEVER and not isDead[node] or ends and ends ~= NEVER and tonumber(ends) >= now() then
      table.insert(reply, { node, headcount })
    else
      redis.call('HDEL', KEYS[2], node)
      hint(node .. ' headcount ')
    end
  end

  if ARGV[2] == '' or version == 0 then
    redis.call('HDEL', KEYS[2], ARGV[1])
  else
    local ends = ARGV[3] == '0' and NEVER or string.format('%.0f', now() + ARGV[3])
    redis.call('HSET', KEYS[2], ARGV[1], ends .. ' ' .. ARGV[2])
    expireWithLog(KEYS[2])
  end
  if before ~= ARGV[2] and #reply > 1 then hint(ARGV[1] .. ' headcount ' .. ARGV[2]) end
  return reply`;

// Leases run by Redis's clock, so the nodes' own clocks need not agree.
const renewLease = (publish: string) => `${NOW}
  local time = now()
  local own = type(redis.pcall('${publish}', KEYS[1], '')) == 'number' and '1' or '0'
  local reply = { time, 0, { ARGV[1], own } }

  local leases = redis.call('HGETALL', KEYS[1])
  for i = 1, #leases, 2 do
    local ends, canPublish = string.match(leases[i + 1], '^(%d+) (%d)$')
    if not ends or tonumber(ends) < time then redis.call('HDEL', KEYS[1], leases[i])
    elseif leases[i] == ARGV[1] then reply[2] = 1
    else table.insert(reply, { leases[i], canPublish }) end
  end
  redis.call('HSET', KEYS[1], ARGV[1], string.format('%.0f ', time + ARGV[2]) .. own)
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
  return reply`;

/** In a cluster, a plain message would go to every server, and a sharded one goes to its own shard. */
export const pubSubOf = ({ isCluster }: Redis | Cluster) =>
  isCluster
    ? ({
        publish: 'spublish',
        subscribe: 'ssubscribe',
        unsubscribe: 'sunsubscribe',
        event: 'smessage',
      } as const)
    : ({ publish: 'publish', subscribe: 'subscribe', unsubscribe: 'unsubscribe', event: 'message' } as const);

export function defineScripts(client: Redis | Cluster): void {
  const { publish } = pubSubOf(client);
  client.defineCommand('beginRoom', { numberOfKeys: 1, lua: BEGIN });
  client.defineCommand('prolong', { numberOfKeys: 1, lua: PROLONG });
  client.defineCommand('rewriteExpiry', { numberOfKeys: 1, lua: REWRITE_EXPIRY });
  client.defineCommand('appendToRoom', { lua: room(publish) + APPEND });
  client.defineCommand('syncRoom', { numberOfKeys: 2, lua: room(publish) + SYNC });
  client.defineCommand('renewLease', { numberOfKeys: 1, lua: renewLease(publish) });
}
