import { readdirSync, readFileSync } from 'node:fs';
import { parseCss } from 'svelte/compiler';
import { expect, test } from 'vitest';
import { packageFile } from '../../shared/package-file.ts';

/** What a browser animates without the main thread. */
const COMPOSITED = ['transform', 'translate', 'scale', 'rotate', 'opacity'];

const sources = readdirSync(packageFile('client/web'), { recursive: true })
  .filter((file) => /\.(svelte|css|ts)$/.test(file))
  .map((file) => ({ file, text: readFileSync(packageFile(`client/web/${file}`), 'utf8') }));

function animatedBy({ type, name, property, value, block, children }, isInKeyframes = false) {
  if (type !== 'Declaration')
    return (children ?? block?.children ?? []).flatMap((child) =>
      animatedBy(child, isInKeyframes || name === 'keyframes'),
    );
  if (isInKeyframes) return [property];
  if (property !== 'transition' && property !== 'transition-property') return [];
  const transitions = value.replace(/\([^)]*\)/g, '').split(',');
  // One of no length is a single late change.
  return transitions
    .map((one) => one.trim().split(/\s+/))
    .flatMap(([animated, duration]) => (animated === 'none' || duration === '0s' ? [] : animated));
}

test('the page’s style animates only transforms and opacity', () => {
  const animated = sources.flatMap(({ file, text }) => {
    const css = file.endsWith('.css') ? text : (/<style>(.*)<\/style>/s.exec(text)?.[1] ?? '');
    return animatedBy(parseCss(css)).map((property) => ({ file, property }));
  });
  expect(animated).toContainEqual({ file: 'board/Tile.svelte', property: 'transform' });
  expect(animated).toContainEqual({ file: 'track/Lane.svelte', property: 'translate' });
  expect(animated.filter(({ property }) => !COMPOSITED.includes(property))).toEqual([]);
});

test('no script animates, where that rule would go unchecked', () => {
  const animating = sources.filter(({ text }) =>
    /svelte\/(transition|animate)|\b(Tween|Spring)\b|\.animate\(/.test(text),
  );
  expect(animating.map(({ file }) => file)).toEqual([]);
});
