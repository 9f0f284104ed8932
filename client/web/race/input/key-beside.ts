/** Where an arrow leads from an on-screen key. Left and right run on through the rows. At an edge it stays. */
export function keyBeside(rows: string[][], key: string, arrow: string): string | undefined {
  const keys = rows.flat();
  const row = rows.findIndex((one) => one.includes(key));
  const column = rows[row]?.indexOf(key) ?? 0;
  const inRow = (other = [key]) => other[Math.min(column, other.length - 1)];
  switch (arrow) {
    case 'ArrowLeft':
      return keys[keys.indexOf(key) - 1] ?? key;
    case 'ArrowRight':
      return keys[keys.indexOf(key) + 1] ?? key;
    case 'ArrowUp':
      return inRow(rows[row - 1]);
    case 'ArrowDown':
      return inRow(rows[row + 1]);
    default:
      return undefined;
  }
}
