import { nanoid } from 'nanoid';
import { describe, expect, it } from 'vitest';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { isGeneratedName } from '../../shared/languages/generated-names.ts';
import { connect } from '../support/recording-client.ts';
import { refusal } from '../support/refusal.ts';
import { startRace } from '../support/test-room.ts';
import { startTestServer } from '../support/test-server.ts';
import {
  clockAt,
  DAY_MS,
  enter,
  get,
  HOUR_MS,
  linesOf,
  MISSES,
  post,
  race,
  rivalsOf,
} from '../support/trials.ts';

const WORDS = ['fjord', 'glyph', 'nymph'];
const tokenOf = (name) => `the-token-of-${name}-in-a-league`;
const token = tokenOf('Owner');

async function league(time = '2027-03-10T12:00Z', choices = {}) {
  const server = await startTestServer({ clock: clockAt(time) });
  const { code } = await post(server, 'leagues', {
    token,
    title: 'Family',
    settings: { words: WORDS },
    ...choices,
  });
  const path = `leagues/${code}`;
  const attempt = (name) => enter(server, path, { token: tokenOf(name), name });
  return {
    server,
    code,
    path,
    attempt,
    play: async (name, how) => race(server, await attempt(name), how),
    view: (name) => get(server, path, name && tokenOf(name)),
    act: (action, body = {}) => post(server, `${path}/${action}`, { token, ...body }),
  };
}

const seasonOf = ({ season }) => season.map(({ name, points, played }) => [name, points, played]);

it("shows a day's word and letters to a member who has finished, and to all once the day is over", async () => {
  const { server, attempt, play, view } = await league();
  const cy = await attempt('Cy');
  await play('Ann', { answer: 'fjord', misses: 1, timeMs: 9000 });
  await play('Bob', { answer: 'fjord', timeMs: 4000 });
  await startRace(server, cy);
  expect(rivalsOf(cy)).toEqual(['recording', 'recording']);
  const early = JSON.stringify([await view(), await view('Cy'), await view('Owner'), cy.frames]);
  expect(early).not.toMatch(new RegExp([...WORDS, ...MISSES].join('|')));
  expect(await view()).toMatchObject({
    title: 'Family',
    date: '2027-03-10',
    waiting: ['Cy'],
    revealed: [],
    hostWordsLeft: 2,
  });

  const boards = [
    { name: 'Bob', place: 1, guesses: [{ word: 'fjord', marks: 'GGGGG' }] },
    { name: 'Ann', place: 2, guesses: [{ word: 'xylyl', marks: 'BBBBB' }, { word: 'fjord' }] },
  ];
  expect((await view('Ann')).revealed).toMatchObject([{ answer: 'fjord', boards }]);
  await race(server, cy);
  server.clock.skip(12 * HOUR_MS);
  const next = await view();
  expect(next).toMatchObject({
    date: '2027-03-11',
    today: { players: 0 },
    revealed: [{ date: '2027-03-10', answer: 'fjord' }],
  });
  expect(seasonOf(next)).toEqual([
    ['Bob', 3, 1],
    ['Ann', 2, 1],
    ['Cy', 0, 1],
  ]);
  expect(JSON.stringify(next)).not.toMatch(/glyph|nymph/);
  expect((await play('Ann', { answer: 'glyph' })).hostWord).toBe(true);
  expect(server.warnings()).toEqual([]);
});

it('keeps the word and the month open for an attempt that spans midnight, and starts none after it', async () => {
  const { server, attempt, play, view } = await league('2027-03-31T21:59Z', { timeZone: 'europe/paris' });
  await play('Ann', { answer: 'fjord', timeMs: 1000 });
  const [bob, cy] = [await attempt('Bob'), await attempt('Cy')];
  await startRace(server, bob);
  server.clock.skip(60_000);
  expect(await view()).toMatchObject({
    timeZone: 'Europe/Paris',
    date: '2027-04-01',
    revealed: [],
    winners: [],
  });
  expect(await cy.send('start', { round: 1 })).toEqual(refusal('cannot-start'));

  await race(server, bob, { answer: 'fjord' });
  const after = await view();
  expect(after).toMatchObject({
    revealed: [{ answer: 'fjord' }],
    winners: [{ month: '2027-03', names: ['Ann'], points: 2 }],
  });
  expect(seasonOf(after)).toEqual([
    ['Ann', 0, 0],
    ['Bob', 0, 0],
    ['Cy', 0, 0],
  ]);
});

