import { nanoid } from 'nanoid';
import { expect, it } from 'vitest';
import { dictionaryOf } from '../../shared/languages/dictionary.ts';
import { animalOfName, generateName } from '../../shared/languages/generated-names.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../shared/languages/index.ts';
import { nameFits } from '../../shared/protocol/names.ts';
import { seededRandom } from '../../shared/random/seeded-random.ts';
import { isRude } from '../../server/rooms/rude-names.ts';
import { connect } from '../support/recording-client.ts';
import { refusal } from '../support/refusal.ts';
import { inLobby, inRace, startRace } from '../support/test-room.ts';
import { startTestServer } from '../support/test-server.ts';

async function post({ url }, path, body) {
  const headers = { 'Content-Type': 'application/json' };
  return (await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}
const get = async ({ url }, path) => (await fetch(url + path)).json();

it.each([
  ['es', 'moño', 'mono', 'GGBG', 'moño'],
  ['es', 'árbol', 'ÁRBOL', 'GGGGG', 'arbol'],
  ['es', 'niño', 'nin\u0303o', 'GGGG', 'niño'],
  ['es', 'mesa', 'gato', 'BYBB', 'mesa'],
  ['fr', 'école', 'ecole', 'GGGGG', 'ecole'],
  ['fr', 'cœur', 'coeur', 'GGGGG', 'coeur'],
  ['pt', 'maçã', 'maca', 'GGGG', 'maca'],
  ['de', 'schön', 'schon', 'GGGBG', 'schön'],
  ['de', 'Straße', 'strasse', 'GGGGGGG', 'strasse'],
  ['en', 'café', 'CAFÉ', 'GGGG', 'cafe'],
])('in %s scores the answer %s against %s as %s', async (language, spelling, word, marks, answer) => {
  const { ann, spectator } = await inRace({ language, words: [spelling] });
  expect(await ann.guess(0, word)).toEqual({ ok: true, marks });
  expect(await ann.guess(0, word)).toEqual({ ok: true, marks });
  expect(spectator.view).not.toHaveProperty('spelling');
  await ann.send('end-round', { round: 1 });
  expect(await spectator.phase('results')).toMatchObject({ language, answer, spelling });
});

it('folds the host’s words again when the language changes, and leaves a finished round in its own', async () => {
  const { server, room, ann } = await inLobby({ words: ['moño'] });
  await ann.send('configure', { settings: { language: 'es' } });
  expect(await get(server, `/api/rooms/${room.code}`)).toMatchObject({ language: 'es', privateNames: false });
  await startRace(server, ann);
  expect(await ann.guess(0, 'wish')).toEqual(refusal('not-a-word'));
  await ann.guess(0, 'MOÑO');
  await ann.send('end-round', { round: 1 });
  await ann.send('configure', { settings: { language: 'fr' } });
  const { language, challengeId, match } = (await room.watch()).view;
  expect(language).toBe('es');
  expect(await get(server, `/api/replays/${match.replayId}/1`)).toMatchObject({ language, answer: 'moño' });

  const token = nanoid();
  const { code } = await post(server, `/api/challenges/${challengeId}`, { token });
  const challenger = await connect(server.url, { code, token });
  await startRace(server, challenger);
  expect(await challenger.guess(0, 'mono')).toEqual({ ok: true, marks: 'GGBG' });
});

it.each(LANGUAGE_CODES)(
  'plays the daily race, a league and Play now in %s, with its bots and names',
  async (language) => {
    const server = await startTestServer();
    const dictionary = dictionaryOf(LANGUAGES[language]);
    const token = nanoid();
    const date = new Date(server.clock.now()).toISOString().slice(0, 10);
    const league = await post(server, '/api/leagues', {
      token,
      title: 'Club',
      settings: { language, bots: ['hard'], hardMode: 'hard' },
    });
    for (const path of ['/api/daily', `/api/leagues/${league.code}`]) {
      const { code } = await post(server, path, { token, date, language });
      const player = await connect(server.url, { code, token });
      await startRace(server, player);
      await player.send('give-up', { round: 1 });
      const { answer, spelling, players } = await player.phase('results');
      expect(dictionary.answers(5)).toContain(answer);
      expect(spelling).toBe(dictionary.spelling(answer));
      const played = players.flatMap(({ words }) => words);
      expect(played.length).toBeGreaterThan(0);
      expect(played.filter((word) => !dictionary.accepts(word))).toEqual([]);
    }

    const { code, watchCode } = await post(server, '/api/play-now', { token, language });
    const stranger = await connect(server.url, { code, token });
    const random = seededRandom(language);
    const names = new Set(Array.from({ length: 10_000 }, () => generateName(random, language)));
    expect(stranger.view.language).toBe(language);
    expect(names).toContain(stranger.sees(stranger).name);
    expect(await get(server, '/api/tv')).toEqual({ watchCode });
    expect([...names].filter((name) => !animalOfName(name) || !nameFits(name) || isRude(name))).toEqual([]);
  },
);
