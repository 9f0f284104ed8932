import type { Failure } from '../../../shared/protocol/errors.ts';
import type { Auth } from '../../../shared/protocol/schemas.ts';
import { UNREACHABLE } from '../../api/request.ts';
import { RoomConnection, TRANSPORT_TIMEOUT_MS } from '../../connection/room-connection.ts';
import { CommandError } from '../command-error.ts';
import { problemLine } from '../problem-line.ts';

/** Enough for WebSocket to stay silent, and for polling after it. */
const CONNECT_TIMEOUT_MS = 2 * TRANSPORT_TIMEOUT_MS;
const CLOSE_TIMEOUT_MS = 500;

/** Ends a command whose request failed. `advice` is for a server that did not answer. */
export function refusal(
  failure: Failure,
  baseUrl: string,
  advice: string,
  lineOf = problemLine,
): CommandError {
  return new CommandError(
    failure === UNREACHABLE
      ? `Cannot reach a Wordrace server at ${baseUrl}. ${advice}`
      : lineOf(failure.error),
  );
}

/** Once connected, a connection retries for ever. A first try that fails is more likely a wrong address, so it ends the command. */
export async function connect(baseUrl: string, auth: Auth, advice: string): Promise<RoomConnection> {
  const connection = new RoomConnection(baseUrl, auth);
  const timer = setTimeout(() => connection.close(), CONNECT_TIMEOUT_MS);
  const settled = await connection.until(
    (state) =>
      state.lastRefusal?.code === 'rate-limited' ||
      (state.status !== 'connecting' && state.status !== 'waiting'),
  );
  clearTimeout(timer);
  if (settled.status === 'online') return connection;
  disconnect(connection);
  const error = settled.problem ?? settled.lastRefusal;
  throw refusal(error ? { ok: false, error } : UNREACHABLE, baseUrl, advice);
}

/** A WebSocket waits 30 s for a silent server to answer its close frame, and would keep the process alive that long. */
export function disconnect(connection: RoomConnection): void {
  connection.close();
  setTimeout(() => process.stdout.write('', () => process.exit()), CLOSE_TIMEOUT_MS).unref();
}
