import { nanoid } from 'nanoid';

export const COUNTDOWN_MS = 3000;

/** What the scripted games are written in. Each resolves once its reply has come. */
export function gameSteps(proxy, RoomConnection) {
  const open = [];

  async function post(path, { token = nanoid(), ...fields } = {}) {
    const response = await fetch(proxy.url + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ token, ...fields }),
    });
    return { token, ...(await response.json()) };
  }

  async function connect(auth) {
    const connection = new RoomConnection(proxy.url, auth);
    open.push(connection);
    await connection.until(({ status }) => status === 'online');
    await proxy.idle();
    return connection;
  }

  return {
    proxy,
    post,
    connect,
    get: (path, token) => fetch(proxy.url + path, { headers: token && { 'Wordrace-Token': token } }),
    create: (path, settings) => post(path, { settings }),
    join: ({ code }, name, token = nanoid()) => connect({ code, token, name }),

    async start(host) {
      await host.start();
      await proxy.skip(COUNTDOWN_MS);
    },

    async guess(player, ...words) {
      for (const word of words) {
        await proxy.skip(1250);
        await player.guess(word);
      }
    },

    async closeAll() {
      for (const connection of open.splice(0)) {
        await proxy.idle();
        if (connection.state.status === 'closed') continue;
        connection.close();
        await proxy.next((step) => step.disconnect);
      }
    },
  };
}
