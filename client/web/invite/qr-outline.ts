import { encode } from 'uqr';

/** The dark modules of a QR code as one SVG path, in a square of `size` units. */
export function qrOutline(text: string): { size: number; outline: string } {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, outline: squares.join('') };
}
