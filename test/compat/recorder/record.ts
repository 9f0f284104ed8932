import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pino } from 'pino';
import { SkippingClock } from '../../../scripts/skipping-clock.ts';
import { usePage, useTerminal } from './built-clients.ts';
import { RecordingProxy } from './proxy.ts';
import { playScriptedGames } from './scripted-games.ts';
import { symbolicSteps } from './symbolic.ts';

// Records a release's clients against its own server: `npm run record-release -- FOLDER`, where FOLDER is a built checkout.

const PATIENCE_MS = 240_000;

const [folder] = process.argv.slice(2);
const inRelease = (path) => resolve(folder, path);
if (!folder || !existsSync(inRelease('dist/server/server.js'))) fail('Name the folder of a built release.');

const { version } = JSON.parse(readFileSync(inRelease('package.json'), 'utf8'));
const target = new URL(`../recordings/${version}.jsonl`, import.meta.url);
if (existsSync(target)) fail(`${version} is already recorded, and a recording is never made again.`);

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The routes, settings and commands that the release promises and the recording lacks. */
function unused(steps) {
  const promises = readFileSync(inRelease('docs/compatibility.md'), 'utf8').split('\n');
  const listed = (kind) =>
    promises.find((line) => line.startsWith(`| ${kind} `)).match(/(?<=`)[^`, ]+(?=`)/g);
  const asks = (route) => new RegExp(` ${route.replace(/[A-Z]+/g, '[^/]+')}(\\?.*)?$`);
  const settingsOf = ({ body, args }) => (body ?? args?.[0])?.settings ?? {};
  return [
    ...listed('Routes').filter((route) => !steps.some(({ request }) => asks(route).test(request))),
    ...listed('Room settings').filter((name) => !steps.some((step) => name in settingsOf(step))),
    ...listed('Socket commands').filter((name) => !steps.some(({ send }) => send === name)),
  ];
}

const load = (path) => import(pathToFileURL(inRelease(path)).href);
const { startServer } = await load('dist/server/server.js');
const { readConfig } = await load('dist/server/config.js');
const { RoomConnection } = await load('client/connection/room-connection.ts');

const scratch = mkdtempSync(join(tmpdir(), 'wordrace-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const config = { publicUrl: 'https://race.example.com' };
const clock = new SkippingClock();
const startedAt = clock.now();
const server = await startServer(
  readConfig({ ...config, host: '127.0.0.1', port: '0', dataDir: scratch }),
  pino({ level: 'error' }),
  clock,
);
const proxy = new RecordingProxy(server.url, clock);
await proxy.open();
setTimeout(() => {
  const { views, ...step } = proxy.steps.at(-1) ?? {};
  fail(
    `The recording stalled after ${JSON.stringify(step)}, with ${Object.keys(views ?? {}).length} sockets.`,
  );
}, PATIENCE_MS).unref();

await usePage(proxy, await playScriptedGames(proxy, RoomConnection));
await useTerminal(proxy, inRelease('dist/bin/wordrace.js'), scratch);
const steps = symbolicSteps(proxy.steps, startedAt);
await proxy.close();
await server.close();

const missing = unused(steps);
if (missing.length > 0) fail(`Add these to the scripted games: ${missing.join(', ')}.`);
writeFileSync(
  target,
  [{ config, time: new Date(startedAt) }, ...steps].map((line) => `${JSON.stringify(line)}\n`).join(''),
);
console.log(`Recorded ${steps.length} steps of ${version}.`);
