import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { failure } from '../../../shared/protocol/errors.ts';
import type { Config } from '../../config.ts';
import { clientAddress } from '../../limits/address-rates.ts';
import type { Limits } from '../../limits/limits.ts';
import type { WorkQueue } from '../../limits/work-queue.ts';

const TOO_MANY = JSON.stringify(failure('too-many-requests'));

interface RequestLimitDeps {
  config: Config;
  limits: Limits;
  work: WorkQueue;
}

/** Has each address's requests wait for its turn. It goes round Express, which costs too much to run first. */
export function paceRequests(
  handle: RequestListener,
  { config, limits, work }: RequestLimitDeps,
): RequestListener {
  return (request, response) => {
    const owner = `requests ${clientAddress(request, config.trustProxy)}`;
    if (work.waitingFor(owner) >= limits.waitingFromAddress)
      response.writeHead(429, { 'Content-Type': 'application/json', 'Retry-After': 1 }).end(TOO_MANY);
    else void work.visitorTurn(owner).then(() => request.socket.destroyed || handle(request, response));
  };
}

/** Node takes every request that a connection has sent ahead, without a break. Call this after the last handler is on. */
export function limitPipelining(http: Server, { pipelinedRequests }: Limits): void {
  const unanswered = new WeakMap<Socket, number>();
  http.prependListener('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
    const count = (unanswered.get(socket) ?? 0) + 1;
    unanswered.set(socket, count);
    if (count > pipelinedRequests) cutOff(socket);
    else response.once('close', () => unanswered.set(socket, (unanswered.get(socket) ?? 1) - 1));
  });
}

function cutOff(socket: Socket & { parser?: { onIncoming(): number } }): void {
  // Node would still parse the rest of what it has read: thousands of requests. 2 tells its parser that HTTP has ended.
  if (socket.parser) socket.parser.onIncoming = () => 2;
  socket.destroy();
}
