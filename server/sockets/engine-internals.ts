import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { GameSocket } from './socket-server.ts';

/** What Engine.IO and ws do not expose. It is only ever read. */
interface EngineInternals {
  /** A client that stops reading queues here, while `bufferedAmount` stays small. */
  writeBuffer: { data?: { length: number } }[];
  transport: {
    /** False from a write until its callback. Packets wait in `writeBuffer` meanwhile. */
    writable: boolean;
    /** Polling has none. */
    socket?: WebSocket & { _socket?: Socket };
  };
}

export type Connection = GameSocket['conn'];

export const internalsOf = (conn: Connection) => conn as unknown as EngineInternals;

/** The stream under an open WebSocket, when nothing at any layer is waiting to be written to it. */
export function idleStreamOf(conn: Connection): Socket | undefined {
  const { writeBuffer, transport } = internalsOf(conn);
  const { socket: webSocket, writable } = transport;
  if (!webSocket || !writable || writeBuffer.length > 0 || conn.readyState !== 'open') return undefined;
  const stream = webSocket._socket;
  return webSocket.readyState === webSocket.OPEN && stream?.writableLength === 0 ? stream : undefined;
}

/** Ends a connection now. A polite close would wait for the client to read, and go on reading from it. */
export function cutOff(conn: Connection): void {
  const webSocket = internalsOf(conn).transport.socket;
  conn.close(true);
  webSocket?.terminate();
}
