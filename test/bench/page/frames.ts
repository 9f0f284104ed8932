import { quantile } from '../load.ts';

async function noteFrames() {
  window.frameTimes = [];
  for (;;) window.frameTimes.push(await new Promise(requestAnimationFrame));
}

export async function measureFrames(page, replay) {
  await page.evaluate(`void (${noteFrames})()`);
  await replay();
  const times = await page.evaluate(() => window.frameTimes);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const seconds = (times.at(-1) - times[0]) / 1000;
  const inEachSecond = Array.from(
    { length: Math.floor(seconds) },
    (_, second) => times.filter((time) => Math.floor((time - times[0]) / 1000) === second).length,
  );
  return {
    'frames a second': gaps.length / seconds,
    'frames in the worst second': Math.min(...inEachSecond),
    'between frames p99 ms': quantile(gaps, 0.99),
  };
}
