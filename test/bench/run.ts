import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { ABUSE_CASE } from './abuse/case.ts';
import { DAILY_CASE } from './daily-case.ts';
import { FAILOVER_CASE } from './failover-case.ts';
import { INSTRUCTIONS_CASE } from './instructions/case.ts';
import { quantile } from './load.ts';
import { PAGE_CASES } from './page-cases.ts';
import { REDIS_CASES } from './redis-cases.ts';
import { SERVER_CASES } from './server-cases.ts';

const CASES = {
  ...SERVER_CASES,
  ...REDIS_CASES,
  failover: FAILOVER_CASE,
  instructions: INSTRUCTIONS_CASE,
  abuse: ABUSE_CASE,
  daily: DAILY_CASE,
  ...PAGE_CASES,
};
const MAX_RUN_MS = 240_000;

const command = new Command('npm run bench --')
  .description('Runs each contender in turn on loopback, and prints medians with their ratio to the first.')
  .addArgument(new Argument('[cases...]').choices(Object.keys(CASES)))
  .option('--runs <count>', 'runs of each contender, up to 9', (text) => Math.min(9, parseInt(text) || 1), 3)
  .option('--only <names...>', 'only these contenders')
  .parse();
const { runs, only } = command.opts();

// Exiting, unlike dying of a signal, takes the servers along.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const digits = (figure) => Number(figure.toPrecision(3)).toLocaleString('en');

/** Fails the run if the target is missed. */
function judge({ max, min, maxRatio, minRatio }, value, ratio) {
  const bound = max ?? min ?? (ratio === undefined ? undefined : (maxRatio ?? minRatio));
  if (bound === undefined) return '';
  const isMissed = value > max || value < min || ratio > maxRatio || ratio < minRatio;
  if (isMissed) process.exitCode = 1;
  return `${isMissed ? 'MISSES' : 'meets'} ${bound}${(max ?? min) === undefined ? '×' : ''}`;
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}; medians of ${runs}, with the range.`,
);
for (const name of command.args.length > 0 ? command.args : Object.keys(CASES)) {
  const { title, variants, targets, targetsFor, whyNot, run } = CASES[name];
  if (whyNot) {
    console.log(`\n${name}: not run, because ${whyNot}.`);
    process.exitCode = 1;
    continue;
  }
  const results = new Map(
    variants.filter((variant) => !only || only.includes(variant)).map((variant) => [variant, []]),
  );
  for (let turn = 0; turn < runs; turn++) {
    for (const [variant, figures] of results) {
      const limit = setTimeout(() => {
        throw new Error(`${name} did not end in time for ${variant}`);
      }, MAX_RUN_MS);
      figures.push(await run(variant));
      clearTimeout(limit);
    }
  }

  console.log(`\n${name}: ${title}`);
  const [yardstick] = results.values();
  for (const figure of new Set([...results.values()].flatMap(([first]) => Object.keys(first)))) {
    const median = (all) =>
      quantile(
        all.map((one) => one[figure]),
        0.5,
      );
    for (const [variant, all] of results) {
      if (!(figure in all[0])) continue;
      const values = all.map((one) => one[figure]);
      const ratio = median(all) / median(yardstick);
      const hasRatio = !targets && all !== yardstick && Number.isFinite(ratio);
      const target = targetsFor?.[variant]?.[figure] ?? { max: targets?.[figure] };
      // The ratio of a target is to the first variant, which --only may have left out.
      const verdict = judge(target, median(all), results.has(variants[0]) ? ratio : undefined);
      const range = `(${digits(Math.min(...values))} to ${digits(Math.max(...values))})`;
      console.log(
        `  ${figure.padEnd(38)}${variant.padEnd(23)}${digits(median(all)).padStart(8)} ${range.padEnd(20)}${hasRatio ? `${ratio.toFixed(2)}× ` : ''}${verdict}`,
      );
    }
  }
}
process.exit();
