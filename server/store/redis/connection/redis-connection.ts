import type { EventEmitter } from 'node:events';
import { Redis, type Cluster } from 'ioredis';
import type { Logger } from 'pino';
import { StartupError } from '../../../startup-error.ts';
import { StoreDownError } from '../../errors.ts';
import {
  aclError,
  configError,
  CONNECT_TIMEOUT_MS,
  connectionOptions,
  retryDelay,
  type RedisAddress,
} from './options.ts';

/** Each new connection reloads every room, so a Redis that stays read-only is not left more often than this. */
const RECONNECT_PAUSE_MS = 1000;
/** Other shards answer while one is down, so a cluster's outage is over only when nothing has failed for this long. */
const CLUSTER_CALM_MS = 5000;

// Redis 6.2 wraps what a script's command replied: "ERR Error running script … -READONLY You can't write …".
const ON_REPLICA = /(^| -)(READONLY|MASTERDOWN) /;
const WRITE_REFUSED = /(^| -)(READONLY|MASTERDOWN|OOM|MISCONF|NOREPLICAS) /;

/** A client that fails fast while Redis is away, comes back by itself, and logs each outage once. */
export class RedisConnection<Client extends Redis | Cluster = Redis | Cluster> {
  readonly client: Client;
  /** How many commands an ACL has refused. */
  denials = 0;
  readonly #logger: Logger;
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #aclErrors = new Set<string>();
  #isDown = false;
  #refusesWrites = false;
  #failedAt = -Infinity;
  #leftAt = -Infinity;
  #configError: string | null = null;
  #isStarting = true;
  #isClosed = false;

  static toServer(address: RedisAddress, logger: Logger, url = address.url): RedisConnection<Redis> {
    const client = new Redis(url, {
      ...connectionOptions(address),
      enableOfflineQueue: false,
      retryStrategy: retryDelay,
      // After a failover the old primary is a replica, and the name leads to the new one.
      reconnectOnError: ({ message }): boolean => {
        if (!ON_REPLICA.test(message) || connection.#hasJustLeft) return false;
        connection.#leftAt = performance.now();
        return true;
      },
    });
    ignoreLaterErrors(client);
    const connection = new RedisConnection(client, logger);
    return connection;
  }

  constructor(client: Client, logger: Logger) {
    this.client = client;
    this.#logger = logger;
    this.#events.on('error', (error: Error) => {
      // A cluster's first error may hide a wrong setting, and one that lasts comes again.
      if (!client.isCluster || !this.#isStarting) this.#noteDown(causeOf(error));
    });
  }

  /** Waits a little for the first connection. Only a fault that waiting cannot cure stops the server. */
  async connect(check?: () => Promise<void>): Promise<void> {
    await new Promise<void>((resolve, reject) => {
      setTimeout(resolve, CONNECT_TIMEOUT_MS).unref();
      this.#events.once('ready', resolve).once('error', (error: Error) => {
        const misconfigured = configError(causeOf(error));
        if (misconfigured) reject(new StartupError(misconfigured));
        else resolve();
      });
    });
    await check?.();
    this.#isStarting = false;
  }

  /** ioredis attaches a failed command's arguments to its error, and those hold answers: only the message gets out. */
  async run<Result>(command: Promise<Result>): Promise<Result> {
    let result: Result;
    this.#inFlight.add(command);
    try {
      result = await command;
    } catch (error) {
      throw new StoreDownError(this.#noteDown(error as Error));
    } finally {
      this.#inFlight.delete(command);
    }
    if (this.#isDown && this.#isCalm) {
      this.#logger.info('Redis answers again');
      this.#isDown = false;
      this.#configError = null;
    }
    return result;
  }

  /** Leaves a working connection for whichever server the address leads to now. */
  reconnect(): void {
    if (this.client.status !== 'ready' || this.#isClosed) return;
    this.#leftAt = performance.now();
    this.client.disconnect(true);
  }

  /** Reads go on while writes are refused, so only a write shows that the refusals are over. */
  noteWritable(): void {
    if (!this.#refusesWrites || !this.#isCalm) return;
    this.#logger.info('Redis takes writes again');
    this.#refusesWrites = false;
  }

  /** Waits for the commands already sent, each of which has its own timeout. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#inFlight);
    this.client.disconnect();
  }

  get #events(): EventEmitter {
    return this.client;
  }

  get #isCalm(): boolean {
    return !this.client.isCluster || performance.now() - this.#failedAt > CLUSTER_CALM_MS;
  }

  get #hasJustLeft(): boolean {
    return performance.now() - this.#leftAt < RECONNECT_PAUSE_MS;
  }

  #noteDown(error: NodeJS.ErrnoException): string {
    // Other commands go on working, so as an outage this would begin and end with each heartbeat.
    const denied = aclError(error);
    if (denied) {
      this.denials++;
      if (!this.#aclErrors.has(denied)) this.#logger.warn(denied);
      this.#aclErrors.add(denied);
      return denied;
    }
    this.#failedAt = performance.now();
    const reason = reasonOf(error);
    if (WRITE_REFUSED.test(reason)) {
      if (!this.#refusesWrites) this.#logger.warn({ reason }, 'Redis refuses writes');
      this.#refusesWrites = true;
      return reason;
    }
    // Commands fail for a moment after a reconnect of this node's own choosing, which is no outage.
    if (this.#hasJustLeft) return reason;
    const misconfigured = configError(error);
    // An outage is logged once, and again if it turns out to be one that waiting will not cure.
    const isNews = misconfigured ? misconfigured !== this.#configError && !this.#isStarting : !this.#isDown;
    if (isNews && !this.#isClosed) this.#logger.warn({ reason }, misconfigured ?? 'Redis does not answer');
    this.#isDown = true;
    this.#configError = misconfigured ?? this.#configError;
    return reason;
  }
}

/** ioredis listens for one error on a socket, and a second, which TLS can raise, would end the process. */
export function ignoreLaterErrors(client: Redis): void {
  // The socket is made just after this event.
  client.on('connecting', () => setImmediate(() => client.stream?.on('error', () => {})));
}

function reasonOf({ message, code }: NodeJS.ErrnoException): string {
  // ioredis names an option of its own, which an operator cannot set.
  if (message.includes('enableOfflineQueue')) return 'not connected';
  // An "unknown command" reply goes on to quote the arguments.
  return (message || code || 'unknown').replace(/, with args beginning.*/s, '');
}

/** A cluster's client wraps the error of the last server that it tried. */
const causeOf = (error: Error & { lastNodeError?: Error }) => error.lastNodeError ?? error;
