import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, it } from 'vitest';
import { SkippingClock } from '../../scripts/skipping-clock.ts';
import { RACED_LIFE_MS } from '../../server/game/kinds/lives.ts';
import { decodeEntry, decodeOutcome } from '../../server/store/upgrades/codec.ts';
import { entrySchema } from '../../server/store/upgrades/format-2.ts';
import { evolve, newRoom } from '../../server/game/evolve.ts';
import { connect } from '../support/recording-client.ts';
import { attemptAt, replayOf } from '../support/shared-links.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { describeWithRedis, startTestRedis } from '../support/test-redis.ts';
import { startTestServer } from '../support/test-server.ts';
import { clockAt, enter, get, post, race } from '../support/trials.ts';

// People have data like this on their disks. When a test here fails, change the code and never the fixture.

const FIXTURES = new URL('../fixtures/', import.meta.url);
const FORMATS = readdirSync(FIXTURES).filter((name) => name.startsWith('format-'));

const fixture = (format, name) => new URL(`${format}/${name}`, FIXTURES);
const read = (format, name) => JSON.parse(readFileSync(fixture(format, `${name}.json`), 'utf8'));

const ANSWERS = { 'every-event': 'hello', snapshot: 'hello', challenge: 'crane', rematch: 'ecole' };
const roomsOf = (format) =>
  Object.keys(ANSWERS).filter((name) => existsSync(fixture(format, `${name}.json`)));

function clockOfThen(format) {
  const clock = new SkippingClock();
  clock.skip(read(format, 'snapshot').now - clock.now());
  return clock;
}

function serveFile(format) {
  const dataDir = tempFolder();
  copyFileSync(fixture(format, 'wordrace.db'), join(dataDir, 'wordrace.db'));
  return startTestServer({ dataDir, clock: clockOfThen(format) });
}

/** The keys are spelt out here, because their names are part of the format. */
async function redisWith({ log, records, doors }) {
  const { url, call } = await startTestRedis();
  for (const { id, version, data } of log)
    await call('XADD', `wordrace:{${id}}:log`, `${version}-0`, 'data', data);
  for (const { id, round, data } of records) await call('HSET', `wordrace:{${id}}:records`, round, data);
  for (const { id, door } of doors) await call('SET', `wordrace:door:${door}`, id, 'PX', RACED_LIFE_MS);
  return url;
}

async function serveRedis(format) {
  const rows = { log: [], records: [], doors: [] };
  for (const { address, entries, records } of roomsOf(format).map((name) => read(format, name))) {
    const { id, code, retiredCodes, watchCode, shareCode } = address;
    const doors = [...[code, ...retiredCodes].map((one) => `r:${one}`), `w:${watchCode}`, `s:${shareCode}`];
    rows.log.push(...entries.map((entry) => ({ id, ...entry })));
    rows.records.push(...records.map((record) => ({ id, ...record })));
    rows.doors.push(...doors.map((door) => ({ id, door })));
  }
  return startTestServer({ redisUrl: await redisWith(rows), clock: clockOfThen(format) });
}

/** Both stores hold the same text under the same names. */
function rowsOfFile(dataDir) {
  const db = new Database(join(dataDir, 'wordrace.db'));
  const all = (rest) => db.prepare(`SELECT room_id AS id, * FROM ${rest}`).all();
  const rows = { log: all('log ORDER BY version'), records: all('records'), doors: all('doors') };
  db.close();
  return rows;
}

function opens(format, serve) {
  it.each(roomsOf(format))('shows the room "%s" as it was, and races on', async (name) => {
    const { address, hostToken, view } = read(format, name);
    const server = await serve(format);
    const spectator = await connect(server.url, { watchCode: address.watchCode });
    expect(spectator.view).toMatchObject(view);

    const ann = await connect(server.url, { code: address.code, token: hostToken });
    expect(ann.seat).toMatchObject({ playerId: 'ann', guesses: [{ word: 'jumpy' }] });
    expect(await ann.guess(1, ANSWERS[name])).toEqual({ ok: true, marks: 'GGGGG' });
    server.clock.skip(view.endsAt - server.clock.now());
    const { answer, players } = await spectator.event('room', ({ phase }) => phase === 'results');
    expect(answer).toBe(ANSWERS[name]);
    expect(players.find(({ id }) => id === 'ann')).toMatchObject({ place: 1 });
    expect(players.find(({ bot }) => bot).words).not.toEqual([]);
    expect(server.warnings()).toEqual([]);
  });

  it('lets a challenge go on as an ordinary room', async () => {
    const { address, hostToken } = read(format, 'challenge');
    const ann = await connect((await serve(format)).url, { code: address.code, token: hostToken });
    await ann.guess(1, ANSWERS.challenge);
    expect(await ann.phase('results')).toMatchObject({ isChallenge: true });
    await ann.send('start', { round: 2 });
    expect(await ann.phase('countdown')).toMatchObject({ isChallenge: false, players: [{ id: 'ann' }] });
  });

  it('opens its replay and challenge links', async () => {
    const { replayId, challengeId, replay } = read(format, 'links');
    const server = await serve(format);
    expect(await replayOf(server, replayId)).toMatchObject({ status: 200, body: replay });
    const { view } = await attemptAt(server, challengeId);
    expect(view.settings).toMatchObject({ hardMode: 'hard', blind: true });
    expect(view.players.map(({ name }) => name)).toEqual(['ann', 'bob', 'Hard Bot', 'Zed']);
  });
}

