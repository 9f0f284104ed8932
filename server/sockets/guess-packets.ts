import type { GameSocket } from './socket-server.ts';

/** Socket.IO's packet for an event with an ack's id, as its client writes a guess. */
const GUESS = /^2(0|[1-9]\d{0,14})\["guess",(\{[^]{0,200}\})\]$/;

/**
 * Reads guesses from a WebSocket before Socket.IO does, which would hide the ack's id, so that the ack could not share a
 * write with the patch. Any other packet, and a guess written in any other way, goes on to Socket.IO.
 */
export function takeGuesses(socket: GameSocket, onGuess: (payload: unknown, ackId: string) => void): void {
  const { conn } = socket;
  const others = conn.listeners('data') as ((data: unknown) => void)[];
  conn.removeAllListeners('data').on('data', (data: unknown) => {
    // A poll brings many packets at once, and a guess would overtake those that Socket.IO holds for a tick.
    const isOrdered = socket.connected && conn.transport.name === 'websocket';
    const match = isOrdered && typeof data === 'string' ? GUESS.exec(data) : null;
    const payload = match && parsed(match[2] as string);
    if (match && payload) onGuess(payload, match[1] as string);
    else for (const listener of others) listener(data);
  });
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
