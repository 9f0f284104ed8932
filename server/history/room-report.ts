import type { Ack } from '../../shared/protocol/errors.ts';
import type { ClassReport } from '../../shared/protocol/report.ts';
import { hasRaced } from '../game/state.ts';
import { tableOutcomes, type Archive } from './archive.ts';
import { classReport, wordsInReport, type RacedWord } from './class-report.ts';

/** The people in a room against the rounds of its running table. */
export async function roomReport(archive: Archive): Promise<Ack<{ report: ClassReport }>> {
  const { room } = archive;
  const pupils = room.seats.filter((seat) => !seat.bot && (seat.id !== room.host.id || hasRaced(room, seat)));
  const raced: RacedWord[] = [];
  for await (const { number, answer, spelling, clue, racers } of tableOutcomes(
    archive,
    wordsInReport(pupils.length),
  )) {
    // A host who ends the match during a countdown has not set the class that word.
    if (!racers.some(({ bot, guesses, gaveUp }) => !bot && (guesses.length > 0 || gaveUp))) continue;
    const scripts = new Map(racers.map(({ id, guesses }) => [id, guesses]));
    raced.push({ label: String(number), answer, spelling, clue, scripts });
  }
  return { ok: true, report: classReport(pupils, raced) };
}
