import envPaths from 'env-paths';
import * as v from 'valibot';
import { basePathOf } from '../shared/protocol/base-path.ts';
import { MAX_PASSWORD_LENGTH } from '../shared/protocol/schemas.ts';
import { StartupError } from './startup-error.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

const wholeNumber = (max: number, message: string) =>
  v.pipe(v.string(), v.digits(message), v.transform(Number), v.maxValue(max, message));

/** The path is held to characters that mean nothing special in a route, a page or a storage key. */
function isBaseUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, href, origin, pathname } = new URL(text);
  return /^https?:$/.test(protocol) && href === origin + pathname && /^(\/[\w.~-]+)*\/?$/.test(pathname);
}

const SITE = /^(\*|'self'|https?:|(https?:\/\/)?((\*\.)?[a-z\d-]+(\.[a-z\d-]+)*)(:(\d{1,5}|\*))?)$/i;

/** As a content security policy lists them. A shell takes the quotes off 'self' and 'none', so they are put back. */
function readSites(text: string): string[] {
  return (text.match(/[^\s,]+/g) ?? []).map((site) =>
    site.replace(/^'?(self|none)'?$/i, (_, word: string) => `'${word.toLowerCase()}'`).replace(/\/$/, ''),
  );
}

const areSites = (sites: string[]) =>
  sites.join() === "'none'" || (sites.length > 0 && sites.every((site) => SITE.test(site)));

/** The Redis client throws on a "%" that starts no escape. */
function hasSoundEscapes(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

const flag = (name: string) =>
  v.pipe(
    v.picklist(['true', '1', 'false', '0'], `${name} must be true or false`),
    v.transform((text) => text === 'true' || text === '1'),
  );

const schema = v.object({
  port: v.optional(wholeNumber(65_535, 'PORT (--port) must be a whole number from 0 to 65535'), '3000'),
  host: v.optional(v.string()),
  dataDir: v.optional(v.string(), () => envPaths('wordrace', { suffix: '' }).data),
  redisUrl: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (text) => /^rediss?:\/\/./.test(text) && URL.canParse(text),
        'REDIS_URL (--redis-url) must be a redis:// or rediss:// address',
      ),
      v.check(hasSoundEscapes, 'REDIS_URL (--redis-url) must have "%25" for each "%" in its password'),
    ),
  ),
  redisSelfSigned: v.optional(flag('REDIS_SELF_SIGNED (--redis-self-signed)'), 'false'),
  redisCluster: v.optional(flag('REDIS_CLUSTER (--redis-cluster)'), 'false'),
  publicPlay: v.optional(flag('PUBLIC_PLAY (--public-play)'), 'true'),
  metricsPort: v.optional(
    wholeNumber(65_535, 'METRICS_PORT (--metrics-port) must be a whole number from 0 to 65535'),
  ),
  metricsHost: v.optional(v.string(), '127.0.0.1'),
  logLevel: v.optional(
    v.picklist(LOG_LEVELS, `LOG_LEVEL (--log-level) must be one of ${LOG_LEVELS.join(', ')}`),
    'info',
  ),
  publicUrl: v.optional(
    v.pipe(
      v.string(),
      v.check(
        isBaseUrl,
        'PUBLIC_URL (--public-url) must be an address like https://race.example.com or https://example.com/games/race, with only letters, digits and "-._~" in its path',
      ),
      v.transform((text) => new URL(text).origin + basePathOf(text)),
    ),
  ),
  createPassword: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(
        MAX_PASSWORD_LENGTH,
        `CREATE_PASSWORD (--create-password) must be at most ${MAX_PASSWORD_LENGTH} characters long`,
      ),
    ),
  ),
  frameAncestors: v.optional(
    v.pipe(
      v.string(),
      v.transform(readSites),
      v.check(
        areSites,
        'FRAME_ANCESTORS (--frame-ancestors) must be none, or a list of sites with no path, like "self https://school.example https://*.example.com"',
      ),
    ),
  ),
  trustProxy: v.optional(
    wholeNumber(16, 'TRUST_PROXY (--trust-proxy) must be the number of proxies in front, from 0 to 16'),
    '0',
  ),
});

export type Config = v.InferOutput<typeof schema>;
export type RawConfig = v.InferInput<typeof schema>;

/** Reads the settings of `serve`. An empty one counts as not set, as it does in most hosts' dashboards. */
export function readConfig(raw: RawConfig): Config {
  const given = Object.entries(raw).map(([name, value]) => [name, value?.trim() || undefined]);
  const result = v.safeParse(schema, Object.fromEntries(given), { abortEarly: true });
  if (!result.success) throw new StartupError(`${result.issues[0].message}.`);
  const { redisCluster, redisUrl } = result.output;
  if (redisCluster && !redisUrl)
    throw new StartupError(
      'REDIS_CLUSTER (--redis-cluster) needs REDIS_URL, with any server of the cluster.',
    );
  if (redisCluster && /[1-9]/.test(new URL(redisUrl ?? '').pathname))
    throw new StartupError('A Redis Cluster has only database 0. Take the number off REDIS_URL.');
  return result.output;
}
