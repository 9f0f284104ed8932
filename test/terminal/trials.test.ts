import { nanoid } from 'nanoid';
import { describe, expect } from 'vitest';
import { createLeague, leagueApi } from '../../client/api/leagues.ts';
import { playNow } from '../../client/api/public-play.ts';
import { attemptDaily } from '../../client/api/trials.ts';
import { readTrialLink } from '../../client/terminal/trials/trial-link.ts';
import { COUNTDOWN_MS } from '../../server/game/round/starting.ts';
import { dateIn } from '../../shared/trials/dates.ts';
import { describeInTmux, test } from '../support/terminal-fixtures.ts';

const BIDI_OVERRIDE = '\u202e';

/** Someone with no screen races an attempt. With no word they give up. Returns the answer. */
async function raceFirst(site, enter, word?) {
  const token = nanoid();
  const player = await site.player((await enter(token)).code, '', token);
  await player.start();
  site.clock.skip(COUNTDOWN_MS);
  await player.until(({ room }) => room.phase === 'racing');
  await (word ? player.guess(word) : player.giveUp());
  return (await player.until(({ room }) => room.phase === 'results')).room.answer;
}

const dailyWord = (site, zone = undefined) =>
  raceFirst(site, (token) => attemptDaily(site.url, token, dateIn(zone, Date.now()), 'en'));

async function league(site, title = 'The office') {
  const { body } = await createLeague(site.url, { token: nanoid(), title, settings: { words: ['watch'] } });
  await raceFirst(site, (token) => leagueApi(site.url, body.code, token).attempt('Ann'), 'watch');
  return `${site.url}/l/${body.code}`;
}

async function challenge(site, room) {
  await room.start();
  await room.ann.guess('catch');
  await room.ann.guess('watch');
  const { challengeId } = (await room.ann.until((state) => state.room.phase === 'results')).room;
  return `${site.url}/c/${challengeId}`;
}

/** Pipes guesses into a command that starts an attempt, and waits for its exit. */
async function race(site, user, input, ...args) {
  const command = await user
    .run(...args)
    .end(input)
    .says('starts in three seconds');
  site.clock.skip(COUNTDOWN_MS);
  expect(await command.exit).toBe(0);
  return command;
}

describe('a trial through pipes', () => {
  test('the daily race starts by itself, is resumed, and then shows its result', async ({ user, site }) => {
    const word = await dailyWord(site);
    const args = ['daily', '--server', site.url, '--name', 'Bob'];
    const first = await race(site, user, 'aahed\n', ...args);
    expect(first.output).toMatch(/^The daily race of [\d-]{10}:[^]*Rules: 5 letters · 6 guesses · 15:00/);
    expect(first.lines.at(-1)).toMatch(/not over\. To carry on: wordrace join http.* --name Bob$/);

    const second = await user.pipe(`${word}\n`, ...args);
    expect(second.rows).toEqual([first.rows[0], `${word.toUpperCase()} XXXXX`]);
    expect(second.output).toMatch(
      /You are 1st of 2 so far\.\nStandings \(2 raced, 1 solved\):\n +1st +.+ \(you\): 2 guesses.*\n +- +.+: Not solved\nThe next word comes in/,
    );
    const share = second.output.slice(second.output.indexOf('Wordrace 2/6'));
    expect(share).toMatch(/\n[⬛🟡🟩]{5}\n🟩{5}\n1st of 2\nRace today’s word: http\S+\/daily\?words=en\n$/u);
    expect(first.output + second.output).not.toMatch(/host|\/start|Bob:/);

    // Neither an open pipe nor the way of asking changes that.
    for (const again of [[`(${site.url}/daily).`], [/http\S+/.exec(first.lines.at(-1))[0]]]) {
      const later = user.run('join', ...again, '--name', 'Bob');
      expect(await later.exit).toBe(0);
      expect(later.output).toContain(share);
    }
  });

  test.for(['Pacific/Kiritimati', 'Etc/GMT+12'])(
    'the date is the one in %s',
    async (zone, { user, site }) => {
      user.env.TZ = zone;
      const { output } = await user.pipe('', 'daily', '--server', site.url);
      expect(output).toContain(`The daily race of ${dateIn(zone, Date.now())}:`);
    },
  );

  test('a league shows the day and the season, with its title as text', async ({ user, site }) => {
    const link = await league(site, `The ${BIDI_OVERRIDE}\x1b[31moffice`);
    const bob = await race(site, user, 'catch\nwatch\n', 'join', `<${link}>,`, '--name', 'Bob');
    expect(bob.output).toMatch(/^League: The .*office\n[^]*Players: .*Ann \(recording\)/);
    expect(bob.output).toMatch(
      /You are 2nd of 2 so far\.\n.*\n +1st +Ann: 1 guess.*\n +2nd +Bob \(you\): 2 guesses.*\nThis month:\n +1\. +Ann: 2 points, 1 day\n +2\. +Bob \(you\): 1 point, 1 day\nThe next word comes in/,
    );
    for (const control of ['\x1b', BIDI_OVERRIDE]) expect(bob.output).not.toContain(control);
  });

  test('a league’s private link races as its member, under their name', async ({ user, site }) => {
    const [link, token] = [await league(site), nanoid()];
    await leagueApi(site.url, link.split('/').at(-1), token).attempt('Cyd');
    const cyd = await race(site, user, 'watch\n', 'join', `${link}#seat=${token}`, '--name', 'Bob');
    expect(cyd.output).toContain('Cyd (you): 1 guess');
  });

  test('a challenge is resumed, can go on as a room, and then shows its table', async ({
    user,
    site,
    room,
  }) => {
    const link = await challenge(site, room);
    const first = await race(site, user, 'thaws\n', 'join', `${link}.`, '--name', 'Bob');
    expect(first.lines[0]).toBe('A challenge from Ann: race the same word.');
    expect(first.lines.at(-1)).toContain(`wordrace join ${link} --name Bob`);

    const second = await user.run('join', link, '--name', 'Bob').send('watch\n').says('Type /start');
    expect(second.rows).toEqual(['THAWS OOOO-', 'WATCH XXXXX']);
    expect(second.output).toContain(`Pass it on: ${link}?from=`);
    await second.send('/start\n').says('Round 2 starts');
    expect(await second.end().exit).toBe(0);

    const third = await user.pipe('', 'join', link, '--name', 'Bob');
    expect(third.output).toMatch(/Standings \(2 raced, 2 solved\):[^]*Bob \(you\): 2 guesses/);
    const passedOn = /Pass it on: (\S+)/.exec(second.output)[1];
    expect((await user.pipe('', 'join', passedOn, '--name', 'Cy')).lines[0]).toContain('from Bob:');
  });

  test.for([
    ['join SERVER/l/BCD347BCD3', /league/i],
    ['join SERVER/l/BCD347BCD3#seat=cut', /private link is not whole/],
    ['join SERVER/c/BCD347-1-BCD347', /link|challenge|room/i],
    ['watch SERVER/daily', /Use "wordrace join"/],
  ])('%s fails in one line', async ([line, reason], { user, site }) => {
    const { code, output, errors } = await user.pipe('', ...line.replace('SERVER', site.url).split(' '));
    expect({ code, output }).toEqual({ code: 1, output: '' });
    expect(errors).toMatch(/^wordrace: .*\n$/);
    expect(errors).toMatch(reason);
  });

  test('a public room has no host to wait for, and ends with its race', async ({ user, site }) => {
    const { code } = await playNow(site.url, nanoid(), 'en');
    const bob = await user.run('join', `${site.url}/r/${code}`).send('/give-up\n').says('starts by itself');
    site.clock.skip(7000);
    await bob.says('starts in three seconds');
    site.clock.skip(COUNTDOWN_MS);
    expect(await bob.exit).toBe(0);
    expect(bob.output).toContain('The word was');
    expect(bob.output).not.toMatch(/host|\/start|point|Table|\+\d/);
  });
});

