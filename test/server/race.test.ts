import { Socket } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scoreGuess } from '../../shared/rules/score.ts';
import { dictionaryOf } from '../../shared/languages/dictionary.ts';
import { en } from '../../shared/languages/en/index.ts';
import { connect } from '../support/recording-client.ts';
import { refusal } from '../support/refusal.ts';
import { createTestRoom, inLobby, inRace, startRace } from '../support/test-room.ts';

const dictionary = dictionaryOf(en);

const rowsOf = (client) => client.all('progress').flatMap(({ rows }) => rows);

it("sends a guess's ack and its patch to the guesser in one write", async () => {
  const { ann } = await inRace();
  const write = vi.spyOn(Socket.prototype, '_write');
  onTestFinished(() => write.mockRestore());
  // A patch that closely follows another waits for a pause, and goes by itself.
  for (const [row, word] of ['crane', 'moist', 'plumb', 'fudge', 'catch'].entries())
    await ann.guess(row, word);
  const writes = write.mock.calls.map(([chunk]) => String(chunk));
  expect(writes).toContainEqual(expect.stringMatching(/"ok":true,"marks".*"progress"/s));
});

it('sends everyone the same bytes at each change of phase, and players a seat for each round', async () => {
  const { server, ann, bob, spectator } = await inRace();
  await ann.guess(0, 'watch');
  await bob.guess(0, 'watch');
  await startRace(server, ann, bob, spectator);

  const [first, ...others] = [ann, bob, spectator].map(({ frames }) =>
    frames.filter((frame) => frame.startsWith('2["room"')).slice(1),
  );
  expect(first).toHaveLength(5);
  expect(others).toEqual([first, first]);
  const story = bob.events
    .filter(({ name }) => name === 'room' || name === 'seat')
    .map(({ name, payload }) => `${payload.phase ?? name} ${payload.round}`);
  expect(story.join(', ')).toBe(
    'lobby 0, seat 0, countdown 1, seat 1, racing 1, results 1, countdown 2, seat 2, racing 2',
  );
  expect(bob.seat.guesses).toEqual([]);
  expect(spectator.all('seat')).toEqual([]);
});

it('lets only the host start, once however often they ask', async () => {
  const { ann, bob, spectator } = await inLobby();
  for (const client of [bob, spectator]) {
    expect(await client.send('start', { round: 1 })).toEqual(refusal('forbidden'));
  }
  const acks = await Promise.all([1, 1].map((round) => ann.send('start', { round })));
  expect(acks).toEqual([{ ok: true }, { ok: true }]);
  await bob.roundTrip();
  expect(bob.all('room').map(({ phase }) => phase)).toEqual(['lobby', 'countdown']);
});

it('acks a guess with its marks, and gives every viewer the row', async () => {
  const { ann, bob, spectator } = await inRace();
  expect(await ann.guess(0, ' Catch ')).toEqual({ ok: true, marks: 'BGGGG' });
  for (const client of [ann, bob, spectator]) {
    expect(await client.event('progress', ({ rows }) => rows.length > 0)).toEqual({
      round: 1,
      rows: [{ playerId: ann.id, row: 0, marks: 'BGGGG' }],
    });
  }
  await ann.roundTrip();
  expect(ann.seat.guesses).toEqual([]);
});

it('sends the last row before the results, which hold the answer, the words and the places', async () => {
  const { ann, bob, spectator } = await inRace();
  await bob.guess(0, 'watch');
  await ann.guess(0, 'catch');
  await ann.guess(1, 'watch');
  expect(await spectator.phase('results')).toMatchObject({
    answer: 'watch',
    players: [
      { status: 'solved', rows: ['BGGGG', 'GGGGG'], words: ['catch', 'watch'], place: 2, points: 1 },
      { status: 'solved', rows: ['GGGGG'], words: ['watch'], place: 1, points: 2 },
    ],
  });
  expect(rowsOf(spectator)).toHaveLength(3);
});

