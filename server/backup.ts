import { readConfig, type RawConfig } from './config.ts';
import { reportStartupError, StartupError } from './startup-error.ts';
import { loadLibsql } from './store/sqlite/load-libsql.ts';

/** The `backup` command. */
export async function backup(file: string, raw: Pick<RawConfig, 'dataDir'>): Promise<void> {
  try {
    if (process.env.REDIS_URL?.trim()) {
      throw new StartupError(
        "REDIS_URL is set, so the rooms are in Redis. Back that up with Redis's own tools, or unset REDIS_URL to copy the embedded store.",
      );
    }
    if (!file) throw new StartupError('Name the file to write.');
    const { dataDir } = readConfig(raw);
    await loadLibsql();
    const { writeBackup } = await import('./store/sqlite/sqlite-backup.ts');
    writeBackup(dataDir, file);
    console.log(`Backed up ${dataDir} to ${file}.`);
  } catch (error) {
    reportStartupError(error);
  }
}
