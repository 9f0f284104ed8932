import type { Rules } from '../../../shared/protocol/settings.ts';

export type Twists = Pick<
  Rules,
  'rounds' | 'blind' | 'bots' | 'peek' | 'teams' | 'format' | 'cutPercent' | 'language' | 'privateNames'
> & { isCast: boolean; hasClues: boolean; hostPauses: boolean };

/** Any eight rooms in a row have every mix of a long match, blindness and bots. The rest come in turn across those. */
export function twistsOf(room: number): Twists {
  const isKnockout = room % 10 >= 8;
  return {
    rounds: room & 1 ? 3 : 1,
    blind: (room & 2) > 0,
    bots: room & 4 ? ['hard', 'medium'] : [],
    peek: room % 3 === 0,
    isCast: room % 3 === 1,
    teams: room % 5 < 2 ? 2 : 0,
    format: isKnockout ? 'knockout' : 'points',
    cutPercent: isKnockout ? 30 : 0,
    hostPauses: room % 7 < 2,
    privateNames: room % 7 > 4,
    hasClues: room % 9 < 3,
    language: room % 11 > 8 ? 'es' : 'en',
  };
}

/** The lines of the summary that a private room counts towards. */
export function kindsOf(twists: Twists): string[] {
  return Object.entries({
    private: true,
    'long match': twists.format === 'points' && twists.rounds > 1,
    knockout: twists.format === 'knockout',
    blind: twists.blind,
    bots: twists.bots.length > 0,
    teams: twists.teams > 0,
    caster: twists.isCast,
    peek: twists.peek,
    pauses: twists.hostPauses,
    'private names': twists.privateNames,
    clues: twists.hasClues,
    Spanish: twists.language === 'es',
  }).flatMap(([kind, isSo]) => (isSo ? kind : []));
}
