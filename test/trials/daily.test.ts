import { nanoid } from 'nanoid';
import { expect, it } from 'vitest';
import { deNames } from '../../shared/languages/de/names.ts';
import { isGeneratedName } from '../../shared/languages/generated-names.ts';
import { addDays } from '../../shared/trials/dates.ts';
import { connect } from '../support/recording-client.ts';
import { refusal } from '../support/refusal.ts';
import { startRace } from '../support/test-room.ts';
import { startTestServer } from '../support/test-server.ts';
import { clockAt, DAY_MS, enter, get, HOUR_MS, MISSES, post, race, rivalsOf } from '../support/trials.ts';

const date = '2027-03-10';
const serve = (settings = {}) => startTestServer({ clock: clockAt(`${date}T12:00Z`), ...settings });
const attempt = (server, fields = {}) => enter(server, 'daily', { date, ...fields });
/** The word is drawn, so the first player finds it out by giving up. */
const answerOf = async (server, fields = {}) => (await race(server, await attempt(server, fields))).answer;

it('ranks everyone on one word by guesses and then time, under generated names, and tells no secret', async () => {
  const server = await serve();
  const answer = await answerOf(server);
  const players = [];
  for (const [misses, timeMs] of [
    [2, 1000],
    [1, 9000],
    [1, 5000],
  ]) {
    players.push(await attempt(server, { name: 'Typed Name' }));
    await race(server, players.at(-1), { answer, misses, timeMs });
  }
  const standings = await get(server, `daily/${date}`, players[1].token);
  expect(standings).toMatchObject({
    players: 4,
    solved: 3,
    solvedIn: [0, 2, 1],
    table: [
      { place: 1, guesses: 2, timeMs: 5000 },
      { place: 2, guesses: 2, timeMs: 9000, isYou: true },
      { place: 3, guesses: 3, timeMs: 1000 },
      { place: null, guesses: 0, timeMs: null },
    ],
    you: { place: 2, aheadOf: 2 },
  });
  expect(standings.table.every(({ name }) => isGeneratedName(name))).toBe(true);
  expect(JSON.stringify(standings)).not.toMatch(
    new RegExp(`:"${answer}"|${MISSES.join('|')}|[GYB]{5}|Typed`),
  );
  expect(server.warnings()).toEqual([]);
});

it('gives one attempt: the same room each time, for its owner alone, with no second round and no other rules', async () => {
  const server = await serve();
  const token = nanoid();
  const rooms = await Promise.all([1, 2, 3].map(() => post(server, 'daily', { token, date })));
  expect(new Set(rooms.map(({ code }) => code)).size).toBe(1);
  await expect(connect(server.url, { code: rooms[0].code, token: nanoid() })).rejects.toMatchObject({
    code: 'room-locked',
  });

  const player = await attempt(server, { token });
  expect(player.seat.trial).toEqual({ kind: 'daily', date, language: 'en' });
  expect(player.view).toMatchObject({ kind: 'daily', hostWordsLeft: 0 });
  expect(await player.send('configure', { settings: { generatedNames: false } })).toEqual(
    refusal('forbidden'),
  );
  await race(server, player);
  expect(await player.send('start', { round: 2 })).toEqual(refusal('cannot-start'));
  expect((await attempt(server, { token })).view.phase).toBe('results');
});

it('makes up the numbers with bots, then has the five latest recordings, also those made since the room was', async () => {
  const server = await serve();
  const early = await attempt(server);
  expect(rivalsOf(early).toSorted()).toEqual(['easy', 'hard', 'medium']);
  await race(server, await attempt(server), { misses: 1 });
  expect(rivalsOf(await attempt(server)).toSorted()).toEqual(['easy', 'medium', 'recording']);
  for (let count = 0; count < 5; count++) await race(server, await attempt(server), { misses: 2 });

  const { players } = await race(server, early);
  expect(players.filter(({ bot }) => bot).map(({ bot, words }) => [bot, words])).toEqual(
    Array(5).fill(['recording', MISSES.slice(0, 2)]),
  );
});

it("makes no challenge of the day's word", async () => {
  const server = await serve();
  const results = await race(server, await attempt(server));
  expect(results).toHaveProperty('answer');
  expect(results).not.toHaveProperty('challengeId');
});

it('shows strangers no recording with a rude guess', async () => {
  const server = await serve();
  const player = await attempt(server);
  await startRace(server, player);
  expect(await player.guess(0, 'bitch')).toMatchObject({ ok: true });
  await player.send('give-up', { round: 1 });
  expect(rivalsOf(await attempt(server))).not.toContain('recording');
});

