import type { GameSocket } from './socket-server.ts';

/** Socket.IO's packet for an event with an ack's id, as its client writes a short command. */
const COMMAND = /^2(0|[1-9]\d{0,14})\["(?!connect|disconnect)([a-z-]{1,20})"(?:,(\{[^]{0,200}\}))?\]$/;

/**
 * Reads short commands from a WebSocket before Socket.IO does, which would hide the ack's id, so that the ack could not
 * share a write with the change that it caused. A terminal acts on an ack at once, and needs that change with it.
 * Any other packet goes on to Socket.IO.
 */
export function takeCommands(
  socket: GameSocket,
  onCommand: (name: string, payload: unknown, ackId: string) => void,
): void {
  const { conn } = socket;
  const others = conn.listeners('data') as ((data: unknown) => void)[];
  conn.removeAllListeners('data').on('data', (data: unknown) => {
    // A poll brings many packets at once, and a command would overtake those that Socket.IO holds for a tick.
    const isOrdered = socket.connected && conn.transport.name === 'websocket';
    const match = isOrdered && typeof data === 'string' ? COMMAND.exec(data) : null;
    const payload = match?.[3] && parsed(match[3]);
    if (match && payload !== null) onCommand(match[2] as string, payload, match[1] as string);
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
