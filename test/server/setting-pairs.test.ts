import { nanoid } from 'nanoid';
import { expect, it } from 'vitest';
import { check, createRoomSchema } from '../../shared/protocol/schemas.ts';
import { conflictIn, DEFAULT_RULES } from '../../shared/protocol/settings.ts';
import { inLobby } from '../support/test-room.ts';
import { post } from '../support/trials.ts';

const UNUSUAL = {
  language: 'es',
  timeLimitSeconds: 5,
  lastCallSeconds: 600,
  wordLength: 8,
  maxGuesses: 4,
  rounds: 20,
  ranking: 'guesses',
  format: 'knockout',
  hardMode: 'ultra',
  blind: true,
  generatedNames: true,
  bots: ['hard'],
  teams: 2,
  cutPercent: 25,
  peek: true,
  anyLetters: true,
  privateNames: true,
};

it('takes every pair of settings, but for teams in a knockout', () => {
  expect(Object.keys(UNUSUAL)).toEqual(Object.keys(DEFAULT_RULES));
  const entries = Object.entries(UNUSUAL);
  for (const pair of entries.flatMap((one) => entries.map((other) => Object.fromEntries([one, other])))) {
    const { settings } = check(createRoomSchema, { token: nanoid(), settings: pair }).value;
    expect(conflictIn(settings), JSON.stringify(pair)).toBe(
      pair.format && pair.teams ? 'teams-in-knockout' : null,
    );
  }
});

it('refuses a knockout with teams for a room or a league, new or changed, and says why', async () => {
  const settings = { teams: 2, format: 'knockout' };
  const { server, ann } = await inLobby();
  const token = nanoid();
  const league = await post(server, 'leagues', { token, title: 'Class 4' });
  for (const reply of [
    await post(server, 'rooms', { token, settings }),
    await ann.send('configure', { settings }),
    await post(server, 'leagues', { token, title: 'Class 5', settings }),
    await post(server, `leagues/${league.code}/configure`, { token, settings }),
  ])
    expect(reply.error).toMatchObject({
      code: 'invalid',
      message: expect.stringContaining('knockout cannot have teams'),
    });
});

it('keeps a cut that is sent before its knockout', async () => {
  const { ann } = await inLobby();
  expect(await ann.send('configure', { settings: { cutPercent: 25 } })).toMatchObject({ ok: true });
  await ann.send('configure', { settings: { format: 'knockout' } });
  await ann.until(({ view }) => view.settings.format === 'knockout' && view.settings.cutPercent === 25);
});
