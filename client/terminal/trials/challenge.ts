import type { ChallengeView } from '../../../shared/trials/standings.ts';
import { fetchChallenge } from '../../api/trials.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import { racedText } from '../../text/results/trials.ts';
import { joinLinkCommand } from '../room/links.ts';
import type { SeatKey } from '../seats.ts';
import { markUsed, readTokenFile, tokenFile, writeTokenFile } from '../token-files.ts';
import { standingsLines } from './table-lines.ts';
import type { Trial } from './trial.ts';

/** Its `code` is the challenge's id. */
type AttemptKey = SeatKey;

const fileOf = ({ baseUrl, code, name }: AttemptKey) => tokenFile('seats', [baseUrl, `/c/${code}`, name]);

/** The server makes a new room each time it is asked, and only the first counts, so the terminal keeps that one's code. */
export function saveAttempt(key: AttemptKey, token: string, roomCode: string): void {
  writeTokenFile(fileOf(key), { token, roomCode });
}

export function savedAttempt(key: AttemptKey, token: string): string | null {
  const stored = readTokenFile(fileOf(key));
  markUsed(fileOf(key));
  return typeof stored !== 'string' && stored.token === token ? (stored.roomCode ?? null) : null;
}

export function challengeHeading({ sender }: ChallengeView): string {
  return sender === null
    ? 'A challenge: race the same word.'
    : `A challenge from ${sender}: race the same word.`;
}

export function challengeTrial(key: AttemptKey, token: string, challenge: ChallengeView): Trial {
  const { baseUrl, code, name } = key;
  return {
    title: 'Challenge',
    intro: [
      challengeHeading(challenge),
      'Your rivals are recordings, and only your first attempt counts.',
      racedText(challenge.players),
    ],
    resumeCommand: joinLinkCommand(`${baseUrl}/c/${code}`, name),
    async standings(state) {
      const reply = await fetchChallenge(baseUrl, code, token);
      if (!reply.ok) return reply;
      const link = `${state.seat?.shareOrigin ?? baseUrl}/c/${code}?from=${ownPlayer(state)?.id}`;
      return { ok: true, lines: [...standingsLines(reply.body), `Pass it on: ${link}`] };
    },
  };
}
