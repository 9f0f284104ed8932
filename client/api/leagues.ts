import type { ClassReport } from '../../shared/protocol/report.ts';
import type { Settings } from '../../shared/protocol/settings.ts';
import type { LeagueView } from '../../shared/trials/league.ts';
import { postForRoom } from './create-room.ts';
import { request, requestAs } from './request.ts';

export interface LeagueChoices {
  title: string;
  settings?: Partial<Settings>;
}

export function createLeague(
  baseUrl: string,
  body: LeagueChoices & { token: string; timeZone?: string; password?: string },
) {
  return request<{ code: string }>(`${baseUrl}/api/leagues`, body);
}

/** One person's calls to one league. */
export function leagueApi(baseUrl: string, code: string, token: string) {
  const url = `${baseUrl}/api/leagues/${encodeURIComponent(code)}`;
  return {
    fetch: () => requestAs<LeagueView>(url, token),
    /** Joins if need be, takes the name if one is given, and gives today's room: the same one each time. */
    attempt: (name?: string) => postForRoom(url, { token, name }),
    /** For any member, and the owner. Whoever asks first is its host. */
    liveRoom: () => request<{ code: string; asksRealName: boolean }>(`${url}/live-room`, { token }),
    leave: () => request(`${url}/leave`, { token }),
    /** The owner's, as are the rest. Rules and words apply from the next word that is drawn. */
    configure: (changes: Partial<LeagueChoices>) => request(`${url}/configure`, { token, ...changes }),
    report: () => requestAs<ClassReport>(`${url}/report`, token),
    setRemoved: (memberId: string, isRemoved: boolean) =>
      request(`${url}/remove`, { token, memberId, isRemoved }),
    /** Retires the code that this was made with. Members still get in by it. */
    changeCode: () => request<{ code: string }>(`${url}/change-code`, { token }),
  };
}