it('takes a date only while it is that date somewhere on Earth', async () => {
  const server = await serve({ clock: clockAt('2027-03-10T09:59:59.999Z') });
  const isTaken = async (day) => 'code' in (await post(server, 'daily', { token: nanoid(), date: day }));
  const taken = () => Promise.all(['2027-03-09', '2027-03-10', '2027-03-11'].map(isTaken));
  expect(await taken()).toEqual([true, true, false]);
  server.clock.skip(1);
  expect(await taken()).toEqual([true, true, true]);
  server.clock.skip(2 * HOUR_MS);
  expect(await taken()).toEqual([false, true, true]);
  for (const bad of [{ date: '2027-02-30' }, { date: '2027-3-10' }, { date: 5 }, { date, language: 'xx' }])
    expect(await post(server, 'daily', { token: nanoid(), ...bad })).toEqual(refusal('invalid'));
  expect(await get(server, 'daily/today')).toEqual(refusal('invalid'));
  expect(await get(server, 'daily/2030-01-01')).toMatchObject({ players: 0, table: [] });
});

it('counts an attempt that runs past the end of its date, and starts none after it', async () => {
  const server = await serve({ clock: clockAt('2027-03-11T11:59Z') });
  const answer = await answerOf(server);
  const [inTime, tooLate] = [await attempt(server), await attempt(server)];
  await race(server, inTime, { answer, timeMs: 120_000 });
  expect(await tooLate.send('start', { round: 1 })).toEqual(refusal('cannot-start'));
  expect(await get(server, `daily/${date}`)).toMatchObject({ players: 2, solved: 1 });

  server.clock.skip(4 * HOUR_MS);
  await server.close();
  const later = await startTestServer({ clock: server.clock, dataDir: server.dataDir });
  later.clock.skip(2 * HOUR_MS);
  await expect(connect(later.url, inTime.auth)).rejects.toMatchObject({ code: 'room-not-found' });
  expect(await get(later, `daily/${date}`, inTime.token)).toMatchObject({ you: { place: 1 } });
  later.clock.skip(30 * DAY_MS);
  expect(await get(later, `daily/${date}`)).toEqual(refusal('not-found'));
});

it('waits for someone who is away, and counts them once their time is up, even if they never return', async () => {
  const server = await serve();
  const player = await attempt(server);
  await startRace(server, player);
  await player.guess(0, MISSES[0]);
  const spectator = await connect(server.url, { watchCode: player.seat.watchCode });
  player.close();
  await spectator.until(() => spectator.sees(player).presence === 'away');
  server.clock.skip(899_000);
  expect(await get(server, `daily/${date}`, player.token)).toMatchObject({ players: 0, isRacing: true });

  await server.close();
  server.clock.skip(1000);
  const later = await startTestServer({ clock: server.clock, dataDir: server.dataDir });
  expect(await get(later, `daily/${date}`)).toMatchObject({ players: 1, solved: 0, table: [{ guesses: 1 }] });
});

it('names an abandoned attempt in the language of its word, once its room has expired', async () => {
  const server = await serve();
  await startRace(server, await attempt(server, { language: 'de' }));
  await server.close();
  server.clock.skip(3 * DAY_MS);
  const later = await startTestServer({ clock: server.clock, dataDir: server.dataDir });
  // Making a room clears away the expired ones.
  await enter(later, 'rooms');
  const { table } = await get(later, `daily/${date}?language=de`);
  expect(table).toMatchObject([{ place: null, guesses: 0 }]);
  expect(
    Object.values(deNames.animals).flatMap((animal) =>
      deNames.adjectives.map((one) => deNames.join(one, animal)),
    ),
  ).toContain(table[0].name);
});

it('draws no word twice in a year', async () => {
  const server = await serve({ limits: { attemptsPerMinute: 1e6 } });
  const answers = new Set();
  for (let day = 0; day < 367; day++) {
    const player = await attempt(server, { date: addDays(date, day) });
    await player.send('start', { round: 1 });
    await player.send('end-round', { round: 1 });
    answers.add((await player.phase('results')).answer);
    player.close();
    server.clock.skip(DAY_MS);
  }
  expect(answers.size).toBe(367);
}, 180_000);

it('lets a school of 300 enter together, and one address add 600 in all', async () => {
  const server = await serve({ trustProxy: '1' });
  const from = (address, token = nanoid()) =>
    post(server, 'daily', { token, date }, { 'X-Forwarded-For': address });
  const tokens = Array.from({ length: 600 }, () => nanoid());
  for (const group of [tokens.slice(0, 300), tokens.slice(300)])
    expect(
      (await Promise.all(group.map((token) => from('192.0.2.1', token)))).filter(({ code }) => !code),
    ).toEqual([]);
  expect(await from('192.0.2.1')).toEqual(refusal('rate-limited'));
  expect(await from('192.0.2.1', tokens[0])).toHaveProperty('code');
  expect(await from('192.0.2.2')).toHaveProperty('code');
}, 180_000);

it('limits attempts and reads of tables from an address', async () => {
  const server = await serve({ limits: { attemptsPerMinute: 1, tableReadsPerMinute: 1 } });
  await attempt(server);
  await get(server, `daily/${date}`);
  expect(await post(server, 'play-now', { token: nanoid() })).toEqual(refusal('rate-limited'));
  expect(await get(server, 'tv')).toEqual(refusal('rate-limited'));
});