it.each([
  ['23', '2027-03-14T05:00Z', 23],
  ['25', '2027-11-07T04:00Z', 25],
])(
  'has one word for a day of %s hours, and counts an attempt that spans the change',
  async (_, midnight, hours) => {
    const { server, attempt, view } = await league(midnight, { timeZone: 'America/New_York' });
    const { endsAt, date } = await view();
    expect(endsAt).toBe(Date.parse(midnight) + hours * HOUR_MS);
    server.clock.skip(2 * HOUR_MS - 30_000);
    const ann = await attempt('Ann');
    await race(server, ann, { answer: 'fjord', timeMs: 60_000 });
    server.clock.skip(endsAt - server.clock.now() - 1);
    expect((await attempt('Ann')).seat.code).toBe(ann.seat.code);
    expect(await view()).toMatchObject({ date, today: { table: [{ timeMs: 60_000 }] } });
    server.clock.skip(1);
    expect((await attempt('Ann')).seat.code).not.toBe(ann.seat.code);
  },
);

it('starts no race that would begin after midnight, when the day may already have been scored', async () => {
  const { server, attempt } = await league('2027-03-10T23:59Z');
  const [ann, bob] = [await attempt('Ann'), await attempt('Bob')];
  server.clock.skip(60_000 - COUNTDOWN_MS - 1);
  expect(await ann.send('start', { round: 1 })).toEqual({ ok: true });
  server.clock.skip(1);
  expect(await bob.send('start', { round: 1 })).toEqual(refusal('cannot-start'));
});

it('counts an attempt that was abandoned, though its room has expired before anyone looks', async () => {
  const { server, path, attempt, play } = await league();
  await play('Ann', { answer: 'fjord' });
  await startRace(server, await attempt('Bob'));
  await server.close();
  server.clock.skip(3 * DAY_MS);
  const later = await startTestServer({ clock: server.clock, dataDir: server.dataDir });
  // Making a room clears away the expired ones.
  await enter(later, 'rooms');
  expect(seasonOf(await get(later, path))).toEqual([
    ['Ann', 2, 1],
    ['Bob', 0, 1],
  ]);
});

it('does not show the word to a member who sits out, and so would have no line', async () => {
  const { attempt, play } = await league();
  await play('Ann', { answer: 'fjord' });
  const bob = await attempt('Bob');
  await bob.send('sit-out', { sitsOut: true });
  expect(await bob.send('start', { round: 1 })).toEqual(refusal('cannot-start'));
});

describe("with a room's other settings", () => {
  it('shows letters under peek only to a member who has solved, and to no spectator', async () => {
    const { server, attempt, play } = await league(undefined, { settings: { words: WORDS, peek: true } });
    await play('Ann', { answer: 'fjord', misses: 1, timeMs: 5000 });
    const [bob, cat] = [await attempt('Bob'), await attempt('Cat')];
    const spectator = await connect(server.url, { watchCode: bob.seat.watchCode });
    await startRace(server, bob);
    server.clock.skip(10_000);
    await bob.until(({ view }) => view.players.some(({ status }) => status === 'solved'));
    await spectator.roundTrip();
    expect([...bob.frames, ...spectator.frames].join()).not.toMatch(new RegExp(`fjord|${MISSES[0]}`));

    await bob.guess(0, 'fjord');
    expect(await bob.event('letters')).toMatchObject({ answer: 'fjord' });
    await race(server, cat);
    await Promise.all([cat.roundTrip(), spectator.roundTrip()]);
    expect([...cat.all('letters'), ...spectator.all('letters')]).toEqual([]);
  });

  it.each([
    { teams: 2, rounds: 3, lastCallSeconds: 5, bots: ['hard'] },
    { format: 'knockout', cutPercent: 50, blind: true, bots: ['easy'] },
  ])('races a day as one round that only members score in, and the live room with %j', async (rules) => {
    const { server, play, view, path } = await league(undefined, { settings: { words: WORDS, ...rules } });
    await play('Ann', { answer: 'fjord' });
    expect(await play('Bob', { answer: 'fjord', timeMs: 100_000 })).toMatchObject({
      settings: { teams: 0, rounds: 1, format: 'points', cutPercent: 0, lastCallSeconds: 0 },
    });
    expect(seasonOf(await view())).toEqual([
      ['Ann', 2, 1],
      ['Bob', 1, 1],
    ]);
    expect((await enter(server, `${path}/live-room`, { token })).view.settings).toMatchObject(rules);
  });
});

