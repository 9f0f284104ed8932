import { statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { SkippingClock } from '../../scripts/skipping-clock.ts';
import { StartupError } from '../../server/startup-error.ts';
import { StoreDownError } from '../../server/store/errors.ts';
import { SqliteStore } from '../../server/store/sqlite/sqlite-store.ts';
import { describeStore } from '../support/store-contract.ts';
import { tempFolder } from '../support/temp-folder.ts';

describeStore('SQLite', () => {
  const clock = new SkippingClock();
  const dataDir = join(tempFolder(), 'not', 'made', 'yet');
  const reopen = () => new SqliteStore(dataDir, clock);
  return { store: reopen(), skip: (ms) => clock.skip(ms), reopen };
});

it('keeps no part of a write that fails, and takes the next one', async () => {
  const store = new SqliteStore(tempFolder(), new SkippingClock());
  onTestFinished(() => store.close());
  await store.logs.create('one', 'first', 1000);
  const outcome = { round: 1, data: 'round 1' };
  await expect(
    store.logs.append('one', 1, { data: 'end', trims: true, outcomes: [outcome, outcome] }),
  ).rejects.toThrow();
  expect(await store.logs.read('one', 0)).toEqual([{ version: 1, data: 'first' }]);
  expect(await store.logs.append('one', 1, { data: 'end', trims: true, outcomes: [outcome] })).toEqual([]);
});

it('keeps the rest of a group in which one write meets damage', async () => {
  const store = new SqliteStore(tempFolder(), new SkippingClock());
  onTestFinished(() => store.close());
  await store.logs.create('one', 'first', 1000);
  const outcome = { round: 1, data: 'round 1' };
  const group = await Promise.allSettled([
    store.logs.append('one', 1, { data: 'guess', trims: false, outcomes: [] }),
    store.logs.append('one', 2, { data: 'end', trims: true, outcomes: [outcome, outcome] }),
  ]);
  expect(group.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  expect(await store.logs.read('one', 1)).toEqual([{ version: 2, data: 'guess' }]);
});

it.for(['guess', 'room', 'close'])(
  'recovers from a lone guess that met a lock, when a %s comes next',
  async (next) => {
    const dataDir = tempFolder();
    const store = new SqliteStore(dataDir, new SkippingClock());
    onTestFinished(() => store.close());
    const append = () => store.logs.append('one', 1, { data: 'guess', trims: false, outcomes: [] });
    await store.logs.create('one', 'first', 1000);
    const other = new Database(join(dataDir, 'wordrace.db'));
    onTestFinished(() => other.close());

    other.exec('BEGIN IMMEDIATE');
    await expect(append()).rejects.toThrow(StoreDownError);
    expect(await store.logs.read('one', 1)).toEqual([]);
    await expect(append()).rejects.toThrow(StoreDownError);
    other.exec('UPDATE rooms SET expires_at = expires_at + 1; COMMIT');

    await { guess: append, room: () => store.logs.create('two', 'first', 1000), close: () => store.close() }[
      next
    ]();
    const stored = other.prepare('SELECT data FROM log ORDER BY room_id, version').raw().all().flat();
    expect(stored).toEqual({ guess: ['first', 'guess'], room: ['first', 'first'], close: ['first'] }[next]);
    expect(statSync(join(dataDir, 'wordrace.db-wal')).size === 0).toBe(next === 'close');
  },
);

it('sends each commit on to the disk without waiting for a checkpoint', async () => {
  const dataDir = tempFolder();
  const store = new SqliteStore(dataDir, new SkippingClock());
  onTestFinished(() => store.close());
  const anyFile = await open(join(dataDir, 'other'), 'w');
  await anyFile.close();
  const datasync = vi.spyOn(Object.getPrototypeOf(anyFile), 'datasync');
  onTestFinished(() => datasync.mockRestore());
  const flushes = () => datasync.mock.settledResults.filter(({ type }) => type === 'fulfilled').length;

  await store.logs.create('one', 'first', 1000);
  await expect.poll(flushes).toBeGreaterThan(0);
  const before = flushes();
  await store.logs.append('one', 1, { data: 'guess', trims: false, outcomes: [] });
  await expect.poll(flushes).toBeGreaterThan(before);
});

it('refuses a database from a newer release', () => {
  const dataDir = tempFolder();
  const db = new Database(join(dataDir, 'wordrace.db'));
  db.exec('PRAGMA user_version = 99');
  db.close();
  expect(() => new SqliteStore(dataDir, new SkippingClock())).toThrow(/newer Wordrace/);
});

it('refuses a file that is not a database', () => {
  const dataDir = tempFolder();
  writeFileSync(join(dataDir, 'wordrace.db'), 'not a database\n'.repeat(100));
  expect(() => new SqliteStore(dataDir, new SkippingClock())).toThrow(StartupError);
});
