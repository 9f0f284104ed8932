import { readdirSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { startTestServer } from '../support/test-server.ts';
import { clockAt } from '../support/trials.ts';
import { withChanges } from './changes.ts';
import { StepRunner } from './step-runner.ts';
import { Symbols } from './symbols.ts';

const RECORDINGS = new URL('recordings/', import.meta.url);

it.each(readdirSync(RECORDINGS))('answers the clients of %s as their own server did', async (file) => {
  const [{ config, time }, ...steps] = readFileSync(new URL(file, RECORDINGS), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { url, clock } = await startTestServer({ ...config, ...(time && { clock: clockAt(time) }) });
  const runner = new StepRunner(url, clock);
  onTestFinished(() => runner.close());
  const symbols = new Symbols(clock.now());
  const expected = {};

  for (const [index, { reply, views = {}, ...step }] of steps.entries()) {
    const message = `line ${index + 2}, ${JSON.stringify(step)}`;
    expect(symbols.differences(reply, await runner.run(symbols.fill(step)), 'reply'), message).toEqual([]);

    for (const [clients, changes] of Object.entries(views)) {
      for (const client of clients.split(' ')) expected[client] = withChanges(expected[client], changes);
    }
    await expect
      .poll(() => symbols.differences(expected, runner.views, 'views'), { message, interval: 5 })
      .toEqual([]);
  }
});
