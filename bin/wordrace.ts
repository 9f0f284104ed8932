#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { CommandError } from '../client/terminal/command-error.ts';
import type { PlayOptions } from '../client/terminal/play.ts';
import type { DailyOptions, HostOptions, RoomOptions } from '../client/terminal/room/commands.ts';
import type { RawConfig } from '../server/config.ts';
import { BOARD_FLAGS, LANGUAGE_FLAG, MATCH_FLAGS, rulesOf, type RuleFlags } from './rule-flags.ts';

// Each command imports its own code when it runs, so that none pays for another's start-up.

const { version, description } = createRequire(import.meta.url)('#package.json') as {
  version: string;
  description: string;
};

const program = new Command('wordrace')
  .description(description)
  .version(version)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'wordrace:')) });

const setting = (flags: string, variable: string, help: string) => new Option(flags, help).env(variable);
const dataDir = setting(
  '--data-dir <folder>',
  'DATA_DIR',
  "where rooms are kept; the user's data folder by default",
);

program
  .command('serve')
  .description('host rooms for browsers and terminals')
  .addOption(setting('--port <number>', 'PORT', 'port to listen on; 3000 by default'))
  .addOption(setting('--host <address>', 'HOST', 'address to listen on; all interfaces by default'))
  .addOption(dataDir)
  .addOption(
    setting('--redis-url <url>', 'REDIS_URL', 'keep rooms in Redis, shared by any number of servers'),
  )
  .addOption(
    setting(
      '--redis-self-signed [true|false]',
      'REDIS_SELF_SIGNED',
      'accept any certificate from Redis',
    ).preset('true'),
  )
  .addOption(
    setting(
      '--redis-cluster [true|false]',
      'REDIS_CLUSTER',
      'the Redis URL names any server of a Redis Cluster',
    ).preset('true'),
  )
  .addOption(setting('--public-url <url>', 'PUBLIC_URL', 'the address that players use; it may have a path'))
  .addOption(setting('--create-password <text>', 'CREATE_PASSWORD', 'ask for this password to make a room'))
  .addOption(setting('--frame-ancestors <sites>', 'FRAME_ANCESTORS', 'the sites that may embed the page'))
  .addOption(setting('--public-play <true|false>', 'PUBLIC_PLAY', 'false turns off Play now and /tv'))
  .addOption(setting('--trust-proxy <count>', 'TRUST_PROXY', 'number of proxies in front; 0 by default'))
  .addOption(setting('--metrics-port <number>', 'METRICS_PORT', 'serve Prometheus metrics on this port'))
  .addOption(setting('--metrics-host <address>', 'METRICS_HOST', 'address for metrics; 127.0.0.1 by default'))
  .addOption(
    setting('--log-level <level>', 'LOG_LEVEL', 'debug, info, warn, error or silent; info by default'),
  )
  .action(async (options: RawConfig) => {
    const { serve } = await import('../server/serve.ts');
    await serve(options);
  });

const commandWith = (name: string, flags: Option[]) =>
  flags.reduce((command, flag) => command.addOption(flag), program.command(name));

commandWith('play', BOARD_FLAGS)
  .description('play alone, with no server')
  .option('--word <word>', 'set the first answer, for a friend at the keyboard')
  .option('--seed <text>', 'draw the same answers as anyone else with this seed')
  .action(async (options: PlayOptions & RuleFlags) => {
    const { play } = await import('../client/terminal/play.ts');
    await play(options, rulesOf(options));
  });

const roomCommands = () => import('../client/terminal/room/commands.ts');
const server = (help: string) => new Option('--server <url>', help).default('http://localhost:3000');
const name = new Option(
  '--name <name>',
  'the name others see; without it, the one you last chose in a room, or a generated one',
);

commandWith('host', [...BOARD_FLAGS, ...MATCH_FLAGS])
  .description('make a room, print its link and play in it')
  .addOption(server('the server to make it on'))
  .addOption(name)
  .addOption(setting('--create-password <text>', 'CREATE_PASSWORD', 'for a server that asks for one'))
  .option('--no-play', 'run the room without playing')
  .action(async (options: HostOptions & RuleFlags) => (await roomCommands()).host(options, rulesOf(options)));

program
  .command('join')
  .description('race in a room, a challenge or a league; the same link and name regain your seat')
  .argument('<link>', "the link, or a room's code")
  .addOption(name)
  .addOption(server('the server, if you give only a code'))
  // Not from CREATE_PASSWORD: a link may lead to anyone's server, which could then ask for it.
  .option('--create-password <text>', "for racing again in a challenge's room, on a server that asks for one")
  .action(async (link: string, options: RoomOptions) => (await roomCommands()).join(link, options));

commandWith('daily', [LANGUAGE_FLAG])
  .description("race today's word; run it again to carry on, or to see the standings")
  .addOption(server('the server to race on'))
  .option('--name <name>', 'which player on this machine you are; others see a generated name')
  .action(async (options: DailyOptions) => (await roomCommands()).daily(options));

program
  .command('watch')
  .description('watch a room without taking a seat')
  .argument('<link>', "the watch link or its code, or a caster's link")
  .addOption(server('the server, if you give only a code'))
  .action(async (link: string, options: RoomOptions) => (await roomCommands()).watch(link, options));

program
  .command('backup')
  .description("copy a server's rooms to one file, while it runs or not")
  .argument('<file>', 'the file to write, which must not exist yet')
  .addOption(dataDir)
  .action(async (file: string, options: Pick<RawConfig, 'dataDir'>) => {
    const { backup } = await import('../server/backup.ts');
    await backup(file, options);
  });

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(`wordrace: ${error.message}`);
  process.exitCode = 1;
}
