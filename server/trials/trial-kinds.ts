import type { Ack } from '../../shared/protocol/errors.ts';
import type { TrialLink } from '../../shared/trials/standings.ts';
import type { Attempt } from '../game/state.ts';
import { leagueRivals } from './leagues/rivals.ts';
import type { Trial } from './trial.ts';
import type { TrialDeps } from './trials.ts';

/** All that differs between trials once an attempt has been made. */
interface TrialKind {
  /** Whoever has raced it can send it on, by a link that names them. */
  isPassedOn: boolean;
  /** A recording with a rude guess is then not kept. */
  isAmongStrangers: boolean;
  /** The recordings that an attempt meets, or why it may not be raced. */
  rivals(
    attempt: Attempt,
    recordings: Trial['recordings'],
    deps: TrialDeps,
  ): Promise<Ack<Pick<Trial, 'recordings'>>>;
}

const everyRecording: TrialKind['rivals'] = (_attempt, recordings) =>
  Promise.resolve({ ok: true, recordings });

export const TRIAL_KINDS: Record<TrialLink['kind'], TrialKind> = {
  challenge: { isPassedOn: true, isAmongStrangers: false, rivals: everyRecording },
  daily: { isPassedOn: false, isAmongStrangers: true, rivals: everyRecording },
  league: { isPassedOn: false, isAmongStrangers: false, rivals: leagueRivals },
};
