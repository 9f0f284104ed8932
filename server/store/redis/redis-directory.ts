import { codeKey, type Directory, type StoredCode } from '../directory.ts';
import type { Topology } from './connection/topology.ts';

const keyOf = (code: StoredCode) => `wordrace:door:${codeKey(code)}`;

/** Each code is a key of its own, and no command names two. */
export class RedisDirectory implements Directory {
  readonly #redis: Topology;

  constructor(redis: Topology) {
    this.#redis = redis;
  }

  async claim(codes: StoredCode[], roomId: string, lifeMs: number): Promise<boolean> {
    const { commands } = this.#redis;
    const keys = codes.map(keyOf);
    const claims = await Promise.all(
      keys.map((key) => this.#redis.write(key, commands.client.set(key, roomId, 'PX', lifeMs, 'NX'))),
    );
    if (!claims.includes(null)) return true;
    await commands.run(
      Promise.all(keys.filter((_, index) => claims[index]).map((key) => commands.client.del(key))),
    );
    return false;
  }

  find(code: StoredCode): Promise<string | null> {
    const { commands } = this.#redis;
    return commands.run(commands.client.get(keyOf(code)));
  }

  async renew(codes: StoredCode[], lifeMs: number): Promise<void> {
    const { commands } = this.#redis;
    await commands.run(Promise.all(codes.map((code) => commands.client.prolong(keyOf(code), lifeMs))));
  }
}