describe('the owner', () => {
  it('removes a member, which moves nobody, and can undo it', async () => {
    const { server, path, play, view, act } = await league();
    await play('Ann', { answer: 'fjord' });
    await play('Bob', { answer: 'fjord', timeMs: 1000 });
    const memberId = (await view('Owner')).members[0].id;
    expect(await view('Bob')).not.toHaveProperty('members');
    expect(await act('remove', { memberId, token: tokenOf('Bob') })).toEqual(refusal('forbidden'));
    await act('remove', { memberId });
    expect(linesOf((await view()).today)).toEqual([['Bob', 2, 1, 1000]]);
    expect(JSON.stringify(await view('Bob'))).not.toContain('Ann');
    expect(await post(server, path, { token: tokenOf('Ann') })).toEqual(refusal('removed'));
    await act('remove', { memberId, isRemoved: false });
    expect(seasonOf(await view())).toEqual([
      ['Ann', 2, 1],
      ['Bob', 1, 1],
    ]);
  });

  it("keeps a removed member out of the others' races, and out of an attempt that they had opened", async () => {
    const { server, attempt, play, view, act } = await league();
    await play('Ann', { answer: 'fjord' });
    await play('Bob', { answer: 'fjord' });
    const cy = await attempt('Cy');
    for (const { id, name } of (await view('Owner')).members)
      if (name !== 'Bob') await act('remove', { memberId: id });
    await act('', { token: tokenOf('Bob'), name: 'Robert' });
    expect(await cy.send('start', { round: 1 })).toEqual(refusal('removed'));
    const { players } = await race(server, await attempt('Di'));
    expect(players.map(({ name }) => name).toSorted()).toEqual(['Di', 'Robert']);
  });

  it('can remove someone who has raced and left, whose line is still on show', async () => {
    const { attempt, play, view, act } = await league();
    await play('Ann', { answer: 'fjord' });
    await attempt('Bob');
    for (const name of ['Ann', 'Bob']) await act('leave', { token: tokenOf(name) });
    const { members } = await view('Owner');
    expect(members).toMatchObject([{ name: 'Ann' }]);
    await act('remove', { memberId: members[0].id });
    expect((await view()).today.table).toEqual([]);
  });

  it('turns on generated names, which at once replace every typed one', async () => {
    const { server, attempt, play, view, act } = await league('2027-03-31T12:00Z');
    await play('Annabel', { answer: 'fjord' });
    server.clock.skip(DAY_MS);
    await play('Roberto', { answer: 'glyph' });
    await act('configure', { settings: { generatedNames: true } });
    const renamed = await view('Owner');
    const names = renamed.members.map(({ name }) => name);
    expect(names.map(isGeneratedName)).toEqual([true, true]);
    expect(renamed.winners[0].names).toEqual([names[0]]);
    await act('configure', { settings: { generatedNames: true } });
    const annabel = await attempt('Annabel');
    expect(annabel.view.players.map(({ name }) => name).toSorted()).toEqual(names.toSorted());
    expect(JSON.stringify([renamed, await view('Roberto')])).not.toMatch(/Annabel|Roberto/);
  });

  it('changes the link once however often it is asked, and only members get in by the old one', async () => {
    const { server, code, path, attempt, view, act } = await league();
    await attempt('Ann');
    const changed = await act('change-code');
    expect(changed.code).not.toBe(code);
    expect(await act('change-code')).toEqual(changed);
    expect([await view(), await post(server, path, { token: nanoid() })]).toEqual(
      Array(2).fill(refusal('room-not-found')),
    );
    expect(await view('Ann')).toMatchObject(changed);
    expect(await get(server, `leagues/${changed.code.toLowerCase()}`)).toMatchObject({ title: 'Family' });
  });

  it('changes the rules from the next word on', async () => {
    const { server, attempt, act } = await league();
    await attempt('Ann');
    await act('configure', { settings: { words: [], wordLength: 6, timeLimitSeconds: 0 } });
    expect((await attempt('Bob')).view).toMatchObject({ wordLength: 5, settings: { timeLimitSeconds: 180 } });
    server.clock.skip(DAY_MS);
    const { answer, hostWord, settings } = await race(server, await attempt('Bob'));
    expect([answer.length, hostWord, settings.timeLimitSeconds]).toEqual([6, false, 3600]);
  });
});

