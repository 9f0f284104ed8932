import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';

const PER_TURN = 64;

/**
 * A crowd's connections can all speak at the same moment, and Node would parse thousands of requests without a break.
 * After a few in one turn of the event loop, the connections that have not spoken yet are paused, and read in groups.
 */
export function paceFirstRequests(http: Server): void {
  const silent = new Set<Socket>();
  const paused: Socket[] = [];
  let inThisTurn = 0;
  let isTurnCounted = false;

  function nextTurn() {
    inThisTurn = 0;
    for (const socket of paused.splice(0, PER_TURN)) if (!socket.destroyed) silent.add(socket.resume());
    isTurnCounted = paused.length > 0;
    if (isTurnCounted) setImmediate(nextTurn);
  }

  function onRequest({ socket }: IncomingMessage) {
    if (!silent.delete(socket)) return;
    if (!isTurnCounted) setImmediate(nextTurn);
    isTurnCounted = true;
    if (++inThisTurn <= PER_TURN) return;
    for (const other of silent) paused.push(other.pause());
    silent.clear();
  }

  function forget(this: Socket) {
    silent.delete(this);
  }
  http.on('connection', (socket: Socket) => silent.add(socket.on('close', forget)));
  http.on('request', onRequest).on('upgrade', onRequest);
}
