import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { nanoid } from 'nanoid';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createRoom } from '../../client/api/create-room.ts';
import { RoomConnection } from '../../client/connection/room-connection.ts';
import { LANGUAGE_CODES } from '../../shared/languages/index.ts';
import { packageFile } from '../../shared/package-file.ts';
import { User } from '../support/terminal-command.ts';

const INSTALL_TIMEOUT_MS = 300_000;

const user = new User();
// Below a dot folder, as under npx and nvm.
const project = join(user.home, '.tools/project');
const installed = join(project, 'node_modules/wordrace');
let packed;
let asInstalled;

const npm = (cwd, ...args) => promisify(execFile)('npm', args, { cwd });
const wordrace = (...args) => user.start(join(project, 'node_modules/.bin/wordrace'), args, project);
const node = (...args) => user.start(process.execPath, args, project);

const changeTimes = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => [path, statSync(join(folder, path)).mtimeMs]);

async function serve() {
  const server = await wordrace('serve', '--host', '127.0.0.1', '--port', '0').says(/Data:/);
  return { server, url: /Local: +(\S+)/.exec(server.output)[1] };
}

beforeAll(async () => {
  // A copy with no build tools is packed, so that no script can touch the dist/ that other suites are running.
  const root = packageFile('.');
  const copy = join(user.home, 'copy');
  cpSync(root, copy, {
    recursive: true,
    filter: (path) => !['node_modules', '.git'].includes(relative(root, path)),
  });
  const [{ filename, files }] = JSON.parse((await npm(copy, 'pack', '--json', '--ignore-scripts')).stdout);
  packed = files.map(({ path }) => path);

  mkdirSync(project, { recursive: true });
  const flags = ['--prefix', project, '--prefer-offline', '--no-audit', '--no-fund'];
  await npm(project, 'install', ...flags, join(copy, filename));
  asInstalled = changeTimes(installed);
}, INSTALL_TIMEOUT_MS);

afterAll(() => user.close());

describe('the tarball', () => {
  test('holds the server, the page, the word lists, the types and the licences', () => {
    expect(packed).toEqual(
      expect.arrayContaining([
        'LICENSE',
        'NOTICE.md',
        'dist/bin/wordrace.js',
        'dist/bin/licenses.txt',
        'dist/server/serve.js',
        'dist/shared/index.d.ts',
        'dist/web/index.html',
        'dist/web/font-license.txt',
        ...readdirSync(packageFile('shared/languages/en/lists')).map(
          (name) => `shared/languages/en/lists/${name}`,
        ),
        ...LANGUAGE_CODES.map((code) => `shared/languages/${code}/lists/LICENSES.md`),
      ]),
    );
  });

  test('names the licence of every library that is bundled in it', () => {
    const read = (path) => readFileSync(join(installed, path), 'utf8');
    const notices = read('dist/web/licenses.txt') + read('dist/bin/licenses.txt');
    const bundled = [...notices.matchAll(/^## \S+ - \S+ \((.+)\)$/gm)].map(([, licence]) => licence);
    expect(bundled).toContain('MIT');
    expect(JSON.parse(read('package.json')).license.split(' AND ')).toEqual(expect.arrayContaining(bundled));
  });

  test('holds no tests, scripts or sources', () => {
    expect(
      packed.filter((path) => /(^|\/)(test|scripts)\/|\.test\.|(?<!\.d)\.ts$|\.svelte$/.test(path)),
    ).toEqual([]);
  });
});

describe('the installed package', () => {
  test('plays alone', async () => {
    const game = wordrace('play', '--word', 'watch').end('catch\nwatch\ny\naahed\n');
    expect(await game.exit).toBe(0);
    expect(game.rows).toEqual(['CATCH -XXXX', 'WATCH XXXXX', expect.stringMatching(/^AAHED/)]);
  });

  test('exports scoreGuess', async () => {
    const script = "import { scoreGuess } from 'wordrace'; console.log(scoreGuess('catch', 'watch'));";
    const program = node('--input-type=module', '--eval', script);
    await program.exit;
    expect(program.output + program.errors).toBe('BGGGG\n');
  });

  test('has types that accept a right call and refuse a wrong one', async () => {
    const source = [
      "import { scoreGuess } from 'wordrace';",
      "export const marks: string = scoreGuess('catch', 'watch');",
      "scoreGuess('catch', 5);",
    ];
    writeFileSync(join(project, 'use.mts'), source.join('\n'));
    const flags = ['--noEmit', '--strict', '--module', 'nodenext'];
    const tsc = node(packageFile('node_modules/typescript/bin/tsc'), ...flags, 'use.mts');
    await tsc.exit;
    expect(tsc.lines).toEqual([expect.stringMatching(/^use\.mts\(3,\d+\): error TS2345/)]);
  });

  test('serves the page and all that it links to', async () => {
    const { server, url } = await serve();
    const page = await (await fetch(url)).text();
    const paths = page.match(/(?<=(?:src|href)=")\/[^"]+/g);
    expect(paths.join(' ')).toMatch(/\.js\b/);
    for (const path of paths) {
      const { status, headers } = await fetch(url + path);
      expect({ path, status }).toEqual({ path, status: 200 });
      expect(headers.get('content-type')).not.toContain('html');
    }
    server.child.kill();
    expect(await server.exit).toBe(0);
  });

  test("hosts a full race, and keeps its data in the user's data folder", async ({ onTestFinished }) => {
    const { url } = await serve();
    const token = nanoid();
    const { code } = await createRoom(url, { token, settings: { words: ['watch'] } });
    const ann = new RoomConnection(url, { code, token, name: 'Ann' });
    onTestFinished(() => ann.close());
    const bob = await wordrace('join', `${url}/r/${code}`, '--name', 'Bob')
      .end('catch\nwatch\n')
      .says('You are');

    await ann.start();
    await bob.says('* Bob came 1st');
    await ann.guess('watch');
    expect(await bob.exit).toBe(0);
    expect(bob.output).toMatch(/The word was WATCH\.\n +1st +Bob.*\n +2nd +Ann/);

    expect(readdirSync(user.dataDir)).toEqual(
      expect.arrayContaining(['seats', expect.stringMatching(/\.(db|sqlite)$/)]),
    );
    expect(changeTimes(installed)).toEqual(asInstalled);
  });
});
