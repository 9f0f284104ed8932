import { setTimeout as sleep } from 'node:timers/promises';
import { nanoid } from 'nanoid';
import { playNow } from '../../../client/api/public-play.ts';
import { ownBoard } from '../../../client/model/round/own-board.ts';
import type { LanguageCode } from '../../../shared/languages/index.ts';
import type { Random } from '../../../shared/random/draw.ts';
import { leaveAfterResults, solverGuess } from './attempt.ts';
import type { Pace } from './pace.ts';
import type { Party } from './party.ts';
import { Witness } from './witness.ts';

/** Group after group of strangers presses Play now, until told to stop. Each room that seats anyone is added to `begun`. */
export async function racePublicRooms(
  url: string,
  language: LanguageCode,
  random: Random,
  pace: Pace,
  begun: Party[],
): Promise<void> {
  while (!pace.isOver) {
    const parties = new Map<string, Party>();

    const race = async () => {
      const token = nanoid();
      let found = await playNow(url, token, language);
      while (!found.ok) {
        if (pace.isOver) return;
        await sleep(200);
        found = await playNow(url, token, language);
      }
      const { code, watchCode } = found;
      const player = new Witness(url, { code, token }, [], [token]);
      const { connection } = player;
      const { seat, problem } = await connection.until((state) => state.seat !== null);
      // Failures may keep someone away until the race has begun. Any other refusal is for the audit to find.
      if (problem?.code === 'room-locked' && !seat) return player.close();

      let party = parties.get(code);
      if (!party) {
        const spectator = new Witness(url, { watchCode }, [], [code]);
        party = {
          kinds: ['public'],
          code,
          watchCode,
          twists: null,
          words: [],
          tokens: [],
          players: [],
          spectator,
        };
        parties.set(code, party);
        begun.push(party);
      }
      party.tokens.push(token);
      party.players.push(player);
      party.spectator.mustNotSee(token);

      while (connection.state.status !== 'closed' && connection.state.room?.phase !== 'results') {
        await sleep(100 + random(1200));
        const { isOpen, guesses } = ownBoard(connection.state);
        if (isOpen) await player.guess(solverGuess(language, guesses, random).word);
      }
    };

    await Promise.all(Array.from({ length: 2 + random(4) }, race));
    await Promise.all([...parties.values()].map(leaveAfterResults));
  }
}
