import type { Ack } from '../../../shared/protocol/errors.ts';
import { attemptChallenge } from '../../api/create-room.ts';
import { leagueApi } from '../../api/leagues.ts';
import { attemptDaily, fetchChallenge } from '../../api/trials.ts';
import { personOf } from '../people.ts';
import { say } from '../plain/lines.ts';
import { refusal } from '../room/connect.ts';
import { findServer } from '../room/find-server.ts';
import { takeSeat } from '../room/take-seat.ts';
import { challengeHeading, challengeTrial, saveAttempt, savedAttempt } from './challenge.ts';
import { today } from './daily.ts';
import { standingsLines } from './table-lines.ts';
import type { TrialAddress } from './trial-link.ts';

/** Races the player's attempt at a trial, goes on with it, or shows how it ended. `advice` is for an unreachable server. */
export async function attempt(
  address: TrialAddress,
  name: string,
  advice: string,
  createPassword?: string,
): Promise<void> {
  const baseUrl = await findServer(address.baseUrl);
  const person = personOf(baseUrl, name);
  // A private link brings its own member, who keeps their name.
  const linked = address.kind === 'league' ? address.token : null;
  const token = linked ?? person.token;
  const seat = { baseUrl, name, person, token, advice };

  async function accepted<Reply extends object>(asked: Promise<Ack<Reply>>): Promise<Reply> {
    const reply = await asked;
    if (!reply.ok) throw refusal(reply, baseUrl, advice);
    return reply;
  }

  if (address.kind !== 'challenge') {
    const { code } = await accepted(
      address.kind === 'daily'
        ? attemptDaily(baseUrl, token, today(), address.language)
        : leagueApi(baseUrl, address.code, token).attempt(linked ? undefined : person.name || undefined),
    );
    return takeSeat({ ...seat, code });
  }

  const { challengeId, from } = address;
  const { body: challenge } = await accepted(fetchChallenge(baseUrl, challengeId, token, from));
  if (challenge.you) return say(challengeHeading(challenge), ...standingsLines(challenge));

  const key = { baseUrl, code: challengeId, name };
  let code = challenge.isRacing ? savedAttempt(key, token) : null;
  if (code === null) {
    ({ code } = await accepted(attemptChallenge(baseUrl, challengeId, token)));
    saveAttempt(key, token, code);
  }
  return takeSeat({ ...seat, code, createPassword, trial: challengeTrial(key, token, challenge) });
}
