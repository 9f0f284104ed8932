import { nanoid } from 'nanoid';
import { COUNTDOWN_MS } from './game-steps.ts';

export async function match({ proxy, get, create, connect, join, start, guess }) {
  const room = await create('/api/rooms', {
    words: ['watch', 'hello', 'crane'],
    rounds: 3,
    hardMode: 'hard',
    lastCallSeconds: 20,
    timeLimitSeconds: 120,
  });
  const ann = await join(room, 'Ann', room.token);
  const bobToken = nanoid();
  let bob = await join(room, 'Bob', bobToken);
  const spectator = await connect({ watchCode: room.watchCode });
  await bob.start();
  await ann.guess('catch');
  await start(ann);
  await ann.start();
  await ann.send('configure', { settings: { blind: true } });
  await guess(ann, 'cat', 'zzzzz', 'catch', 'hello');
  await ann.send('guess', { round: 1, row: 0, word: 'catch' });
  await ann.send('guess', { round: 1, row: 3, word: 'match' });
  await guess(bob, 'slate');
  bob.close();
  await proxy.next((step) => step.disconnect);
  bob = await join(room, 'Bob', bobToken);
  await guess(ann, 'watch');
  spectator.react('clap');
  await proxy.next((step) => step.send === 'react');
  await proxy.skip(20_000);

  await ann.send('hold', { round: 1, isHeld: true });
  await ann.send('hold', { round: 1, isHeld: false });
  await proxy.skip(12_000);
  await proxy.skip(COUNTDOWN_MS);
  await guess(bob, 'hello');
  await ann.giveUp();
  await ann.send('end-match', { round: 2 });
  await proxy.idle();

  const { replayId } = ann.state.room.match;
  const { challengeId } = ann.state.room;
  const { code, watchCode } = room;
  for (const path of [`/r/${code}`, `/w/${watchCode}`, `/w/${watchCode}/results.csv`, `/c/${challengeId}`])
    await get(path);
  for (const round of [1, 2, 3]) await get(`/api/replays/${replayId}/${round}`);
  await ann.send('reset-table', { round: 2 });
  return { replayId, challengeId, watchCode, code };
}

export async function challenge({ get, create, join, start, guess }, { challengeId }) {
  const room = await create(`/api/challenges/${challengeId}`);
  const cy = await join(room, 'Cy', room.token);
  await start(cy);
  await guess(cy, 'cello', 'hello');
  await get(`/api/challenges/${challengeId}`, room.token);
}

export async function hosting({ create, join, start }) {
  const room = await create('/api/rooms');
  const ann = await join(room, 'Ann', room.token);
  const bob = await join(room, 'Bob');
  const eveToken = nanoid();
  const eve = await join(room, 'Eve', eveToken);
  const { playerId } = eve.state.seat;
  await ann.send('remove', { playerId });
  await join(room, 'Eve', eveToken);
  await ann.send('readmit', { playerId });
  await bob.send('rename', { name: 'Bobby' });
  await ann.send('lock', { isLocked: true });
  await join(room, 'Dee');
  await ann.send('lock', { isLocked: false });
  await ann.send('change-code', { code: room.code });
  await join(room, 'Dee');
  await bob.send('sit-out', { sitsOut: true });
  await bob.send('sit-out', { sitsOut: false });
  await ann.send('hand-over', { playerId: bob.state.seat.playerId });
  await bob.send('configure', { settings: { maxGuesses: 99 } });
  await bob.send('configure', { settings: { wordLength: 6, generatedNames: true, timeLimitSeconds: 0 } });
  await ann.leave();
  await start(bob);
  await bob.send('end-round', { round: 1 });
}

export async function knockout({ create, join, start }) {
  const room = await create('/api/rooms', {
    words: ['crane'],
    format: 'knockout',
    cutPercent: 50,
    ranking: 'guesses',
    blind: true,
    maxGuesses: 4,
    bots: ['easy'],
  });
  const ann = await join(room, 'Ann', room.token);
  const bob = await join(room, 'Bob');
  await start(ann);
  for (const word of ['slate', 'crane']) await ann.guess(word);
  await bob.guess('react');
  await ann.send('end-round', { round: 1 });
}

export async function teams({ proxy, get, create, connect, join, start, guess }) {
  const room = await create('/api/rooms', { words: ['watch'], teams: 2, peek: true });
  const ann = await join(room, 'Ann', room.token);
  const bob = await join(room, 'Bob');
  const cy = await join(room, 'Cy');
  await cy.send('join-team', { team: 1 });
  const { castCode } = await ann.send('cast', { isOn: true });
  await get(`/cast/${castCode}`);
  await connect({ castCode });
  await start(ann);
  await guess(bob, 'catch');
  await guess(ann, 'watch');
  await guess(cy, 'watch');
  await bob.giveUp();
  await get(`/w/${room.watchCode}/results.csv`);
  await ann.send('cast', { isOn: false });
  // A real shuffle would deal other teams on each run.
  await ann.send('shuffle-teams', { shuffle: 2 });
  await proxy.idle();
}

export async function lesson({ create, join, start, guess }) {
  const room = await create('/api/rooms', {
    language: 'es',
    words: [{ word: 'árbol', clue: 'Tiene hojas' }],
    anyLetters: true,
    privateNames: true,
  });
  const ann = await join(room, 'Ann', room.token);
  const bob = await join(room, 'Bob');
  await start(ann);
  await guess(bob, 'ñaaaa');
  await ann.send('pause', { round: 1, isPaused: true });
  await guess(bob, 'arbol');
  await ann.send('pause', { round: 1, isPaused: false });
  await guess(bob, 'ÁRBOL');
  await ann.giveUp();
  await ann.send('report', {});
}
