import { spawn } from 'node:child_process';
import { launchChromium } from '../../../scripts/chromium.ts';

// The release's built page and terminal, for what only they decide: which requests and handshakes they send.

export async function usePage(proxy, { replayId }) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ baseURL: proxy.url });
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    await page.goto('/');
    await press('Create room');
    await page.getByLabel('Your name').fill('Pat');
    await press('Join');
    await Promise.all([proxy.next((step) => step.send === 'start'), press('Start race')]);
    await proxy.skip(3000);
    await Promise.all([
      proxy.next((step) => step.request?.includes('/api/replays/')),
      page.goto(`/m/${replayId}`),
    ]);
    await proxy.idle();
  } finally {
    await browser.close();
  }
}

export async function useTerminal(proxy, command, home) {
  const children = [];
  async function run(...args) {
    const env = { HOME: home, XDG_DATA_HOME: home };
    children.push(
      spawn(process.execPath, [command, ...args, '--server', proxy.url], {
        env,
        stdio: ['pipe', 'ignore', 'inherit'],
      }),
    );
    const { connect, views } = await proxy.next((step) => step.connect);
    await proxy.idle();
    return views[connect].seat;
  }

  try {
    const rules =
      '--length 7 --guesses 8 --ultra --rounds 2 --format points --ranking guesses --time-limit 90 --last-call 10 --blind --bots medium,hard';
    const { code, watchCode } = await run('host', '--name', 'Tam', ...rules.split(' '));
    await run('join', code, '--name', 'Uma');
    await run('watch', watchCode);
    await run('daily', '--name', 'Val');
  } finally {
    for (const child of children) child.kill('SIGKILL');
  }
}