it('counts a guess once when it is sent twice at once, and again after the round', async () => {
  const { server, ann, bob } = await inRace();
  const acks = await Promise.all([ann.guess(0, 'catch'), ann.guess(0, 'CATCH')]);
  server.clock.skip(180_000);
  await bob.phase('results');
  acks.push(await ann.guess(0, 'catch'));
  expect(acks).toEqual(Array(3).fill({ ok: true, marks: 'BGGGG' }));
  expect(rowsOf(bob)).toHaveLength(1);
});

it('checks a guess in the documented order, and charges no row for a refusal', async () => {
  const { ann, spectator } = await inRace();
  for (const [client, payload, code] of [
    [spectator, { round: 2, row: -1, word: 'zz' }, 'invalid'],
    [spectator, { round: 2, row: 1, word: 'zz' }, 'forbidden'],
    [ann, { round: 2, row: 1, word: 'zz' }, 'not-racing'],
    [ann, { round: 1, row: 1, word: 'zz' }, 'stale-row'],
    [ann, { round: 1, row: 0, word: 'zz' }, 'wrong-length'],
    [ann, { round: 1, row: 0, word: 'zzzzz' }, 'not-a-word'],
  ]) {
    expect(await client.send('guess', payload)).toEqual(refusal(code));
  }
  expect(await ann.guess(0, 'catch')).toEqual({ ok: true, marks: 'BGGGG' });
});

it('ends the round by itself at the time limit', async () => {
  const { server, ann, spectator } = await inRace({ timeLimitSeconds: 5 });
  server.clock.skip(4999);
  expect((await ann.guess(0, 'catch')).ok).toBe(true);
  server.clock.skip(1);
  expect((await spectator.phase('results')).players).toMatchObject([
    { status: 'failed' },
    { status: 'failed' },
  ]);
});

it('draws an answer when the host gave none, and scores against it', async () => {
  const { server, ann, bob } = await inRace({ words: [] });
  const { marks } = await ann.guess(0, 'crane');
  server.clock.skip(180_000);
  const { answer } = await bob.phase('results');
  expect(dictionary.answers(5)).toContain(answer);
  expect(marks).toBe(scoreGuess('crane', answer));
});

it('keeps rooms apart, even for one token', async () => {
  const { server, ann, bob } = await inRace();
  const other = await createTestRoom(server);
  const elsewhere = await connect(server.url, { ...ann.auth, code: other.code });
  await ann.guess(0, 'catch');
  await bob.until(() => rowsOf(bob).length > 0);
  await elsewhere.roundTrip();
  expect(rowsOf(elsewhere)).toEqual([]);
  expect(await elsewhere.send('start', { round: 1 })).toEqual(refusal('forbidden'));
});

it("keeps every client's patched view equal to a fresh room", async () => {
  const { server, room, ann, bob, spectator } = await inLobby();
  const clients = [ann, bob, spectator];
  async function expectAllCurrent() {
    const fresh = await room.watch();
    clients.push(fresh);
    for (const client of clients.filter(({ socket }) => socket.connected)) {
      await expect.poll(() => client.view).toEqual(fresh.all('room')[0]);
    }
  }

  const passing = await room.join('Passing');
  clients.push(await room.join('Cy'));
  await passing.send('leave');
  await expectAllCurrent();

  await startRace(server, ann, bob);
  await Promise.all([ann.guess(0, 'crane'), bob.guess(0, 'catch'), bob.guess(1, 'watch')]);
  clients.push(await room.join('Late'));
  await expectAllCurrent();

  ann.close();
  await bob.until(() => bob.sees(ann).presence === 'away');
  server.clock.skip(15_000);
  await bob.until(({ view }) => view.standInId);
  await expectAllCurrent();

  server.clock.skip(180_000);
  await bob.phase('results');
  clients.push(await room.join('Later'), await room.host());
  await bob.until(({ view }) => !view.standInId);
  await expectAllCurrent();
});
