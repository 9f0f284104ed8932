import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { nanoid } from 'nanoid';
import { expect, it } from 'vitest';
import { freePort } from '../../scripts/processes/child.ts';
import { spawnServer, startServerProcess } from '../support/server-process.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { describeWithRedis, startTestRedis } from '../support/test-redis.ts';
import { createTestRoom, postRoom } from '../support/test-room.ts';
import { startTestServer } from '../support/test-server.ts';

const PASSWORD = 'open@sesame';

const oneLine = (text) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^wordrace: .*${text}.*\n$`)),
});

/** A Redis with a password, behind a self-signed certificate for `name`. */
async function startTlsRedis(name = 'IP:127.0.0.1') {
  const folder = tempFolder();
  const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -addext subjectAltName=${name}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
  const port = await freePort();
  await startTestRedis([
    ...['--tls-port', String(port), '--tls-auth-clients', 'no', '--requirepass', PASSWORD],
    ...['--tls-cert-file', certificate, '--tls-key-file', key],
  ]);
  return { REDIS_URL: `rediss://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`, certificate };
}

describeWithRedis('a certificate', () => {
  it.each(['false', 'true'])(
    'that is self-signed is refused, with REDIS_CLUSTER=%s',
    async (REDIS_CLUSTER) => {
      const { REDIS_URL } = await startTlsRedis();
      expect(await spawnServer({ REDIS_URL, REDIS_CLUSTER }).exited).toEqual(
        oneLine('REDIS_SELF_SIGNED=true'),
      );
    },
  );

  it('for another name is refused, though its signer is trusted', async () => {
    const { REDIS_URL, certificate } = await startTlsRedis('DNS:other.test');
    const { exited } = spawnServer({ REDIS_URL, NODE_EXTRA_CA_CERTS: certificate });
    expect(await exited).toEqual(oneLine('cannot be verified'));
  });

  it.each(['REDIS_SELF_SIGNED', 'NODE_EXTRA_CA_CERTS'])('is accepted with %s', async (setting) => {
    const { REDIS_URL, certificate } = await startTlsRedis();
    const value = setting === 'REDIS_SELF_SIGNED' ? 'true' : certificate;
    const node = await startServerProcess({ REDIS_URL, [setting]: value });
    expect((await (await createTestRoom(node)).host()).view.phase).toBe('lobby');
    expect(JSON.stringify(await node.kill('SIGTERM'))).not.toContain('sesame');
  });
});

describeWithRedis('a user with an ACL', () => {
  it.each([
    ['-set', 'may not run SET'],
    ['-xadd', 'may not run a command that a script needs'],
    ['resetkeys', 'may not use the keys wordrace:*'],
  ])('that has %s is told once what it lacks, and is unhealthy until it has that', async (lack, warning) => {
    const redis = await startTestRedis();
    await redis.call('ACL', 'SETUSER', 'race', 'on', '>pass', '~wordrace:*', '&wordrace:*', '+@all', lack);
    const server = await startTestServer({ redisUrl: redis.url.replace('//', '//race:pass@') });
    const health = async () => (await fetch(`${server.url}/healthz`)).status;
    expect(await health()).toBe(503);
    for (let tries = 0; tries < 2; tries++)
      expect((await postRoom(server.url, { token: nanoid() })).status).toBe(503);
    expect(server.warnings().filter((line) => line.includes('"commands"'))).toEqual([
      expect.stringContaining(warning),
    ]);
    await redis.call('ACL', 'SETUSER', 'race', '~wordrace:*', '+@all');
    await expect.poll(health).toBe(200);
  });
});

describeWithRedis('REDIS_URL', () => {
  it.each([
    ['a wrong password', ':wrong@', '', 'refused the user name or password'],
    ['no password', '', '', 'refused the user name or password'],
    ['a broken escape', ':100%@', '', '%25'],
    ['a database that is not there', ':right@', '/99', 'no database'],
  ])('with %s stops the server with one line', async (_, user, path, error) => {
    const { port } = await startTestRedis(['--requirepass', 'right']);
    const { exited } = spawnServer({ REDIS_URL: `redis://${user}127.0.0.1:${port}${path}` });
    expect(await exited).toEqual(oneLine(error));
  });

  it('with a wrong password is logged as such when Redis was down at the start', async () => {
    const redis = await startTestRedis(['--requirepass', 'right']);
    await redis.kill();
    const { logs } = await startTestServer({ redisUrl: redis.url.replace('//', '//:wrong@') });
    await redis.comeBack();
    await expect.poll(() => logs.join('')).toContain('refused the user name or password');
  });
});
