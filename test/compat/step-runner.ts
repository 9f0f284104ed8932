import { io } from 'socket.io-client';

// Nothing here comes from the product: a change to today's client must not hide a change to the protocol.

function withProgress(room, { round, rows, players = [], removed = [], ...fields }) {
  if (round !== room.round) return room;
  const byId = new Map(room.players.filter(({ id }) => !removed.includes(id)).map((one) => [one.id, one]));
  const newcomer = { rows: [], ...(room.phase === 'results' && { words: [] }) };
  for (const player of players) byId.set(player.id, { ...(byId.get(player.id) ?? newcomer), ...player });
  for (const { playerId, row, marks } of rows) {
    const player = byId.get(playerId);
    if (player?.rows.length === row) byId.set(playerId, { ...player, rows: [...player.rows, marks] });
  }
  return { ...room, ...fields, players: [...byId.values()] };
}

/** Cells keep their quotes. No recorded name holds a comma. */
function csvRows(text) {
  const [columns, ...lines] = text
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(','));
  return lines.map((cells) =>
    Object.fromEntries(cells.map((cell, index) => [`${index} ${columns[index]}`, cell])),
  );
}

/** Does a recording's steps to a server, over real sockets, and keeps what each socket has been told. */
export class StepRunner {
  /** By client: `{ isConnected, room, seat, letters, reactions, closed }`. */
  views = {};
  #sockets = new Map();
  #url;
  #clock;

  constructor(url, clock) {
    this.#url = url;
    this.#clock = clock;
  }

  /** Resolves with the reply, ack or refusal, if there is one. `onEvent` hears all that a new socket is sent. */
  async run(step, onEvent = () => {}) {
    if (step.request) return this.#request(step);
    if (step.connect) return this.#connect(step, onEvent);
    if (step.send) return this.#sockets.get(step.client).emitWithAck(step.send, ...step.args);
    if (step.disconnect) this.#sockets.get(step.disconnect).disconnect();
    else this.#clock.skip(step.skipMs);
  }

  close() {
    for (const socket of this.#sockets.values()) socket.disconnect();
  }

  async #request({ request, body, token }) {
    const [method, path] = request.split(' ');
    const post = body && { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(this.#url + path, {
      method,
      headers: token && { 'Wordrace-Token': token },
      ...post,
    });
    const [type] = response.headers.get('Content-Type').split(';');
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const read = { 'application/json': JSON.parse, 'text/csv': csvRows }[type];
    return { status: response.status, type, ...(read && { body: read(text) }) };
  }

  #connect({ connect: client, auth }, onEvent) {
    const socket = io(this.#url, { auth, forceNew: true, reconnection: false, transports: ['websocket'] });
    const view = (this.views[client] = { isConnected: false });
    this.#sockets.set(client, socket);
    socket.onAny((name, payload) => {
      if (name === 'progress') view.room = withProgress(view.room, payload);
      else view[name] = payload;
      onEvent(name, payload);
    });
    socket.on('disconnect', () => {
      view.isConnected = false;
      onEvent('disconnect');
    });
    return new Promise((resolve) => {
      socket.on('connect', () => {
        view.isConnected = true;
        resolve(undefined);
      });
      socket.on('connect_error', ({ data, message }) => resolve({ refusal: data ?? message }));
    });
  }
}
