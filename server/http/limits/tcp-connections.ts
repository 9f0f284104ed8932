import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Config } from '../../config.ts';
import { subscriberOf } from '../../limits/address-rates.ts';
import type { Limits } from '../../limits/limits.ts';

/** A socket may hold two while it polls, and its page needs some too. */
const FOR_EACH_SOCKET = 3;

/** Counts connections whether or not they ever send a request, so that one address cannot take all that a node has. */
export function limitTcpConnections(
  http: Server,
  { config, limits }: { config: Config; limits: Limits },
): void {
  http.maxConnections = FOR_EACH_SOCKET * limits.connections;
  // Behind a proxy they are all the proxy's.
  if (config.trustProxy > 0) return;

  const byAddress = new Map<string, number>();
  function count(address: string, change: number): number {
    const total = (byAddress.get(address) ?? 0) + change;
    if (total > 0) byAddress.set(address, total);
    else byAddress.delete(address);
    return total;
  }
  http.on('connection', (socket: Socket) => {
    const address = subscriberOf(socket.remoteAddress ?? '');
    socket.on('close', () => count(address, -1));
    if (count(address, 1) > FOR_EACH_SOCKET * limits.connectionsFromAddress) socket.destroy();
  });
}
