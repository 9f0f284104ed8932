import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { pick, type Random } from '../../shared/random/draw.ts';
import { startNode, type NodeProcess } from '../processes/node.ts';
import { RedisClusterProcesses } from '../processes/redis-cluster.ts';
import { startRedis, type RedisProcess } from '../processes/redis.ts';

type Redis = RedisProcess | RedisClusterProcesses;

/** Nodes over Redis, behind a balancer that gives each connection to any live node. */
export class Deployment {
  readonly redis: Redis;
  readonly #random: Random;
  readonly #live = new Set<NodeProcess>();
  readonly #everyNode: NodeProcess[] = [];
  readonly #connections = new Set<Socket>();
  readonly #balancer = createServer({ noDelay: true }, (client) => {
    client.on('error', () => {}).once('data', (request: Buffer) => this.#pass(client, request));
  });
  /** Nodes that ended without being told to. */
  crashes = 0;

  static async start(nodes: number, isCluster: boolean, random: Random): Promise<Deployment> {
    const redis = await (isCluster ? RedisClusterProcesses.start({ replicas: 1 }) : startRedis());
    const deployment = new Deployment(redis, random);
    await Promise.all(Array.from({ length: nodes }, () => deployment.#addNode()));
    await once(deployment.#balancer.listen(0, '127.0.0.1'), 'listening');
    return deployment;
  }

  private constructor(redis: Redis, random: Random) {
    this.redis = redis;
    this.#random = random;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#balancer.address() as AddressInfo).port}`;
  }

  get logs(): string {
    return this.#everyNode.map((node) => node.output.stdout + node.output.stderr).join('');
  }

  async replaceNode(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const node = pick([...this.#live], this.#random);
    this.#live.delete(node);
    await node.kill(signal);
    await this.#addNode();
  }

  /** Returns how many it cut. */
  cutConnections(most: number): number {
    let cut = 0;
    for (; cut < most && this.#connections.size > 0; cut++)
      pick([...this.#connections], this.#random).destroy();
    return cut;
  }

  async stop(): Promise<void> {
    this.#balancer.close();
    this.#live.clear();
    await Promise.all(this.#everyNode.map((node) => node.kill()));
    await (this.redis instanceof RedisClusterProcesses ? this.redis.stop() : this.redis.kill());
  }

  async #addNode(): Promise<void> {
    const { redis } = this;
    const isCluster = redis instanceof RedisClusterProcesses;
    const start = () =>
      startNode({ REDIS_URL: redis.url, REDIS_CLUSTER: String(isCluster), LOG_LEVEL: 'debug' });
    // A node that cannot reach Redis does not start, and its supervisor would try again.
    const node = await (isCluster ? start().catch(() => redis.settled().then(start)) : start());
    node.process.once('exit', () => (this.crashes += Number(this.#live.delete(node))));
    this.#live.add(node);
    this.#everyNode.push(node);
  }

  #pass(client: Socket, request: Buffer): void {
    // Polling needs a balancer that keeps a client on one node. Refused, the client goes back to WebSocket at once.
    if (this.#live.size === 0 || request.includes('transport=polling')) return void client.destroy();
    const server = connect({
      host: '127.0.0.1',
      port: pick([...this.#live], this.#random).port,
      noDelay: true,
    });
    server.write(request);
    this.#connections.add(client);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ] as const) {
      from.pipe(to);
      from
        .on('error', () => {})
        .on('close', () => {
          this.#connections.delete(client);
          to.destroy();
        });
    }
  }
}
