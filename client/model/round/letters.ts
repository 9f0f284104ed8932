import type { PlayerView } from '../../../shared/protocol/views.ts';
import { scoreGuess } from '../../../shared/rules/score.ts';
import type { KnownLetters } from '../../connection/letters.ts';

/** A player with the letters that this viewer has been shown. Those give the marks too, which a blind round leaves out. */
export function withLetters(player: PlayerView, letters: KnownLetters | null): PlayerView {
  const words = letters?.words.get(player.id)?.slice(0, player.rows.length);
  if (!letters || !words || player.words) return player;
  const rows = player.rows.map(
    (marks, row) => marks ?? (words[row] ? scoreGuess(words[row], letters.answer) : null),
  );
  return { ...player, rows, words };
}
