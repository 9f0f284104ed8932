import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { Server } from 'socket.io';
import { StepRunner } from '../step-runner.ts';
import { isPagesOwn } from './promised.ts';

/** The protocol has no "that is all", so a step's views are taken after a pause. Reactions gather for 200 ms. */
const pauseAfter = ({ send }) => setTimeout({ clock: 20, react: 500 }[send] ?? 200);

/** Stands between clients and a server on loopback. It passes on one thing at a time, and keeps each as a step. */
export class RecordingProxy {
  steps = [];
  clock;
  #upstream;
  #runner;
  #queue = Promise.resolve();
  #clients = 0;
  #changes = new EventEmitter();
  #http = createServer((request, response) => this.#onRequest(request, response));
  #io = new Server(this.#http);

  constructor(upstream, clock) {
    this.clock = clock;
    this.#upstream = upstream;
    this.#runner = new StepRunner(upstream, clock);
    this.#io.sockets.setMaxListeners(0);
    this.#io.use((socket, next) => this.#onHandshake(socket, next));
  }

  async open() {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#http.address().port}`;
  }

  async skip(skipMs) {
    await this.#record({ skipMs });
    await this.idle();
  }

  async idle() {
    for (let queue; queue !== this.#queue;) await (queue = this.#queue);
  }

  /** Resolves once a step that passes the test has been recorded, from now on. */
  async next(test) {
    for (;;) {
      const [step] = await once(this.#changes, 'step');
      if (test(step)) return step;
    }
  }

  async close() {
    await this.idle();
    this.#runner.close();
    this.#http.closeAllConnections();
    await this.#io.close();
  }

  /** Resolves with the reply as soon as there is one. */
  #record(step, onEvent) {
    // A command that waited its turn while the server closed its socket would never be answered.
    let isDropped = false;
    const replied = this.#queue.then(() => {
      isDropped = Boolean(step.send) && !this.#runner.views[step.client].isConnected;
      return isDropped ? undefined : this.#runner.run(step, onEvent);
    });
    this.#queue = replied.then(async (reply) => {
      if (isDropped) return;
      await pauseAfter(step);
      this.steps.push({ ...step, reply, views: structuredClone(this.#runner.views) });
      this.#changes.emit('step', this.steps.at(-1));
    });
    return replied;
  }

  async #onRequest(request, response) {
    const { method, url } = request;
    const body = method === 'POST' ? await json(request) : undefined;
    const token = request.headers['wordrace-token'];
    const reply = isPagesOwn(url) ? null : await this.#record({ request: `${method} ${url}`, body, token });
    if (reply?.type === 'application/json') {
      response.writeHead(reply.status, { 'Content-Type': reply.type }).end(JSON.stringify(reply.body));
    } else {
      const file = await fetch(this.#upstream + url);
      response.writeHead(file.status, { 'Content-Type': file.headers.get('Content-Type') });
      response.end(Buffer.from(await file.arrayBuffer()));
    }
  }

  async #onHandshake(socket, next) {
    const client = `c${++this.#clients}`;
    const opened = new Promise((resolve) =>
      this.#io.on('connection', (other) => other === socket && resolve()),
    );
    let isEnded = false;
    const relay = async (name, payload) => {
      isEnded ||= name === 'closed';
      await opened;
      if (name === 'disconnect') socket.disconnect();
      else socket.emit(name, payload);
    };
    socket.onAny(async (send, ...args) => {
      const ack = typeof args.at(-1) === 'function' ? args.pop() : null;
      const reply = await this.#record({ client, send, args });
      ack?.(reply);
    });
    socket.on('disconnect', () => isEnded || this.#record({ disconnect: client }));

    const reply = await this.#record({ connect: client, auth: socket.handshake.auth }, relay);
    next(reply && Object.assign(new Error(reply.refusal.message), { data: reply.refusal }));
  }
}
