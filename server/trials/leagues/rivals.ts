import { failure, type Ack } from '../../../shared/protocol/errors.ts';
import type { Attempt } from '../../game/state.ts';
import { personOf, type Trial } from '../trial.ts';
import type { TrialDeps } from '../trials.ts';
import { LEAGUE, shownNames } from './league.ts';

/** A league's recordings under today's names, and without removed members. */
export async function leagueRivals(
  { link, tokenHash }: Attempt,
  recordings: Trial['recordings'],
  { store, documents }: Pick<TrialDeps, 'store' | 'documents'>,
): Promise<Ack<Pick<Trial, 'recordings'>>> {
  const id = link.kind === 'league' && (await store.directory.find({ leagueCode: link.code }));
  if (!id) return { ok: true, recordings };
  const names = shownNames(await documents.read(id, LEAGUE));
  if (!names.has(personOf(tokenHash ?? ''))) return failure('removed-from-league');
  return {
    ok: true,
    recordings: recordings.flatMap((recording) => {
      const name = names.get(recording.person);
      return name === undefined ? [] : { ...recording, name };
    }),
  };
}
