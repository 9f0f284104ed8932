import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { test } from '../support/terminal-fixtures.ts';

// The messages are those of release 0.1.0, which gives no `params`.
test.for([
  ['"settings.words.1" must be 4 to 8 letters from a to z.', /older Wordrace.*no accents or clues/],
  ['"settings.words.0" must be text.', /older Wordrace.*no accents or clues/],
  ['"settings.teams" is not a setting.', /teams.*older Wordrace: leave that flag out/],
])('host explains the refusal %s', async ([message, advice], { user }) => {
  const server = createServer((_, response) => {
    response.writeHead(400, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify({ error: { code: 'invalid', message } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  const { code, errors } = await user.pipe('', 'host', '--server', `127.0.0.1:${server.address().port}`);
  expect(code).toBe(1);
  expect(errors).toMatch(advice);
});
