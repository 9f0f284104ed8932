import type { RoundOutcome } from '../../../server/game/state.ts';
import type { Party } from '../play/party.ts';
import type { Twists } from '../play/twists.ts';
import { clueOf, spellingOf } from '../play/words.ts';

/** Holds a private room's round against what its host asked for. */
export function auditRound({ words, pauses = [] }: Party, twists: Twists, outcome: RoundOutcome): string[] {
  const { number, matchFirstRound, racers, answer, spelling, clue, language, startsAt, endedAt } = outcome;
  const isKnockout = twists.format === 'knockout';
  const word = words[number - 1] ?? '';
  const bots = racers.filter(({ bot }) => bot);
  const hasEveryBot = !isKnockout || number === matchFirstRound;
  // A pause that comes after its round has ended is acknowledged, and does nothing.
  const pause = pauses.find(({ round, from }) => round === number && from < endedAt);

  return Object.entries({
    'is one too many for its match': !isKnockout && number - matchFirstRound >= twists.rounds,
    'has the wrong bots': hasEveryBot && bots.map(({ bot }) => bot).join() !== twists.bots.join(),
    "has a bot's row doubled or out of order": bots.some(({ guesses }) =>
      guesses.some(({ timeMs }, row) => timeMs <= (guesses[row - 1]?.timeMs ?? 0)),
    ),
    'has the wrong word or language':
      answer !== word || (spelling ?? answer) !== spellingOf(word) || language !== twists.language,
    'has the wrong clue': clue !== (twists.hasClues ? clueOf(word) : null),
    'lost an acknowledged pause': pause && startsAt - pause.startsAt < pause.until - pause.from,
  }).flatMap(([fault, isSo]) => (isSo ? `round ${number} ${fault}` : []));
}

/** Works out from the outcomes alone who had to drop out, as "ROUND PLAYER out". With a cut, someone always does if anyone solves. */
export function auditKnockouts(
  { cutPercent }: Twists,
  outcomes: RoundOutcome[],
): { outs: string[]; faults: string[] } {
  const outs: string[] = [];
  const faults: string[] = [];
  let field: string[] = [];
  for (const { number, matchFirstRound, racers } of outcomes) {
    if (number === matchFirstRound) field = racers.map(({ id }) => id);
    else if (field.length < 2) faults.push(`round ${number} came after its knockout was won`);
    if (racers.some(({ id }) => !field.includes(id))) faults.push(`round ${number} has a racer who was out`);

    const solvers = racers.filter(({ status }) => status === 'solved').sort((a, b) => a.place - b.place);
    if (solvers.length === 0) continue;
    const mayStay = Math.max(1, field.length - Math.ceil((field.length * cutPercent) / 100));
    const staying = solvers.slice(0, mayStay).map(({ id }) => id);
    outs.push(...field.filter((id) => !staying.includes(id)).map((id) => `${number} ${id} out`));
    field = staying;
  }
  return { outs, faults };
}

/** The host's report must have the name that each of the others typed last. */
export async function auditTypedNames({ players: [host, ...pupils] }: Party): Promise<string[]> {
  // Offline, it would wait for ever.
  const reply = host?.connection.state.status === 'online' ? await host.connection.report() : null;
  if (!reply?.ok) return ['the host could not read the report'];
  const reported = new Map(reply.report.pupils.map(({ id, typedName }) => [id, typedName]));
  return pupils
    .filter(({ connection, typedName }) => reported.get(connection.state.seat?.playerId ?? '') !== typedName)
    .map(({ typedName }) => `typed name lost: ${typedName}`);
}