it("opens one live room for its members, without the owner's words", async () => {
  const { server, attempt, act, view } = await league();
  await attempt('Ann');
  expect(await act('live-room', { token: nanoid() })).toEqual(refusal('forbidden'));
  const room = await act('live-room', { token: tokenOf('Ann') });
  expect(await act('live-room')).toEqual(room);
  expect((await view()).liveRoomAt).toBe(server.clock.now());
  const ann = await connect(server.url, { code: room.code, token: tokenOf('Ann') });
  expect(ann.view).toMatchObject({ kind: 'private', hostId: ann.id, hostWordsLeft: 0 });
  await ann.send('lock', { isLocked: true });
  expect((await act('live-room')).code).not.toBe(room.code);
});

it('counts a new live room among the rooms that an address may make', async () => {
  const server = await startTestServer({ limits: { roomsPerMinute: 2 } });
  const { code } = await post(server, 'leagues', { token, title: 'Family' });
  const path = `leagues/${code}/live-room`;
  await post(server, path, { token });
  const owner = await enter(server, path, { token });
  await owner.send('lock', { isLocked: true });
  expect(await post(server, path, { token })).toEqual(refusal('rate-limited'));
});

it('has up to 200 members, with names of their own, and a place for someone new when one leaves', async () => {
  const { server, path, view, act } = await league();
  const join = (index, name = 'Sam') => post(server, path, { token: tokenOf(index), name });
  expect(await join(0, 'fuck')).toEqual(refusal('name-refused'));
  await Promise.all(Array.from({ length: 200 }, (_, index) => join(index)));
  expect(new Set((await view()).waiting).size).toBe(200);
  expect(await join(200)).toEqual(refusal('room-full'));
  await join(7, 'Seven');
  expect((await view('7')).you.name).toBe('Seven');
  await act('leave', { token: tokenOf(7) });
  expect(await join(200)).toHaveProperty('code');
}, 180_000);

it('lasts 90 days from its last use, with the points of its last day', async () => {
  const { server, play, view } = await league();
  await play('Ann', { answer: 'fjord' });
  for (let visit = 0; visit < 2; visit++) {
    server.clock.skip(90 * DAY_MS);
    expect(await view()).toMatchObject({ winners: [{ names: ['Ann'] }], revealed: [{ answer: 'fjord' }] });
  }
  server.clock.skip(92 * DAY_MS);
  expect(await view()).toEqual(refusal('room-not-found'));
});

it('refuses a bad title, zone or setting, and needs the password of a server that has one', async () => {
  const server = await startTestServer({ createPassword: 'open sesame' });
  const create = (fields) =>
    post(server, 'leagues', { token, title: 'Ours', password: 'open sesame', ...fields });
  for (const bad of [
    { title: ' ' },
    { title: 'x'.repeat(41) },
    { timeZone: 'Mars/Base' },
    { timeZone: '+01:00' },
    { settings: { rounds: 0 } },
    { settings: { teams: 2, format: 'knockout' } },
  ])
    expect(await create(bad)).toEqual(refusal('invalid'));
  expect(await create({ password: undefined })).toEqual(refusal('forbidden'));
  const { code } = await create({});
  expect(await get(server, `leagues/${code}`)).toMatchObject({ timeZone: 'UTC' });
  expect((await fetch(`${server.url}/l/${code}).`)).url).toBe(`${server.url}/l/${code}`);
  expect((await fetch(`${server.url}/l/BCDFGHBCDF`)).status).toBe(404);
});