describeInTmux('a trial on the live screen', () => {
  test('the daily race waits for Enter, and leaves its standings in the shell', async ({
    terminal,
    site,
  }) => {
    const word = await dailyWord(site);
    await terminal.run(`wordrace daily --server ${site.url}`);
    await terminal.shows(/Daily race[^]*one attempt[^]*5 letters[^]*Press Enter to start/);
    expect(terminal.text).not.toMatch(/host|Join:/);
    terminal.press('Enter');
    await terminal.shows('Get ready…');
    site.clock.skip(COUNTDOWN_MS);
    await terminal.shows('Go!');
    terminal.press('Escape');
    await terminal.shows('g give up · q quit · Esc back');
    terminal.press('Escape');
    await terminal.shows('Esc menu');
    terminal.enter(word);
    await terminal.shows(/You are 1st of 2[^]*The next word comes in[^]*\/daily/);
    await terminal.isIdle();
  });

  test('a challenge shows its table, and Enter races again', async ({ terminal, site, room }) => {
    await terminal.run(`wordrace join ${await challenge(site, room)} --name Bob`);
    await terminal.shows(/A challenge from Ann[^]*Press Enter to start/);
    terminal.press('Enter');
    await terminal.shows('Get ready…');
    site.clock.skip(COUNTDOWN_MS);
    await terminal.shows('Go!');
    terminal.enter('watch');
    await terminal.shows(/Standings[^]*Bob \(you\): 1 guess[^]*Press Enter to race again/);
    await expect
      .poll(() => {
        terminal.press('Enter');
        return terminal.text;
      })
      .toContain('Round 2');
  });
});

const AT_ROOT = 'https://race.example';
const BELOW = 'https://school.example/games/race';

test.for([
  [`${AT_ROOT}/daily`, { baseUrl: AT_ROOT, kind: 'daily', language: 'en' }],
  [`Try this (${BELOW}/daily/).`, { baseUrl: BELOW, kind: 'daily', language: 'en' }],
  [`(${AT_ROOT}/daily?words=de).`, { baseUrl: AT_ROOT, kind: 'daily', language: 'de' }],
  ['race.example/daily?utm=chat', { baseUrl: 'http://race.example', kind: 'daily', language: 'en' }],
  [`"${BELOW}/l/bcd347bcd3"!`, { baseUrl: BELOW, kind: 'league', code: 'BCD347BCD3', token: null }],
  ['bcd347bcd3.', { baseUrl: 'https://other.example', kind: 'league', code: 'BCD347BCD3', token: null }],
  ['/l/BCD347BCD3', { baseUrl: 'https://other.example', kind: 'league', code: 'BCD347BCD3', token: null }],
  [`${BELOW}/c/BC-1-DF.`, { baseUrl: BELOW, kind: 'challenge', challengeId: 'BC-1-DF', from: null }],
  [
    `${AT_ROOT}/daily/c/BC-1-DF?from=a_B-9).`,
    { baseUrl: `${AT_ROOT}/daily`, kind: 'challenge', challengeId: 'BC-1-DF', from: 'a_B-9' },
  ],
  [`${AT_ROOT}/daily/r/BCD347`, null],
  [`${AT_ROOT}/c/race/r/BCD347#seat=the-token-of-another-device`, null],
  ['http://daily', null],
  ['BCD347', null],
])('reads %s', ([text, address]) => {
  expect(readTrialLink(text, 'https://other.example')).toEqual(address);
});
