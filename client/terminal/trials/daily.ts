import { dateIn, dayEndsAt } from '../../../shared/trials/dates.ts';
import type { TrialLink, TrialStandings } from '../../../shared/trials/standings.ts';
import { fetchDaily } from '../../api/trials.ts';
import type { ConnectionState } from '../../connection/room-connection.ts';
import { dailyLink } from '../../model/daily-link.ts';
import { ownPlayer } from '../../model/round/own-board.ts';
import { dailySummary } from '../../text/results/trials.ts';
import { nextWordLine, standingsLines } from './table-lines.ts';
import type { Trial } from './trial.ts';

/** By this machine's clock and time zone. */
export function today(): string {
  return dateIn(undefined, Date.now());
}

export function dailyTrial(
  baseUrl: string,
  { date, language }: TrialLink & { kind: 'daily' },
  token: string,
): Trial {
  function shareLines(state: ConnectionState, standings: TrialStandings): string[] {
    const { room, seat } = state;
    const me = ownPlayer(state);
    if (!room || !me) return [];
    const link = dailyLink(seat?.shareOrigin ?? baseUrl, language);
    return dailySummary({ date, me, maxGuesses: room.maxGuesses, standings, streak: 0, link }).split('\n');
  }

  return {
    title: 'Daily race',
    intro: [
      `The daily race of ${date}: one word for everyone on this server.`,
      'You have one attempt, under a generated name, against recordings of earlier players.',
    ],
    async standings(state) {
      const reply = await fetchDaily(baseUrl, date, token, language);
      if (!reply.ok) return reply;
      const waitMs = date < today() ? 0 : dayEndsAt(undefined, Date.now()) - Date.now();
      const lines = [
        ...standingsLines(reply.body),
        nextWordLine(waitMs),
        '',
        ...shareLines(state, reply.body),
      ];
      return { ok: true, lines };
    },
  };
}
