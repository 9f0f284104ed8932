import { expect } from 'vitest';
import { describeInTmux, test } from '../support/terminal-fixtures.ts';

async function castLink(site, room) {
  const { castCode } = await room.ann.startCasting();
  return `${site.url}/cast/${castCode}`;
}

test('plain lines tell of teams, of peeked letters, and give a caster the word', async ({
  user,
  site,
  room,
}) => {
  await room.ann.send('configure', { settings: { teams: 2, peek: true } });
  const link = await castLink(site, room);
  const caster = await user.run('watch', `(${link}?overlay).`, '--server', site.url).says('Being cast');
  const bob = await user.run('join', room.link, '--name', 'Bob', '--server', site.url).says('Blue team: Bob');
  bob.send('/team green\n/shuffle\n/team RED\n');
  await bob.says('* Bob is on the Red team');
  bob.end('/team blue\nwatch\n');
  await bob.says('* Bob is on the Blue team');
  expect(bob.output).toMatch(
    /Being cast[^]*Peek: [^]*Type \/team and one of Red, Blue\.\n.*host[^]*Bob is on the Red team/,
  );

  await room.start();
  await bob.says('WATCH XXXXX');
  await room.ann.guess('catch');
  await bob.says('* Ann row 1 is CATCH: -XXXX');
  await caster.says('* Ann row 1 is CATCH: -XXXX');
  await room.ann.giveUp();
  expect(await bob.exit).toBe(0);
  expect(bob.rows).toEqual(['WATCH XXXXX']);
  expect(bob.output).toMatch(
    /1\. +Blue team: 2 points \(Bob\)\n +2\. +Red team: 0 points \(Ann\)[^]*Your team wins!/,
  );
  expect(bob.output).not.toContain('The word is');
  expect(caster.output).toContain('The word is WATCH.');

  await room.ann.send('cast', { isOn: false });
  await caster.exit;
  expect((await user.pipe('', 'watch', link, '--server', site.url)).errors).toContain('no longer works');
});

test('a host turns casting on and off', async ({ user, site }) => {
  const ann = await user.run('host', '--server', site.url).send('/cast\n').says('gives away the word');
  const [, link] = /^Cast: +(\S+)$/m.exec(ann.output);
  const caster = await user.run('watch', link, '--server', site.url).says('Being cast');
  ann.send('/end-cast\n');
  await caster.says('no longer works');
});

test('a player is told why they are out of a knockout', async ({ user, site, room }) => {
  await room.ann.send('configure', { settings: { format: 'knockout' } });
  const bob = await user.run('join', room.link, '--name', 'Bob', '--server', site.url).says('You are Bob');
  await room.start();
  await room.ann.guess('watch');
  bob.end('watch\n');
  await bob.says('You are knocked out. You found the word, but placed too low to stay in.');
});

test.for([
  ['--teams 1', '2 to 6, or 0 for none'],
  ['--teams 2 --format knockout', 'A knockout cannot have teams'],
  ['--cut-percent 25', '--cut-percent needs --format knockout'],
])('host %s is refused', async ([flags, reason], { user, site }) => {
  const { errors } = await user.pipe('', 'host', '--server', site.url, ...flags.split(' '));
  expect(errors).toContain(reason);
});

describeInTmux('teams and letters on the live screen', () => {
  test('a player switches team, peeks and wins for it', async ({ terminal, site, room }) => {
    await room.ann.send('configure', { settings: { teams: 3, peek: true } });
    await castLink(site, room);
    await terminal.run(`wordrace join ${room.link} --name Bob --server ${site.url}`);
    await terminal.shows(/being cast · peek[^]*Blue team 1 player.*\n +Bob you/);
    terminal.press('Escape');
    await terminal.shows('t team');
    terminal.press('t');
    await terminal.shows('1 Red · 2 Blue · 3 Green');
    terminal.press('3');
    await terminal.shows(/Green team 1 player.*\n +Bob you/);

    await room.start();
    await room.ann.guess('catch');
    await terminal.shows(/You race for Green[^]*Red Ann[^]*× ■ ■ ■ ■/);
    terminal.press(...'watch', 'Enter');
    await terminal.shows('C A T C H');
    await room.ann.giveUp();
    await terminal.shows(/Your team wins!\n Meaning: .+\n 1st Green 2 · 2nd Red 0[^]*Green · Bob/);
  });

  test('someone who joins at the results is told their name, team and language', async ({
    terminal,
    site,
    room,
  }) => {
    await room.start();
    await room.ann.guess('watch');
    await room.ann.send('configure', {
      settings: { teams: 2, privateNames: true, language: 'es', words: [] },
    });
    await terminal.run(`wordrace join ${room.link} --name Bob --server ${site.url}`);
    await terminal.shows(
      /You are \p{L}+ \p{L}+, in the Blue team\. You race from the next round\.\n.*Spanish/u,
    );
  });

  test('a knockout’s table says when each player went out', async ({ terminal, site, room }) => {
    await room.ann.send('configure', { settings: { format: 'knockout' } });
    const [bob] = [await site.player(room.code, 'Bob'), await site.player(room.code, 'Cy')];
    for (const [index, word] of ['watch', 'crane'].entries()) {
      await room.start();
      await bob.until(({ room }) => room.phase === 'racing');
      for (const player of [room.ann, bob]) await player.guess(word);
      await room.ann.send('end-round', { round: index + 1 });
    }
    await terminal.run(`wordrace watch ${room.watchLink} --server ${site.url}`);
    await terminal.shows(/Cy +Out in round 1/);
  });

  test('a host gets the caster’s link from the menu, and ends it there', async ({ terminal, site }) => {
    await terminal.run(`wordrace host --server ${site.url}`);
    await terminal.shows('Press Enter to start');
    terminal.press('Escape');
    await terminal.shows('c cast');
    terminal.press('c');
    await terminal.shows(/being cast[^]*\/cast\/\w+\n This link gives away the word/);
    terminal.press('o');
    await expect.poll(() => terminal.text).not.toMatch(/cast/i);
  });

  test('a caster sees the word and letters, and can hide them', async ({ terminal, site, room }) => {
    await terminal.run(`wordrace watch ${await castLink(site, room)} --server ${site.url}`);
    await terminal.shows(/Being cast[^]*w hides the word/);
    await room.start();
    await room.ann.guess('catch');
    await terminal.shows(/C A T C H[^]*The word is WATCH/);
    terminal.press('w');
    await terminal.shows('w shows the word');
    expect(terminal.text).not.toMatch(/WATCH|C A T C H/);
  });
});
