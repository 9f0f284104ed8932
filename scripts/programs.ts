import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import which from 'which';
import { packageFile } from '../shared/package-file.ts';

/** Where programs from conda-forge are installed. */
const CONDA_PREFIX = packageFile('node_modules/.cache/conda');

type Source = { setting: string; commands: string[] } & (
  { debianPackage: string } | { condaPackage: string }
);

/** Programs that the tests and scripts drive. Each is found through its setting, or else on PATH. */
export const PROGRAMS = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    commands: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    debianPackage: 'chromium',
  },
  redis: { setting: 'REDIS_SERVER_PATH', commands: ['redis-server'], debianPackage: 'redis-server' },
  // Debian 12 has no package of it.
  valkey: {
    setting: 'VALKEY_SERVER_PATH',
    commands: ['valkey-server', join(CONDA_PREFIX, 'bin/valkey-server')],
    condaPackage: 'valkey-server',
  },
  nginx: { setting: 'NGINX_PATH', commands: ['nginx', '/usr/sbin/nginx'], debianPackage: 'nginx' },
  tmux: { setting: 'TMUX_PATH', commands: ['tmux'], debianPackage: 'tmux' },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    debianPackage: 'firefox-esr',
  },
} satisfies Record<string, Source>;

export type Program = keyof typeof PROGRAMS;

export function findProgram(program: Program): string | null {
  const { setting, commands } = PROGRAMS[program];
  const chosen = process.env[setting];
  if (chosen && !which.sync(chosen, { nothrow: true }))
    throw new Error(`${setting} is set to ${chosen}, which is not a program.`);
  for (const command of chosen ? [chosen] : commands) {
    const path = which.sync(command, { nothrow: true });
    if (path) return path;
  }
  return null;
}

export function installLine(program: Program): string {
  const source: Source = PROGRAMS[program];
  const how =
    'debianPackage' in source
      ? `sudo apt-get install ${source.debianPackage}`
      : `micromamba install -c conda-forge ${source.condaPackage}`;
  return `Install it with "${how}", or set ${source.setting}.`;
}

/** Installs whichever programs are missing: Debian's when this is root with apt, and conda-forge's with micromamba. */
export function installMissing(programs: Program[]): void {
  const missing: Source[] = programs
    .filter((program) => !findProgram(program))
    .map((program) => PROGRAMS[program]);
  const fromDebian = missing.flatMap((source) => ('debianPackage' in source ? source.debianPackage : []));
  const fromConda = missing.flatMap((source) => ('condaPackage' in source ? source.condaPackage : []));
  if (process.getuid?.() === 0)
    install('apt-get', fromDebian, ['-qq', 'install', '--yes', '--no-install-recommends'], ['-qq', 'update']);
  install('micromamba', fromConda, [
    'create',
    '-qy',
    '-p',
    CONDA_PREFIX,
    '--override-channels',
    '-c',
    'conda-forge',
  ]);
}

function install(installer: string, packages: string[], args: string[], first?: string[]): void {
  if (packages.length === 0 || !which.sync(installer, { nothrow: true })) return;
  console.error(`Installing with ${installer}: ${packages.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    for (const step of [...(first ? [first] : []), [...args, ...packages]])
      execFileSync(installer, step, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  } catch {
    console.error(`${installer} could not install them.`);
  }
}
