import type { Limits } from '../limits/limits.ts';
import { cutOff, internalsOf, type Connection } from './engine-internals.ts';
import type { GameServer } from './socket-server.ts';

const SWEEP_MS = 1000;
/** What a queued packet costs beyond its text. */
const PACKET_BYTES = 100;

/**
 * Drops any client with too much waiting for it, and when too much waits in all, each that has over its share. It
 * reconnects to a fresh `room`. Returns the way to stop.
 */
export function dropSlowReaders(io: GameServer, limits: Limits, onDrop: () => void): () => void {
  // With those that have had no handshake, or are closing. Engine.IO's own list is an object, and slow to walk.
  const all = new Set<Connection>();
  function forget(this: Connection) {
    all.delete(this);
  }
  io.engine.on('connection', (conn: Connection) => all.add(conn.on('close', forget)));

  const timer = setInterval(() => {
    const behind = [...all].filter((conn) => packets(conn) > 0);
    const total = behind.reduce((sum, conn) => sum + packets(conn), 0);
    const share = total > limits.backlogPackets ? limits.backlogPackets / behind.length : Infinity;
    for (const conn of behind) {
      if (packets(conn) <= share && bytes(conn) <= limits.backlogBytes) continue;
      cutOff(conn);
      onDrop();
    }
  }, SWEEP_MS);
  return () => clearInterval(timer);
}

const packets = (conn: Connection) => internalsOf(conn).writeBuffer.length;

function bytes(conn: Connection): number {
  let total = 0;
  for (const { data } of internalsOf(conn).writeBuffer) total += PACKET_BYTES + (data?.length ?? 0);
  return total;
}
