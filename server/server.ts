import { createServer, type Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Logger } from 'pino';
import { DEFAULT_RULES } from '../shared/protocol/settings.ts';
import { basePathOf } from '../shared/protocol/base-path.ts';
import { systemClock, type Clock } from './clock.ts';
import type { Config } from './config.ts';
import { CreatePassword } from './limits/create-password.ts';
import { logForeignOrigins } from './http/origins.ts';
import { listen } from './listen.ts';
import { Metrics } from './metrics.ts';
import { Dictionaries } from './rooms/dictionaries.ts';
import { Rooms } from './rooms/rooms.ts';
import { RedisStore } from './store/redis/redis-store.ts';
import { loadLibsql } from './store/sqlite/load-libsql.ts';
import type { Store } from './store/store.ts';
import { AddressRates } from './limits/address-rates.ts';
import { lanOrigins, localOrigin, shareOrigin } from './http/addresses.ts';
import { Admission } from './rooms/admission.ts';
import { createHttpApp } from './http/app.ts';
import { LIMITS, type Limits } from './limits/limits.ts';
import { WorkBudgets } from './limits/work-budgets.ts';
import { WorkQueue } from './limits/work-queue.ts';
import { paceFirstRequests } from './http/limits/first-requests.ts';
import { limitPipelining, paceRequests } from './http/limits/request-limits.ts';
import { limitTcpConnections } from './http/limits/tcp-connections.ts';
import { createMetricsServer } from './http/metrics-server.ts';
import { loadPage } from './http/page.ts';
import { dropSlowReaders } from './sockets/slow-readers.ts';
import { Audiences } from './sockets/audiences.ts';
import { ConnectionLimits } from './sockets/connection-limits.ts';
import { checkHandshakes } from './sockets/handshakes.ts';
import { createSocketServer, type GameServer } from './sockets/socket-server.ts';
import { serveSockets } from './sockets/sockets.ts';
import { Documents } from './trials/documents.ts';
import { Reporter } from './trials/reporter.ts';
import { createTrialServices } from './trials/services.ts';

/** How long closing waits for clients to take their last messages. */
const CLOSE_GRACE_MS = 1000;

export interface RunningServer {
  url: string;
  lanUrls: string[];
  metricsUrl: string | null;
  /** Finishes the commands in flight, then closes in a way that makes clients reconnect. */
  close(): Promise<void>;
}

export async function startServer(
  config: Config,
  logger: Logger,
  clock: Clock = systemClock,
  limits: Limits = LIMITS,
): Promise<RunningServer> {
  // Undone last to first, on closing or when a later step of starting fails.
  const undo: (() => unknown)[] = [];
  let closing: Promise<void> | undefined;
  const close = () =>
    (closing ??= (async () => {
      for (const step of undo.reverse()) await step();
    })());

  try {
    const renderPage = loadPage();
    const createStore = await loadStore(config, clock, logger);
    const http = createServer();
    // The port comes first: for someone who starts the server twice, that is the plainer complaint.
    const bound = await listen(http, config.port, config.host);
    undo.push(() => http.close());

    // Nothing is awaited from here until the handlers are on, so no request can go unanswered.
    const store = createStore();
    undo.push(() => store.close());
    const work = new WorkQueue();
    const documents = new Documents({ store, work });
    const reporter = new Reporter({ documents, store, logger });
    undo.push(
      () => documents.close(),
      () => reporter.stop(),
    );
    const dictionaries = new Dictionaries(work);
    const roomDeps = { store, dictionaries, clock, logger, metrics: new Metrics(), work, reporter };
    const budgets = new WorkBudgets(limits, clock);
    const connections = new ConnectionLimits({ ...roomDeps, config, limits, budgets });
    const io = createSocketServer(config, connections);
    const audiences = new Audiences(roomDeps.work);
    const rooms = new Rooms(roomDeps, (roomId) => audiences.of(roomId), limits.liveRooms);
    const rates = new AddressRates(limits);
    const deps = {
      ...roomDeps,
      ...createTrialServices({ ...roomDeps, documents, rooms }),
      config,
      limits,
      rooms,
      rates,
      audiences,
      budgets,
      admission: new Admission(rooms, rates),
      renderPage,
      shareOrigin: (host: string | undefined) => shareOrigin(host, bound, config.publicUrl),
      createPassword: new CreatePassword(config.createPassword, limits),
    };

    http.on('request', paceRequests(createHttpApp(deps), deps));
    undo.push(attach(io, http), () => rooms.close());
    limitTcpConnections(http, deps);
    paceFirstRequests(http);
    limitPipelining(http, limits);
    connections.watch(io);
    checkHandshakes(io, deps);
    serveSockets(io, deps);
    undo.push(dropSlowReaders(io, limits, () => roomDeps.metrics.slowReaders.inc()));
    await store.open();
    void dictionaries.load(DEFAULT_RULES.language);
    logForeignOrigins(http, deps);

    let metricsUrl = null;
    if (config.metricsPort !== undefined) {
      const server = createMetricsServer(roomDeps.metrics);
      metricsUrl = `${localOrigin(await listen(server, config.metricsPort, config.metricsHost, 'METRICS_'))}/metrics`;
      undo.push(() => server.close().closeAllConnections());
    }
    const withPath = (origin: string) => origin + basePathOf(config.publicUrl);
    return { url: withPath(localOrigin(bound)), lanUrls: lanOrigins(bound).map(withPath), metricsUrl, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Loads the store's code, and returns the way to make the store without awaiting. */
async function loadStore(config: Config, clock: Clock, logger: Logger): Promise<() => Store> {
  const { redisUrl, redisSelfSigned: acceptsSelfSigned, redisCluster: isCluster, dataDir } = config;
  if (redisUrl) return () => new RedisStore({ url: redisUrl, acceptsSelfSigned, isCluster }, logger);
  await loadLibsql();
  const { SqliteStore } = await import('./store/sqlite/sqlite-store.ts');
  return () => new SqliteStore(dataDir, clock, logger);
}

/** Returns the way to close both. Clients reconnect after `io.close`, and would not after `disconnectSockets`. */
function attach(io: GameServer, http: Server): () => Promise<void> {
  // `closeAllConnections` does not reach upgraded ones.
  const connections = new Set<Socket>();
  function forget(this: Socket) {
    connections.delete(this);
  }
  http.on('connection', (connection: Socket) => connections.add(connection.on('close', forget)));
  io.attach(http);

  return async () => {
    const cutOff = setTimeout(
      () => connections.forEach((connection) => connection.destroy()),
      CLOSE_GRACE_MS,
    );
    await io.close();
    clearTimeout(cutOff);
  };
}
