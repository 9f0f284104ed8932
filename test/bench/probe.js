import { writeSync } from 'node:fs';
import { GCProfiler, getHeapStatistics } from 'node:v8';

// Loaded into each server with --import, so that all are read the same way and none needs code for it.

/** Not `console.log`: a second kind of stream would make V8 compile the sockets' code again. */
export const report = (figures) => writeSync(1, `probe ${JSON.stringify(figures)}\n`);

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  report({ cpuMicros: user + system, peakKb: process.resourceUsage().maxRSS });
});

process.on('SIGHUP', () => {
  globalThis.gc();
  const { rss, heapUsed, external } = process.memoryUsage();
  report({ rss, heap: heapUsed + external });
});

let watch = null;

// The first signal starts watching the collector, and the second reports.
process.on('SIGWINCH', () => {
  const used = getHeapStatistics().used_heap_size;
  if (!watch) {
    watch = { used, profiler: new GCProfiler() };
    watch.profiler.start();
    return report({});
  }
  const { statistics } = watch.profiler.stop();
  const freed = statistics.reduce(
    (sum, { beforeGC, afterGC }) =>
      sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    0,
  );
  const pausesMs = statistics.map(({ cost }) => cost / 1000);
  report({ bytes: used - watch.used + freed, pausesMs });
  watch = null;
});
