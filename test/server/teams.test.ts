import { nanoid } from 'nanoid';
import { expect, it } from 'vitest';
import { connect } from '../support/recording-client.ts';
import { inLobby, startRace } from '../support/test-room.ts';

it('keeps every viewer’s teams and characters as a newcomer sees them, and puts teams in the CSV', async () => {
  const { server, room, ann, bob, spectator } = await inLobby();
  const character = { animal: '🦊', colour: 3 };
  const cy = await connect(server.url, { code: room.code, token: nanoid(), name: 'Cy', character });
  expect(cy.sees(cy).character).toEqual(character);

  await ann.send('configure', { settings: { teams: 2 } });
  await bob.send('choose-character', { animal: '🐸', colour: 0 });
  await bob.send('join-team', { team: 0 });
  await cy.send('join-team', { team: 1 });
  await spectator.until(() => spectator.sees(cy)?.team === 1);
  expect(spectator.view.players).toEqual((await room.watch()).view.players);

  await startRace(server, ann, bob, cy);
  await bob.guess(0, 'watch');
  await ann.send('end-round', { round: 1 });
  expect((await spectator.phase('results')).teams).toEqual([
    { points: 1.5, place: 1 },
    { points: 0, place: 2 },
  ]);
  await ann.send('configure', { settings: { teams: 0 } });
  await spectator.until(({ view }) => view.players.every(({ team }) => team === null));

  const csv = await (await fetch(`${server.url}/w/${room.watchCode}/results.csv`)).text();
  const ends = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(',').slice(-2).join());
  expect(ends).toEqual(['Team,Team points', '"Red",1.5', '"Red",1.5', '"Blue",0']);
});
