import { nanoid } from 'nanoid';
import { describe, expect, it } from 'vitest';
import { DROP_GRACE_MS } from '../../server/game/seats/absence.ts';
import { isGeneratedName } from '../../shared/languages/generated-names.ts';
import { MAX_CLUE_LENGTH } from '../../shared/protocol/settings.ts';
import { connect } from '../support/recording-client.ts';
import { refusal } from '../support/refusal.ts';
import { createTestRoom, inLobby, inRace, startRace } from '../support/test-room.ts';
import { startTestServer } from '../support/test-server.ts';
import { clockAt, DAY_MS, enter, get, post, race } from '../support/trials.ts';

const NAMES = ['Quentin', 'Xiomara', 'Zbigniew', 'Yevgenia'];
const namesIn = (...things) => NAMES.filter((name) => JSON.stringify(things).includes(name));

describe('a host’s words', () => {
  it('show each clue from its countdown and no sooner, take any letters where there is no list, and rest the bots', async () => {
    const words = [
      { word: 'ice', clue: ' Frozen\nwater ' },
      { word: 'evaporation', clue: 'Puddles do it' },
      'watch',
    ];
    const { server, ann, spectator } = await inLobby({ words, bots: ['hard'] });
    expect(spectator.view.clue).toBeNull();
    await startRace(server, ann, spectator);
    expect(await spectator.event('room', ({ phase }) => phase === 'countdown')).toMatchObject({
      clue: 'Frozen water',
      wordLength: 3,
    });
    expect(await ann.guess(0, 'zzi')).toEqual({ ok: true, marks: 'BBY' });
    expect(await ann.guess(1, 'a1c')).toEqual(refusal('not-a-word'));
    await ann.send('end-round', { round: 1 });
    const results = await spectator.phase('results');
    expect(results).toMatchObject({ answer: 'ice', definition: 'Frozen water' });
    expect(results.players.find(({ bot }) => bot)).toMatchObject({ status: 'waiting', rows: [] });
    expect(spectator.frames.join()).not.toContain('Puddles');

    await startRace(server, ann);
    expect(await ann.guess(0, 'evaporashun')).toEqual({ ok: true, marks: 'GGGGGGGBBBG' });
    await ann.send('end-round', { round: 2 });
    await startRace(server, ann);
    expect([ann.view.clue, await ann.guess(0, 'wotch')]).toEqual([null, refusal('not-a-word')]);
    expect(ann.view.players.find(({ bot }) => bot).status).toBe('playing');
  });

  it('take any letters but a slur under anyLetters, and so does their challenge', async () => {
    const { server, ann } = await inRace({ words: [{ word: 'watch', clue: 'Tick' }], anyLetters: true });
    expect(await ann.guess(0, 'wotch')).toEqual({ ok: true, marks: 'GBGGG' });
    expect(await ann.guess(1, 'kikes')).toEqual(refusal('not-a-word'));
    await ann.send('end-round', { round: 1 });
    const challenger = await enter(server, `challenges/${(await ann.phase('results')).challengeId}`);
    await startRace(server, challenger);
    expect([challenger.view.clue, (await challenger.guess(0, 'wotch')).ok]).toEqual(['Tick', true]);
  });

  it('fit 500 with the longest clues, over HTTP and a socket', async () => {
    const words = Array(500).fill({ word: 'üüüüüüüüüüüü', clue: '語'.repeat(MAX_CLUE_LENGTH) });
    const { ann } = await inLobby({ words, language: 'de' });
    expect(await ann.send('configure', { settings: { words: words.with(0, 'eis') } })).toEqual({ ok: true });
    const tooLong = [{ word: 'eis', clue: 'x'.repeat(MAX_CLUE_LENGTH + 1) }];
    expect((await ann.send('configure', { settings: { words: tooLong } })).error.params.field).toBe(
      'settings.words.0.clue',
    );
  });
});

it('reports no word that nobody played, and judges a practised word by its latest race', async () => {
  const { server, ann, bob } = await inLobby({ words: ['watch', 'fjord', 'glyph'] });
  await startRace(server, ann, bob);
  await ann.guess(0, 'watch');
  await ann.send('end-round', { round: 1 });
  await startRace(server, ann, bob);
  await bob.send('give-up', { round: 2 });
  await ann.send('end-round', { round: 2 });
  await ann.send('start', { round: 3 });
  await ann.send('end-match', { round: 3 });
  await ann.send('configure', { settings: { words: ['watch'] } });
  await startRace(server, ann, bob);
  for (const pupil of [ann, bob]) await pupil.guess(0, 'watch');

  const { report } = await ann.send('report');
  expect(report.words.map(({ label, spelling, solved }) => [label, spelling, solved])).toEqual([
    ['1', 'watch', 1],
    ['2', 'fjord', 0],
    ['4', 'watch', 2],
  ]);
  expect(report.hardest).toEqual([1]);
});

it('keeps a pause through a restart', async () => {
  const { server, ann } = await inRace();
  await ann.send('pause', { round: 1, isPaused: true });
  await server.close();
  server.clock.skip(DAY_MS);
  const again = await startTestServer({ dataDir: server.dataDir, clock: server.clock });
  const back = await connect(again.url, ann.auth);
  expect(back.view).toMatchObject({ phase: 'racing', isPaused: true });
  await back.send('pause', { round: 1, isPaused: false });
  await back.guess(0, 'watch');
  await back.until(() => back.sees(back).status === 'solved');
  expect(back.sees(back).timeMs).toBeLessThan(60_000);
});

