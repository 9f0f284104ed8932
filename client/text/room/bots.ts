import type { BotLevel } from '../../../shared/protocol/settings.ts';

export const BOT_LEVEL_NAMES: Record<BotLevel, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

/** The times are those of docs/solver.md, for five letters. */
export const BOT_LEVEL_NOTES: Record<BotLevel, string> = {
  easy: 'Usually takes over two minutes',
  medium: 'Takes about a minute and a half',
  hard: 'Usually takes under a minute',
};
