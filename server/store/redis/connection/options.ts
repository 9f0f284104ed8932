import type { RedisOptions } from 'ioredis';

export interface RedisAddress {
  url: string;
  acceptsSelfSigned: boolean;
  isCluster?: boolean;
}

export const CONNECT_TIMEOUT_MS = 3000;

export const retryDelay = (attempt: number) => Math.min(attempt * 100, 1000);

/** For each connection to a server, alone or in a cluster. */
export function connectionOptions({ url, acceptsSelfSigned }: RedisAddress) {
  const { protocol, hostname } = new URL(url);
  const isAddress = /^[\d.]+$|^\[/.test(hostname);
  const tls = { rejectUnauthorized: !acceptsSelfSigned, ...(!isAddress && { servername: hostname }) };
  return {
    // RESP2 is what every version, fork and proxy speaks.
    protocol: 2,
    // The runner and the clients do the retrying.
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 1500,
    socketTimeout: 5000,
    connectTimeout: CONNECT_TIMEOUT_MS,
    disconnectTimeout: 200,
    ...(protocol === 'rediss:' && { tls }),
  } satisfies RedisOptions;
}

export const NEEDS_CLUSTER = 'REDIS_URL names a Redis Cluster. To use it, set REDIS_CLUSTER=true.';

const DENIED = /^NOPERM |^ERR (ACL failure|The user executing the script)/;

/** What to tell the operator about an ACL's refusal. It leaves out Redis's own words, which may name a room's code. */
export function aclError({ message }: Error): string | null {
  if (!DENIED.test(message)) return null;
  const command = /run the '([a-z|]+)' command/.exec(message)?.[1]?.replace('|', ' ').toUpperCase();
  if (command) return `The Redis user in REDIS_URL may not run ${command}.`;
  return /\bkeys?\b/.test(message)
    ? 'The Redis user in REDIS_URL may not use the keys wordrace:*.'
    : 'The Redis user in REDIS_URL may not run a command that a script needs. ACL LOG names it.';
}

/** What to tell the operator about an error that waiting will not cure. */
export function configError({ message, code = '' }: NodeJS.ErrnoException): string | null {
  if (/^(WRONGPASS|NOAUTH)/.test(message)) return 'Redis refused the user name or password in REDIS_URL.';
  if (message.includes('DB index is out of range'))
    return 'Redis has no database with the number in REDIS_URL.';
  if (/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(code))
    return 'Redis has a certificate that cannot be verified. To accept it, set REDIS_SELF_SIGNED=true.';
  if (message.includes('cluster support disabled'))
    return 'REDIS_CLUSTER is true, but REDIS_URL names a Redis that is not in a cluster.';
  return message.startsWith('MOVED ') ? NEEDS_CLUSTER : null;
}
