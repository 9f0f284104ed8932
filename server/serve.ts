import { setTimeout } from 'node:timers/promises';
import { readConfig, type Config, type RawConfig } from './config.ts';
import { createLogger } from './logger.ts';
import { startServer, type RunningServer } from './server.ts';
import { reportStartupError } from './startup-error.ts';

/** Closing takes far less unless the store hangs. Whatever is cut off then was never acknowledged. */
const MAX_CLOSE_MS = 4500;

/** The `serve` command: runs until a signal says stop. */
export async function serve(raw: RawConfig): Promise<void> {
  let config: Config;
  let server: RunningServer;
  try {
    config = readConfig(raw);
    server = await startServer(config, createLogger(config.logLevel));
  } catch (error) {
    return reportStartupError(error);
  }

  // `on`, not `once`: a second signal would otherwise end the process in the middle of an append.
  for (const signal of ['SIGTERM', 'SIGINT'] as const) {
    process.on(
      signal,
      () => void Promise.race([server.close(), setTimeout(MAX_CLOSE_MS)]).then(() => process.exit(0)),
    );
  }
  console.log(banner(server, config));
  if (process.env.DYNO)
    for (const warning of herokuWarnings(config)) console.error(`wordrace: warning: ${warning}`);
}

function herokuWarnings({ redisUrl, trustProxy }: Config): string[] {
  return [
    ...(redisUrl
      ? []
      : ['REDIS_URL is not set. Heroku wipes the disk at least daily, and every room with it.']),
    ...(trustProxy > 0
      ? []
      : ["TRUST_PROXY is not set to 1, so visitors share the rate limits of Heroku's routers."]),
  ];
}

function banner(
  { url, lanUrls, metricsUrl }: RunningServer,
  { publicUrl, dataDir, redisUrl, redisCluster }: Config,
): string {
  const line = (label: string, value: string) => `  ${`${label}:`.padEnd(9)}${value}`;
  return [
    'Wordrace is running.',
    line('Local', url),
    ...lanUrls.filter((lanUrl) => lanUrl !== url).map((lanUrl) => line('LAN', lanUrl)),
    ...(publicUrl ? [line('Public', publicUrl)] : []),
    ...(metricsUrl ? [line('Metrics', metricsUrl)] : []),
    // Only the host: the address may hold a password.
    line('Data', redisUrl ? `Redis ${redisCluster ? 'Cluster ' : ''}at ${new URL(redisUrl).host}` : dataDir),
  ].join('\n');
}
