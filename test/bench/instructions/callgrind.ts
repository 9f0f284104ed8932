import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';

/** A command that runs another under callgrind, which counts nothing until it is told to. */
export const underCallgrind = (valgrind, outFile) => [
  valgrind,
  '--tool=callgrind',
  `--callgrind-out-file=${outFile}`,
  `--vgdb-prefix=${outFile}-pipe`,
  '--instr-atstart=no',
  '--collect-systime=yes',
  '--dump-instr=yes',
  '--dump-line=no',
  '--compress-strings=no',
  '--compress-pos=no',
];

/** Runs `work`, and returns what the process did meanwhile: `{ place, instructions, systemCalls }` for each function. */
export async function count(vgdb, pid, outFile, work) {
  // The pipe's name also has the USER and HOST of the environment, which must be the server's.
  const tell = (...words) =>
    promisify(execFile)(vgdb, [`--vgdb-prefix=${outFile}-pipe`, ...words], { env: { HOST: '127.0.0.1' } });
  await tell('instrumentation', 'on');
  await work();
  await tell('dump');
  return readCosts(`${outFile}.1`, readCompiledCode(`/tmp/perf-${pid}.map`));
}

/** A killed process leaves these behind. */
export function removeCodeMap(pid) {
  rmSync(`/tmp/perf-${pid}.map`, { force: true });
}

/** From V8's --perf-basic-prof. Returns the way to name an address. Later code may take the place of earlier. */
function readCompiledCode(path) {
  const byPage = new Map();
  for (const [, from, size, name] of readFileSync(path, 'utf8').matchAll(/^(\w+) (\w+) (.*)$/gm)) {
    const start = parseInt(from, 16);
    const code = { start, end: start + parseInt(size, 16), name };
    for (let page = pageOf(start); page <= pageOf(code.end); page++)
      byPage.set(page, [code, ...(byPage.get(page) ?? [])]);
  }
  return (address) =>
    byPage.get(pageOf(address))?.find(({ start, end }) => start <= address && address < end)?.name;
}

const pageOf = (address) => Math.floor(address / 4096);

function readCosts(path, nameAt) {
  const costs = new Map();
  let [object, symbol, previous] = ['', '', ''];
  for (const line of readFileSync(path, 'utf8').split('\n')) {
    if (line.startsWith('ob=')) object = line.slice(3);
    else if (line.startsWith('fn=')) symbol = line.slice(3);
    // The line after a call holds the callee's cost, which is listed again under the callee.
    else if (line.startsWith('0x') && !previous.startsWith('calls=')) {
      const [address, instructions = 0, systemCalls = 0] = line.split(' ').map(Number);
      // In a shared library, an address is an offset.
      const compiled = /\.so|\.node$/.test(object) ? undefined : nameAt(address);
      const place = compiled ?? `${object} ${symbol}`;
      const cost = costs.get(place) ?? { place, instructions: 0, systemCalls: 0 };
      cost.instructions += instructions;
      cost.systemCalls += systemCalls;
      costs.set(place, cost);
    }
    previous = line;
  }
  return [...costs.values()];
}
