import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../../shared/package-file.ts';

/** Drawn words are real ones. Those that the server says anyway, such as "round", cannot be told from a leak. */
export const SERVER_WORDS = new Set(
  ['server', 'shared/protocol', 'shared/trials'].map(packageFile).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/[a-z]+/g) ?? []),
  ),
);
