import { nanoid } from 'nanoid';
import type { Finisher, RoundOutcome } from '../../../server/game/state.ts';
import type { Store } from '../../../server/store/store.ts';
import { readOutcome } from './room.ts';
import type { Party } from '../play/party.ts';
import type { Trial } from '../play/trial.ts';
import { wordsIn } from '../play/words.ts';
import { SERVER_WORDS } from './server-words.ts';

interface Ended {
  party: Party;
  outcome: RoundOutcome;
}

/** Holds a trial's standings, recordings and secrets against the stored outcomes of its attempts. */
export async function auditTrial(
  store: Store,
  trial: Trial,
  logged: ReadonlySet<string>,
): Promise<{ finished: number; abandoned: number; faults: string[] }> {
  const endedOf = async (parties: Party[]): Promise<Ended[]> => {
    const outcomes = await Promise.all(parties.map(({ code }) => readOutcome(store, code, 1)));
    return parties.flatMap((party, index) => (outcomes[index] ? { party, outcome: outcomes[index] } : []));
  };
  const firsts = await endedOf(trial.attempts);
  const every = [...firsts, ...(await endedOf(trial.repeats))];
  const original = trial.source && (await readOutcome(store, trial.source.code, trial.source.round));
  const originals = original?.racers ?? [];
  const finishers = firsts.flatMap(({ outcome }) => outcome.racers.filter(isPerson));

  const answers = new Set(
    [...(original ? [original] : []), ...every.map(({ outcome }) => outcome)].map(({ answer }) => answer),
  );
  const faults = [
    ...trial.faults,
    ...(answers.size > 1 ? [`its attempts had different words: ${[...answers].join(', ')}`] : []),
    ...(await auditStandings(trial, [...originals.filter(isPerson), ...finishers])),
    ...every.flatMap(({ outcome }) => auditRecordings(outcome, originals, finishers)),
    ...auditSecrets(trial, every, logged),
  ];
  const abandoned = firsts.filter(({ party }) => party.isAbandoned).length;
  return { finished: firsts.length, abandoned, faults };
}

function isPerson({ bot }: Finisher): boolean {
  return bot === null;
}

/** What is left of `items` when each of `taken` has been taken from it once. */
function without(items: string[], taken: string[]): string[] {
  const left = [...items];
  for (const item of taken) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

async function auditStandings(trial: Trial, people: Finisher[]): Promise<string[]> {
  // Asked as a stranger, because a racer's own request may be what prompts a missing report.
  const reply = await trial.fetch(nanoid());
  if (!reply.ok) return [`its standings could not be read: ${reply.error.message}`];
  const { table, players, solved } = trial.standingsIn(reply.body);
  const shown = table.map(({ guesses, timeMs }) => `${guesses} guesses, time ${timeMs}`);
  const stored = people.map(
    ({ guesses, status }) =>
      `${guesses.length} guesses, time ${status === 'solved' ? guesses.at(-1)?.timeMs : null}`,
  );
  const solvers = people.filter(({ status }) => status === 'solved').length;
  return [
    ...without(stored, shown).map((line) => `a finished attempt is not in the standings: ${line}`),
    ...without(shown, stored).map((line) => `a line is doubled, or is no first attempt: ${line}`),
    ...(players === people.length && solved === solvers
      ? []
      : [`it counts ${players} players and ${solved} solvers, not ${people.length} and ${solvers}`]),
  ];
}

function auditRecordings(
  attempt: RoundOutcome,
  originals: readonly Finisher[],
  finishers: Finisher[],
): string[] {
  const boards = (racers: readonly Finisher[]) =>
    racers.flatMap(({ guesses }) => (guesses.length > 0 ? JSON.stringify(guesses) : []));
  const recordings = boards(attempt.racers.filter(({ bot }) => bot === 'recording'));
  const others = finishers.filter((finisher) => !attempt.racers.includes(finisher));
  return [
    ...without(boards(originals), recordings).map(() => 'an attempt lacks a recording of the first round'),
    ...without(recordings, boards([...originals, ...others])).map(
      () => 'a recording is doubled, or is of no first attempt',
    ),
  ];
}

function auditSecrets(trial: Trial, ended: Ended[], logged: ReadonlySet<string>): string[] {
  const parties = [...trial.attempts, ...trial.repeats];
  const played = ended.flatMap(({ outcome }) => [
    outcome.answer,
    ...outcome.racers.flatMap(({ guesses }) => guesses.map(({ word }) => word)),
  ]);
  const words = [...new Set(played)].filter((word) => !SERVER_WORDS.has(word));
  const secrets = [...words, ...trial.secrets, ...parties.flatMap(({ tokens, code }) => [...tokens, code])];
  const replied = new Set(trial.earlyReplies.flatMap((reply) => wordsIn(JSON.stringify(reply))));
  const witnesses = parties.flatMap(({ players, spectator }) => [...players, spectator]);
  return [
    ...secrets.filter((secret) => replied.has(secret)).map((secret) => `secret in an early reply: ${secret}`),
    ...secrets.filter((secret) => logged.has(secret)).map((secret) => `secret logged: ${secret}`),
    ...words
      .filter((word) => witnesses.some(({ heardEarly }) => heardEarly.has(word)))
      .map((word) => `secret seen before the results: ${word}`),
  ];
}
