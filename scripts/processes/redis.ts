import { Redis } from 'ioredis';
import { findProgram, installLine } from '../programs.ts';
import { freePort, spawnChild, type Child } from './child.ts';

export interface RedisProcess extends Child {
  url: string;
  port: number;
}

export interface RedisOptions {
  /** A free one by default. */
  port?: number;
  args?: string[];
  program?: 'redis' | 'valkey';
}

/** A real server on loopback that saves nothing, unless `args` say otherwise. */
export async function startRedis(options: RedisOptions = {}, tries = 3): Promise<RedisProcess> {
  const { port = await freePort(), args = [], program = 'redis' } = options;
  const path = findProgram(program);
  if (!path) throw new Error(`${program}-server is missing. ${installLine(program)}`);
  const settings = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...args];
  const child = spawnChild(path, settings, process.env);
  try {
    await child.printed(/Ready to accept connections/);
  } catch (error) {
    // Another process may take a free port before Redis binds it.
    const lostPort = options.port === undefined && child.output.stdout.includes('Address already in use');
    if (lostPort && tries > 1) return startRedis(options, tries - 1);
    throw error;
  }
  return { ...child, port, url: `redis://127.0.0.1:${port}` };
}

/** One command, on a connection of its own. */
export async function callRedis<Reply = string>(
  { url }: { url: string },
  command: string,
  ...args: (string | number)[]
): Promise<Reply> {
  const client = new Redis(url, { protocol: 2, retryStrategy: null }).on('error', () => {});
  try {
    return (await client.call(command, ...args)) as Reply;
  } finally {
    client.disconnect();
  }
}