/** A snapshot of format 1 has its seats in order but not numbered, and nothing of a removed player's seat. */
const asFormat1Knew = (room) => ({
  ...room,
  nextOrder: null,
  seats: room.seats.map((seat) => ({ ...seat, order: null })),
  removed: room.removed.map(({ id, tokenHash }) => ({ id, tokenHash })),
});

describe.each(FORMATS)('%s', (format) => {
  describe('in wordrace.db', () => opens(format, serveFile));
  describeWithRedis('in Redis', () => opens(format, serveRedis));

  it('gives the same room and outcome from its events as from its snapshots and records', () => {
    const { entries, records } = read(format, 'every-event');
    const [{ created }, ...rest] = entries.map(({ data }) => decodeEntry(data));
    let room = newRoom(created);
    const outcomes = [];
    for (const { events, snapshot } of rest) {
      room = events.reduce(evolve, room);
      if (!snapshot) continue;
      const comparable = format === 'format-1' ? asFormat1Knew : (whole) => whole;
      expect(comparable(snapshot)).toEqual(comparable(room));
      outcomes.push(room.round);
    }
    // Format 1 kept no record of a last call.
    expect(outcomes).toMatchObject(records.map(({ data }) => ({ ...decodeOutcome(data), isLastCall: true })));
    expect(outcomes).toHaveLength(1);
  });
});

describe.each(FORMATS.filter((format) => format !== 'format-1'))('%s', (format) => {
  function opensTrials(storeOf) {
    it('opens its trials, leagues and public rooms', async () => {
      const { now, token, replies, publicRoom, underWay } = read(format, 'trials');
      const dataDir = tempFolder();
      copyFileSync(fixture(format, 'trials.db'), join(dataDir, 'wordrace.db'));
      const clock = clockAt(new Date(now).toISOString());
      const server = await startTestServer({ ...(await storeOf(dataDir)), clock });
      expect(Object.keys(replies)).toHaveLength(4);
      for (const [path, reply] of Object.entries(replies))
        expect(await get(server, path, token)).toMatchObject(reply);
      expect(await post(server, 'play-now', { token })).toEqual(publicRoom);

      const bob = await enter(server, 'daily', underWay);
      expect(bob.seat.guesses).toMatchObject([{ word: 'xylyl' }]);
      await race(server, bob);
      expect(await get(server, `daily/${underWay.date}`)).toMatchObject({ players: 2 });
    });
  }

  describe('in wordrace.db', () => opensTrials((dataDir) => ({ dataDir })));
  describeWithRedis('in Redis', () =>
    opensTrials(async (dataDir) => ({ redisUrl: await redisWith(rowsOfFile(dataDir)) })),
  );
});

it('has every kind of event of format 1 in one log, and a log that starts at a snapshot', () => {
  const entriesOf = (name) => read('format-1', name).entries.map(({ data }) => JSON.parse(data));
  const types = entriesOf('every-event').flatMap(({ created, events = [created] }) =>
    events.map(({ type }) => type),
  );
  const kinds = `created countdown-began race-began entered guessed gave-up last-call round-ended hold-changed
    match-ended seated bot-seated bot-dropped renamed sit-out-changed left seat-released removed stand-in-changed
    host-changed configured lock-changed table-reset code-changed`;
  expect(new Set(types)).toEqual(new Set(kinds.split(/\s+/)));
  expect(entriesOf('snapshot')[0]).toHaveProperty('snapshot');
});

it('has every kind of event of format 2, and a snapshot in mid-round', () => {
  const entries = roomsOf('format-2').flatMap((name) =>
    read('format-2', name).entries.map(({ data }) => JSON.parse(data)),
  );
  const types = entries.flatMap(({ events }) => events.map(({ type }) => type));
  const kinds = entrySchema.entries.events.item.options.map((event) => event.entries.type.literal);
  expect(new Set(types)).toEqual(new Set(kinds));
  expect(entries.some(({ snapshot }) => snapshot?.liveRound)).toBe(true);
});
