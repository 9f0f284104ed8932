import { DEFAULT_RULES, type Rules } from '../../../../shared/protocol/settings.ts';
import type { PRESET_TEXT } from '../../../text/host/settings.ts';
import { roundsFor } from '../ranges.ts';

export type PresetName = keyof typeof PRESET_TEXT;

/** A preset leaves the language, Any letters, the bots and the teams as they are, and never takes a class's generated names away. */
const KEPT = ['language', 'anyLetters', 'bots', 'teams', 'generatedNames', 'privateNames'];
const BASE = Object.fromEntries(
  Object.entries(DEFAULT_RULES).filter(([name]) => !KEPT.includes(name)),
) as Partial<Rules>;

const PRESETS: Record<PresetName, Partial<Rules>> = {
  classic: {},
  party: { rounds: 5, timeLimitSeconds: 120, lastCallSeconds: 30, peek: true },
  knockout: { format: 'knockout', teams: 0, cutPercent: 25, timeLimitSeconds: 120, lastCallSeconds: 60 },
  classroom: { rounds: 3, ranking: 'guesses', timeLimitSeconds: 300, maxGuesses: 8, privateNames: true },
};

export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** A class races all of the host's words that are left. */
export function presetRules(name: PresetName, wordsLeft: number): Partial<Rules> {
  const followsList = name === 'classroom' && wordsLeft > 0;
  return { ...BASE, ...PRESETS[name], ...(followsList && { rounds: roundsFor(wordsLeft) }) };
}

/** A lesson of any length is still Classroom, since its list shrinks as it is played. */
export function presetOf(rules: Rules): PresetName | undefined {
  return PRESET_NAMES.find((name) =>
    Object.entries(presetRules(name, rules.rounds)).every(
      ([key, value]) => rules[key as keyof Rules] === value,
    ),
  );
}
