import { describe, expect } from 'vitest';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { carelessServer } from '../support/terminal-careless-server.ts';
import { openServer, test } from '../support/terminal-fixtures.ts';

describe('a room through pipes', () => {
  test('guesses wait for the round, and a solver waits for the results', async ({ user, room }) => {
    const bob = user
      .run('join', room.link, '--name', 'Bob')
      .end('\ufeffCATCH\r\n\r\nzzzzz\ncatch\nwatch\nspare\n');
    await bob.says('Waiting for the host to start.');
    await room.start();
    await bob.says('* Bob came 1st');
    await room.ann.guess('thaws');
    await bob.says('* Ann row 1: OOOO-');
    expect(bob.output).not.toMatch(/thaws/i);
    await room.ann.guess('watch');

    expect(await bob.exit).toBe(0);
    expect(bob.rows).toEqual(['CATCH -XXXX', 'WATCH XXXXX']);
    expect(bob.lines).toContain('"zzzzz" was refused. Not in the word list.');
    expect(bob.lines).toContain('"catch" was refused. Already tried.');
    expect(bob.output).toMatch(
      /The word was WATCH\.\n +1st +Bob: 2 guesses.*\n +2nd +Ann: .*\(thaws watch\)/,
    );
    expect(bob.output).toContain('\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n');
    expect(bob.output + bob.errors).not.toContain('\x1b');
  });

  test('a pipe that stays open plays round after round', async ({ user, room }) => {
    const bob = await user.run('join', room.link).says('You are');
    for (const word of ['watch', 'crane']) {
      bob.send(`${word}\n`);
      await room.start();
      await room.ann.guess(word);
      await bob.says(`The word was ${word.toUpperCase()}.`);
    }
    expect(await bob.end().exit).toBe(0);
    expect(bob.rows).toEqual(['WATCH XXXXX', 'CRANE XXXXX']);
  });

  test('host prints both links and a QR code, and its first line starts the round', async ({
    user,
    site,
  }) => {
    const ann = await user.run('host', '--server', site.url, '--name', 'Ann').says('You are Ann');
    const [link, watchLink] = ann.output.match(/http\S+/g);
    expect(link).toMatch(new RegExp(`^${site.url}/r/\\w{6}$`));
    expect(ann.output).toMatch(/(^[█▀▄ ]{25,}\n){13}/m);
    const spectator = await user.run('watch', watchLink).says('Players: Ann');

    await ann.end('aahed\n/GIVE-UP\n').says('Round 1 starts');
    site.clock.skip(COUNTDOWN_MS);
    expect(await ann.exit).toBe(0);
    expect(ann.rows).toEqual([expect.stringMatching(/^AAHED/)]);
    expect(ann.output).toContain('Ann: Gave up');
    await spectator.says('Ann: Gave up');
  });

  test('a guess after giving up is dropped, and the results still come', async ({ user, room }) => {
    const bob = await user.run('join', room.link, '--name', 'Bob').end('/give-up\ncatch\n').says('You are');
    await room.start();
    await bob.says('* Bob did not solve it');
    await room.ann.guess('watch');
    expect(await bob.exit).toBe(0);
    expect(bob.output).toContain('The word was WATCH.');
    expect(bob.output).not.toMatch(/catch/i);
  });

  test('a spectator sees colours, and letters only at the results', async ({ user, room }) => {
    const spectator = await user.run('watch', room.watchLink).end().says('You are watching.');
    await room.start();
    await room.ann.guess('catch');
    await spectator.says('* Ann row 1: -XXXX');
    expect(spectator.output).not.toMatch(/\b[cw]atch\b/i);
    await room.ann.guess('watch');
    await spectator.says('(catch watch)');
    expect(spectator.output).not.toContain(room.code);
  });

  test('a bare code in lower case is looked for on --server', async ({ user, site, room }) => {
    const { output } = await user.pipe('', 'join', room.code.toLowerCase(), '--server', site.url);
    expect(output).toContain(`in room ${room.code}.`);
  });

  test('an unknown command lists the commands, and /leave gives the seat back', async ({ user, room }) => {
    const bob = user.run('join', room.link).send('/help\n/leave\n');
    expect(await bob.exit).toBe(0);
    expect(bob.lines).toContain(
      'The commands are /start, /give-up, /pause, /resume, /report, /hold, /end-round, /end-match, /leave, /sit-out, /sit-in, /shuffle, /cast, /end-cast, /team COLOUR, /name NAME.',
    );
    expect(bob.lines.at(-1)).toBe('You left the room.');
    await expect.poll(room.names).toEqual(['Ann']);
  });

  test('a guess sent while the server restarts counts once', async ({ user, site, room }) => {
    const bob = await user.run('join', room.link).send('thaws\n').says('You are');
    await room.start();
    await bob.says('THAWS OOOO-');
    await site.stopServer();
    await bob.says('Reconnecting…');
    bob.end('catch\n');
    await openServer(site);

    expect(await bob.exit).toBe(0);
    expect(bob.lines).toContain('Connected again.');
    expect(bob.rows).toEqual(['THAWS OOOO-', 'CATCH -XXXX']);
    await expect.poll(() => room.ann.state.room.players[1].rows).toEqual(['YYYYB', 'BGGGG']);
  });

  test('a server that has gone silent does not hold up the exit', async ({ user }) => {
    const server = await carelessServer('Ann');
    const bob = await user.run('join', server.link).says('You are');
    server.freeze();
    bob.end();
    await expect.poll(() => bob.child.exitCode).toBe(0);
  });
});
