import { leaguePath } from '../../../shared/protocol/codes.ts';
import type { LeagueView } from '../../../shared/trials/league.ts';
import { BASE_URL } from '../navigation/paths.ts';

export const leagueLink = ({ shareOrigin, code }: LeagueView) => (shareOrigin ?? BASE_URL) + leaguePath(code);
