import { writeFile } from 'node:fs/promises';
import type { Ack } from '../../../shared/protocol/errors.ts';
import type { RoomConnection } from '../../connection/room-connection.ts';

/** To a file, because the terminal may be on a projector. It never replaces one. */
export async function saveReport(connection: RoomConnection, tell: (line: string) => void): Promise<Ack> {
  const ack = await connection.report();
  if (!ack.ok) return ack;
  const { reportCsv } = await import('../../../shared/csv/report-csv.ts');
  const file = `wordrace-report-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.csv`;
  await writeFile(file, reportCsv(ack.report), { flag: 'wx', mode: 0o600 }).then(
    () => tell(`Saved ${file}`),
    ({ code }: NodeJS.ErrnoException) => tell(`Cannot write ${file} (${code}).`),
  );
  return ack;
}
