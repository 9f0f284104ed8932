import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket, { WebSocketServer } from 'ws';

/**
 * Stands between one page and the server. It can hold back the patches of a race and deliver them later at their
 * first pace, when the load that caused them no longer competes with the browser. All else passes at once.
 */
export async function startDelayingProxy(serverUrl) {
  let toPage;
  let held = null;

  const http = createServer((incoming, response) => {
    const { method, headers, url } = incoming;
    const outgoing = request(serverUrl + url, { method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });
  new WebSocketServer({ server: http }).on('connection', (page, { url }) => {
    const server = new WebSocket(serverUrl + url);
    toPage = (text) => page.send(text);
    page.on('message', (data) => server.send(data.toString())).on('close', () => server.terminate());
    server.on('error', () => page.terminate());
    server.on('message', (data) => {
      const text = data.toString();
      if (held && text.startsWith('42["progress"')) held.push({ text, at: performance.now() });
      else toPage(text);
    });
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${http.address().port}`,
    /** Holds back the patches that come during `work`. Returns a function that delivers them. */
    async record(work) {
      const patches = (held = []);
      await work();
      held = null;
      return async () => {
        const delay = performance.now() - patches[0].at;
        for (const { text, at } of patches) {
          await sleep(Math.max(0, at + delay - performance.now()));
          toPage(text);
        }
      };
    },
    close: () => http.close().closeAllConnections(),
  };
}
