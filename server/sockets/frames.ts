import type { ServerEvents } from '../../shared/protocol/views.ts';
import { idleStreamOf, type Connection } from './engine-internals.ts';

/** A packet, encoded once for any number of sockets. */
export interface Frame {
  /** As Socket.IO hands it to Engine.IO. */
  text: string;
  /** As it goes down a WebSocket. */
  bytes: Buffer;
}

// Socket.IO's packet types, Engine.IO's for a message, and the first byte of a whole WebSocket message of text.
const [EVENT, ACK] = ['2', '3'];
const MESSAGE = '4'.charCodeAt(0);
const TEXT_FRAME = 0x81;

/** Copying this much costs less than a second system call. */
const MAX_JOINED_BYTES = 4096;

export function encodeEvent<Name extends keyof ServerEvents>(
  name: Name,
  payload: Parameters<ServerEvents[Name]>[0],
): Frame {
  return frameOf(`${EVENT}["${name}",${JSON.stringify(payload)}]`);
}

export function encodeAck(id: string, reply: object): Frame {
  return frameOf(`${ACK}${id}[${JSON.stringify(reply)}]`);
}

/** By RFC 6455, section 5.2. ws would make two buffers, which take Node far longer to write than one. */
function frameOf(text: string): Frame {
  const length = 1 + Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const bytes = Buffer.allocUnsafe(start + length);
  bytes[0] = TEXT_FRAME;
  bytes[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) bytes.writeUInt16BE(length, 2);
  if (start === 10) bytes.writeBigUInt64BE(BigInt(length), 2);
  bytes[start] = MESSAGE;
  bytes.write(text, start + 1);
  return { text, bytes };
}

/** Skips Engine.IO's queue when nothing is in it. What a client is slow to read waits there, under its limits. */
export function writeFrame(conn: Connection, { text, bytes }: Frame): void {
  const stream = idleStreamOf(conn);
  if (stream) stream.write(bytes);
  else conn.write(text, { wsPreEncodedFrame: [bytes] } as object);
}

export function writeFrames(conn: Connection, frames: readonly Frame[]): void {
  const isFew =
    frames.length > 1 && frames.reduce((sum, { bytes }) => sum + bytes.length, 0) <= MAX_JOINED_BYTES;
  const stream = isFew && idleStreamOf(conn);
  if (stream) stream.write(Buffer.concat(frames.map(({ bytes }) => bytes)));
  else for (const frame of frames) writeFrame(conn, frame);
}