describe('private names', () => {
  it('reach the host’s report, and nothing else', async () => {
    const server = await startTestServer();
    const room = await createTestRoom(server, { words: ['watch', 'fjord', 'glyph'] });
    const host = await room.host('Teacher');
    await host.send('sit-out', { sitsOut: true });
    const early = await room.join('Quentin');
    await host.send('configure', { settings: { privateNames: true } });
    const [second, third] = [await room.join('Xiomara'), await room.join('Typo')];
    await third.send('rename', { name: 'Zbigniew' });
    const spectator = await room.watch();

    await startRace(server, host, early, second, third);
    for (const pupil of [early, second, third]) await pupil.guess(0, 'catch');
    for (const pupil of [early, second]) await pupil.guess(1, 'watch');
    await host.send('end-round', { round: 1 });
    await startRace(server, host, early, second, third);
    await early.guess(0, 'fjord');
    await host.send('end-round', { round: 2 });
    const { challengeId, match } = await spectator.until(
      ({ view }) => view.round === 2 && view.answer && view,
    );
    await startRace(server, host, early);
    await early.guess(0, 'nymph');

    expect(await second.send('report')).toEqual(refusal('forbidden'));
    expect(await spectator.send('report')).toEqual(refusal('forbidden'));
    const challenger = await enter(server, `challenges/${challengeId}`, { name: 'Yevgenia' });
    const csv = await (await fetch(`${server.url}/w/${room.watchCode}/results.csv`)).text();
    const shared = [
      await get(server, `replays/${match.replayId}/1`),
      await get(server, `challenges/${challengeId}`),
    ];
    const frames = [second, third, spectator, challenger].map((client) => client.frames);
    expect(namesIn(frames, csv, shared, server.logs)).toEqual([]);

    const { report } = await host.send('report');
    expect(report.pupils.map(({ typedName, needsHelp }) => [typedName, needsHelp])).toEqual([
      ['Quentin', false],
      ['Xiomara', false],
      ['Zbigniew', true],
    ]);
    expect(report.pupils[1]).toMatchObject({
      name: spectator.sees(second).name,
      results: [
        { guesses: 2, timeMs: expect.any(Number) },
        { guesses: 0, timeMs: null },
      ],
    });
    expect(report.words).toMatchObject([
      {
        spelling: 'watch',
        players: 3,
        solved: 2,
        meanGuesses: 2,
        wrongGuesses: [{ word: 'catch', count: 3 }],
      },
      { spelling: 'fjord', players: 3, solved: 1 },
    ]);
    expect(report.hardest).toEqual([1, 0]);
    expect(JSON.stringify(report)).not.toMatch(/glyph|nymph/);
  });

  it('outlast a lost seat, and stay private when they are turned off', async () => {
    const { server, room, ann } = await inLobby({ privateNames: true });
    const pupil = await room.join('Quentin');
    const { name } = pupil.sees(pupil);
    pupil.close();
    await ann.until(() => ann.sees(pupil)?.presence === 'away');
    server.clock.skip(DROP_GRACE_MS);
    await ann.until(() => !ann.sees(pupil));
    await connect(server.url, { ...pupil.auth, name });
    await ann.send('configure', { settings: { privateNames: false } });
    expect(namesIn((await room.watch()).frames, ann.frames)).toEqual([]);
    expect((await ann.send('report')).report.pupils.at(-1)).toMatchObject({ name, typedName: 'Quentin' });
  });

  it('reach a league’s owner alone, with a report of the days that are over', async () => {
    const server = await startTestServer({ clock: clockAt('2027-03-10T12:00Z') });
    const [token, pupil] = [nanoid(), nanoid()];
    const words = [{ word: 'fjord', clue: 'Inlet' }, 'glyph', 'nymph', 'vixen'];
    const { code } = await post(server, 'leagues', {
      token,
      title: '4B',
      settings: { words, privateNames: true },
    });
    const path = `leagues/${code}`;
    const frames = [];
    for (const answer of ['fjord', null, null, 'vixen']) {
      const player = await enter(server, path, { token: pupil, name: 'Quentin' });
      await race(server, player, { answer, misses: 1 });
      frames.push(player.frames);
      player.close();
      if (answer !== 'vixen') server.clock.skip(DAY_MS);
    }
    const live = await enter(server, `${path}/live-room`, { token: pupil, name: 'Quentin' });
    const views = [await get(server, path, pupil), await get(server, path)];
    expect(namesIn(frames, views, await live.send('report'))).toEqual([]);
    await live.send('configure', { settings: { privateNames: true } });
    const liveRoom = (asker) => post(server, `${path}/live-room`, { token: asker });
    expect(await liveRoom(pupil)).toMatchObject({ code: live.seat.code, asksRealName: false });
    const owners = await liveRoom(token);
    expect(owners.code).not.toBe(live.seat.code);
    for (const asker of [pupil, token])
      expect(await liveRoom(asker)).toMatchObject({ code: owners.code, asksRealName: true });
    expect(isGeneratedName(views[0].you.name)).toBe(true);
    expect(await get(server, `${path}/report`, pupil)).toEqual(refusal('forbidden'));

    const report = await get(server, `${path}/report`, token);
    expect(report.words.map(({ label, spelling, clue, solved }) => [label, spelling, clue, solved])).toEqual([
      ['2027-03-10', 'fjord', 'Inlet', 1],
      ['2027-03-11', 'glyph', null, 0],
      ['2027-03-12', 'nymph', null, 0],
    ]);
    expect(report.pupils).toMatchObject([{ typedName: 'Quentin', needsHelp: true }]);
  });
});
