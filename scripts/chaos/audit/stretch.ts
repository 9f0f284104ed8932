import type { Store } from '../../../server/store/store.ts';
import { partiesOf, type Everyone } from '../play/everyone.ts';
import { wordsIn } from '../play/words.ts';
import type { Totals } from '../tally.ts';
import { auditRoom } from './room.ts';
import { auditTrial } from './trial.ts';

export async function auditEverything(store: Store, everyone: Everyone, logs: string, isCluster: boolean) {
  const logged = new Set(wordsIn(logs));
  const rooms = [];
  for (const party of partiesOf(everyone))
    rooms.push({ party, ...(await auditRoom(store, party, logs, isCluster)) });
  const trials = [];
  for (const trial of [...everyone.days, ...everyone.challenges])
    trials.push({ trial, ...(await auditTrial(store, trial, logged)) });

  const faults = [
    ...trials.flatMap(({ trial, faults }) => faults.map((fault) => `${trial.name}: ${fault}`)),
    ...rooms.flatMap(({ party, faults }, index) =>
      faults.map((fault) => `room ${index} (${party.kinds.join(', ')}): ${fault}`),
    ),
  ];
  return { rooms, trials, faults };
}

/** Adds a stretch to the totals. Returns a fault for each kind of room with no guess acknowledged since `lateFrom`. */
export function countAll(
  { rooms, trials }: Awaited<ReturnType<typeof auditEverything>>,
  lateFrom: number,
  totals: Totals,
): string[] {
  const idle = new Set([
    'public',
    'daily',
    'league',
    'challenge',
    ...rooms.flatMap(({ party }) => party.kinds),
  ]);
  for (const { party, rounds, botRows, pauses, knockedOut, storedAgain, lost } of rooms) {
    const acknowledged = party.players.flatMap(({ attempts }) => attempts).filter(({ marks }) => marks);
    for (const kind of party.kinds) {
      totals.rooms.add(kind);
      totals.rounds.add(kind, rounds);
      totals.guesses.add(kind, acknowledged.length);
      if (acknowledged.some(({ sentAt }) => sentAt >= lateFrom)) idle.delete(kind);
    }
    totals.played.add('rounds', rounds);
    totals.played.add('acknowledged guesses', acknowledged.length);
    totals.played.add('rows by bots and recordings', botRows);
    totals.played.add('pauses by hosts', pauses);
    totals.played.add('racers knocked out', knockedOut);
    totals.takenBack.storedAgain += storedAgain;
    totals.takenBack.lost += lost;
    totals.longestWaitMs = Math.max(totals.longestWaitMs, ...acknowledged.map(({ waitedMs }) => waitedMs));
  }
  for (const { finished, abandoned } of trials) {
    totals.played.add('first attempts at trials', finished);
    totals.played.add('of them by racers who never came back', abandoned);
  }

  if (rooms.every(({ botRows }) => botRows === 0)) idle.add('rows by bots');
  if (trials.every(({ abandoned }) => abandoned === 0)) idle.add('abandoned attempts');
  for (const { trial, finished } of trials) if (!trial.source && finished < 2) idle.add(trial.name);
  return [...idle].map((kind) => `too little was played to prove anything: ${kind}`);
}
