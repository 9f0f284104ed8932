import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import WebSocket, { Receiver } from 'ws';
import { encodeAck } from '../../server/sockets/frames.ts';
import { inRace } from '../support/test-room.ts';

it.for([125, 126, 65_535, 65_536])('writes a WebSocket message of %i bytes that ws reads', async (length) => {
  const reply = { text: 'é'.padEnd(length - '437[{"text":""}]'.length - 1, 'x') };
  const receiver = new Receiver();
  const read = once(receiver, 'message');
  receiver.write(encodeAck('7', reply).bytes);
  const [data, isBinary] = await read;
  expect([data.length, String(data), isBinary]).toEqual([length, `437${JSON.stringify([reply])}`, false]);
});

/** Ann's seat again, on a bare WebSocket. */
async function rawSeat() {
  const { server, room } = await inRace();
  const socket = new WebSocket(`${server.url}/socket.io/?EIO=4&transport=websocket`);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on('message', (data) => messages.push(String(data)));
  await once(socket, 'message');
  socket.send(`40${JSON.stringify({ code: room.code, token: room.token })}`);
  await expect.poll(() => messages.at(-1)).toMatch(/^42\["seat"/);
  messages.length = 0;
  return { socket, messages };
}

const GUESS = '{"round":1,"row":0,"word":"catch"}';

it.for([
  `425["guess",${GUESS}]`,
  `42005["guess",${GUESS}]`,
  `425[ "guess", ${GUESS} ]`,
  `425["guess",${GUESS},{}]`,
])('acknowledges %s and then sends its row', async (packet) => {
  const { socket, messages } = await rawSeat();
  socket.send(packet);
  await expect
    .poll(() => messages)
    .toEqual(['435[{"ok":true,"marks":"BGGGG"}]', expect.stringMatching(/^42\["progress".*"BGGGG"/)]);
});

it('closes a connection whose guess is not JSON', async () => {
  const { socket, messages } = await rawSeat();
  socket.send('425["guess",{round:1}]');
  await once(socket, 'close');
  expect(messages).toEqual([]);
});

it('keeps a guess behind the command that was sent before it', async () => {
  const { socket, messages } = await rawSeat();
  socket.send('421["give-up",{"round":1}]');
  socket.send(`422["guess",${GUESS}]`);
  await expect.poll(() => messages.find((text) => text.startsWith('432'))).toMatch(/"ok":false/);
});
