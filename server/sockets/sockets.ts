import { UNAVAILABLE } from '../../shared/protocol/errors.ts';
import type { RoomDeps } from '../rooms/room-deps.ts';
import type { Viewer } from '../rooms/broadcast/viewer.ts';
import { clientAddress } from '../limits/address-rates.ts';
import type { Audiences } from './audiences.ts';
import { CommandPacer } from './command-pacer.ts';
import { cutOff } from './engine-internals.ts';
import { encodeAck, encodeEvent } from './frames.ts';
import { takeCommands } from './command-packets.ts';
import { Recipient } from './recipient.ts';
import { SocketCommands, type CommandDeps, type Respond } from './socket-commands.ts';
import type { GameServer, GameSocket } from './socket-server.ts';

interface Deps extends CommandDeps, Pick<RoomDeps, 'logger' | 'metrics' | 'work'> {
  audiences: Audiences;
  shareOrigin: (hostHeader: string | undefined) => string | null;
}

export function serveSockets(io: GameServer, deps: Deps): void {
  const { audiences, config, limits, work, logger, metrics, shareOrigin } = deps;

  /** Socket.IO lets a throw in any handler end the process, so every handler runs inside this. */
  function guarded(work: () => void, onFailure: () => void): void {
    try {
      work();
    } catch (error) {
      logger.error({ err: error }, 'a socket handler failed');
      onFailure();
    }
  }

  function open(socket: GameSocket) {
    const { runner } = socket.data;
    const recipient = new Recipient(socket);
    const viewer = viewerOf(recipient, audiences, shareOrigin(socket.handshake.headers.host));
    const address = clientAddress(socket.request, config.trustProxy);
    const commands = new SocketCommands(socket, viewer, address, deps);
    const pacer = new CommandPacer(work, address, limits.waitingFromAddress);
    metrics.sockets.inc();
    socket.on('disconnect', (reason) => {
      metrics.sockets.dec();
      audiences.remove(recipient);
      runner.detach(viewer);
      // Socket.IO would keep the bare connection for ever, with no handshake and under no limit.
      if (reason === 'client namespace disconnect') socket.conn.close();
    });
    function receive(name: unknown, payload: unknown, respond: Respond) {
      const handle = () =>
        guarded(
          () => commands.handle(name, payload, respond),
          () => respond(UNAVAILABLE),
        );
      if (!pacer.run(handle)) cutOff(socket.conn);
    }
    socket.onAny((name: unknown, ...args: unknown[]) => {
      const ack = typeof args.at(-1) === 'function' ? (args.pop() as Respond) : null;
      receive(name, args[0], (reply) => {
        if (!ack) return;
        recipient.flush();
        ack(reply);
      });
    });
    takeCommands(socket, (name, payload, ackId) =>
      receive(name, payload, (reply) => recipient.sendWithNext(encodeAck(ackId, reply))),
    );
    if (!runner.attach(viewer)) viewer.restart();
  }

  io.on('connection', (socket) => {
    guarded(
      () => open(socket),
      () => socket.conn.close(),
    );
  });
}

function viewerOf(recipient: Recipient, audiences: Audiences, shareOrigin: string | null): Viewer {
  const { socket } = recipient;
  return {
    playerId: socket.data.playerId,
    castCode: socket.data.castCode ?? null,
    welcome: (view) => audiences.welcome(recipient, view),
    showSeat: (view) => audiences.sendTo(recipient, encodeEvent('seat', { shareOrigin, ...view })),
    showLetters: (letters) => audiences.sendLetters(recipient, letters),
    // Closing the transport, unlike `disconnect`, makes the client try again.
    restart() {
      recipient.flush();
      socket.conn.close();
    },
    dismiss(reason) {
      recipient.hold(encodeEvent('closed', reason));
      recipient.flush();
      socket.disconnect(true);
    },
  };
}
