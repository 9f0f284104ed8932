import type { IconNode } from 'lucide';

/** For an icon of paths and rectangles. */
export function iconPath(icon: IconNode): Path2D {
  const whole = new Path2D();
  for (const [tag, { d, x, y, width, height, rx }] of icon) {
    if (tag === 'rect') whole.roundRect(Number(x), Number(y), Number(width), Number(height), Number(rx));
    else whole.addPath(new Path2D(String(d)));
  }
  return whole;
}
