import { expect } from 'vitest';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { describeInTmux, openServer, test } from '../support/terminal-fixtures.ts';

async function race(terminal, room) {
  await terminal.run(`wordrace join ${room.link} --name Bob`);
  await terminal.shows('Waiting for Ann to start');
  await room.start();
  await terminal.shows('Go!');
}

/** An Enter just after a change of phase is ignored, so this presses until one counts. */
async function pressEnterToStart(terminal) {
  await expect
    .poll(() => {
      terminal.press('Enter');
      return terminal.text;
    })
    .toContain('Get ready…');
}

describeInTmux('a room on the live screen', () => {
  test('the host sees the invitation, starts a round, gives up and starts another', async ({
    terminal,
    site,
  }) => {
    await terminal.run(`wordrace host --server ${site.url} --name Ann`);
    await terminal.shows(/Lobby[^]*Join: {2}http.*\n Watch: http[^]*▄▄▄▄▄[^]*Press Enter to start/);
    await pressEnterToStart(terminal);
    site.clock.skip(COUNTDOWN_MS);
    await terminal.shows(/Round 1 +\d:\d\d\n[^]*Go!/);

    terminal.press('Escape');
    await terminal.shows('g give up');
    terminal.press('g');
    await terminal.shows(/Not this time[^]*Press Enter to race again/);
    terminal.press('i');
    await terminal.shows('Join:  http');
    await pressEnterToStart(terminal);
    await terminal.shows('Round 2');
  });

  test('the host of a match ends a round, holds the next and ends the match', async ({ terminal, site }) => {
    await terminal.run(`wordrace host --server ${site.url} --rounds 3 --length 8 --guesses 10 --hard`);
    await terminal.shows(/3 rounds · 8 letters · 10 guesses[^]*Press Enter to start/);
    await pressEnterToStart(terminal);
    site.clock.skip(COUNTDOWN_MS);
    await terminal.shows(/Round 1 of 3[^]*Go!/);

    for (const [entry, outcome] of [
      ['e end round', /Not this time[^]*Match +This round/],
      ['h hold', /hold|held/i],
      ['e end match', 'The match is over'],
    ]) {
      terminal.press('Escape');
      await terminal.shows(entry);
      terminal.press(entry[0]);
      await terminal.shows('Esc menu');
      await terminal.shows(outcome);
    }
  });

  test("a rival's rows are colours until the results", async ({ terminal, room }) => {
    await race(terminal, room);
    await room.ann.guess('carts');
    await terminal.shows('● ■ × ● ×');
    expect(terminal.text).not.toMatch(/C ?A ?R ?T ?S/i);
    terminal.enter('watch');
    await terminal.shows('You came 1st');
    await room.ann.guess('watch');
    await terminal.shows(/You win![^]*C A R T S/);
  });

  test('twelve rivals are paged at 80x24, and all shown in a large window', async ({
    terminal,
    site,
    room,
  }) => {
    for (const letter of 'BCDEFGHIJKL') await site.player(room.code, `Rival${letter}`);
    const shown = () => terminal.text.match(/Ann|Rival\w/g) ?? [];
    await race(terminal, room);
    await terminal.shows('Boards 1/2');
    const firstPage = shown();
    terminal.press('Right');
    await terminal.shows('Boards 2/2');
    expect(new Set([...firstPage, ...shown()]).size).toBe(12);

    terminal.resize(140, 40);
    await expect.poll(shown).toHaveLength(12);
    expect(terminal.text).not.toContain('Boards');
  });

  test('a guess typed while the server is down is marked when it is back', async ({
    terminal,
    site,
    room,
  }) => {
    await race(terminal, room);
    await site.stopServer();
    await terminal.shows('Reconnecting…');
    terminal.enter('catch');
    await terminal.shows('C   A   T   C   H');
    await openServer(site);
    await terminal.shows('C  [A] [T] [C] [H]');
    expect(terminal.text).not.toContain('Reconnecting…');
  });

  test.for(['C-c', 'C-d'])(
    '%s restores the terminal and prints a command that regains the seat',
    async (key, { terminal, room }) => {
      const before = terminal.modes;
      await terminal.run(`wordrace join ${room.link} --name "O'Hara B"`);
      await terminal.shows("O'Hara B you");
      terminal.press(key);
      await terminal.shows('To return to your seat');
      await terminal.isIdle();
      expect(terminal.modes).toEqual(before);

      await terminal.run(/To return to your seat:\n(.*)/.exec(terminal.text)[1]);
      await terminal.shows(/2 players[^]*O'Hara B you/);
    },
  );

  test('leaving from the menu gives the seat back', async ({ terminal, room }) => {
    await terminal.run(`wordrace join ${room.link}`);
    await terminal.shows('2 players');
    terminal.press('Escape');
    await terminal.shows('l leave');
    terminal.press('l');
    await terminal.shows('You left the room.');
    expect(terminal.text).not.toContain('To return');
    await expect.poll(room.names).toEqual(['Ann']);
  });

  test('a spectator sees the boards and no invitation, and quits with q', async ({ terminal, room }) => {
    await terminal.run(`wordrace watch ${room.watchLink}; echo "exit $?"`);
    await terminal.shows('Waiting for Ann to start');
    expect(terminal.text).not.toContain(room.code);
    await room.start();
    await room.ann.guess('catch');
    await terminal.shows('× ■ ■ ■ ■');
    terminal.press('q');
    await terminal.shows('exit 0');
  });

  test('with NO_COLOR, Enter starts a round and guesses are plain lines', async ({ terminal, site }) => {
    await terminal.run(`NO_COLOR=1 wordrace host --server ${site.url}`);
    await terminal.shows('Type /start');
    terminal.press('Enter');
    await terminal.shows('Round 1 starts');
    site.clock.skip(COUNTDOWN_MS);
    await terminal.shows('Go!');
    terminal.enter('aahed');
    await terminal.shows(/^AAHED [XO-]{5}$/m);
    expect(terminal.painted).not.toContain('\x1b');
  });
});
