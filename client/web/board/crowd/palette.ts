import { COLOUR_COUNT } from '../../../../shared/protocol/characters.ts';
import { RANGES } from '../../../../shared/protocol/settings.ts';

const [, MAX_TEAMS] = RANGES.teams;

const TOKENS = [
  'surface',
  'sunken',
  'line',
  'ink',
  'muted',
  'accent',
  'right',
  'elsewhere',
  'elsewhere-edge',
  'absent-dot',
  'gold',
  'silver',
  'bronze',
  'on-medal',
  'track-ink',
] as const;

/** The page's tokens as values that a canvas understands. */
export type Palette = Record<(typeof TOKENS)[number], string> & {
  characters: string[];
  teams: string[];
  font: string;
  rem: number;
};

/** A token's own value is `light-dark(…)`, which only an element can resolve. */
export function readPalette(): Palette {
  const characters = Array.from({ length: COLOUR_COUNT }, (_, colour) => `character-${colour}`);
  const teams = Array.from({ length: MAX_TEAMS }, (_, team) => `team-${team}`);
  const probes = [...TOKENS, ...characters, ...teams].map((token) => {
    const probe = document.createElement('i');
    probe.hidden = true;
    probe.style.color = `var(--${token})`;
    return probe;
  });
  document.body.append(...probes);
  const colours = probes.map((probe) => getComputedStyle(probe).color);
  for (const probe of probes) probe.remove();

  const { fontFamily, fontSize } = getComputedStyle(document.documentElement);
  return {
    ...Object.fromEntries(TOKENS.map((token, index) => [token, colours[index]])),
    characters: colours.slice(TOKENS.length, -MAX_TEAMS),
    teams: colours.slice(-MAX_TEAMS),
    font: fontFamily,
    rem: parseFloat(fontSize),
  } as Palette;
}

/** Calls back when the theme, the contrast or the loaded fonts change. Returns a function that stops it. */
export function onPaletteChange(callback: () => void): () => void {
  const observer = new MutationObserver(callback);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme', 'data-contrast'] });
  document.fonts.addEventListener('loadingdone', callback);
  return () => {
    observer.disconnect();
    document.fonts.removeEventListener('loadingdone', callback);
  };
}
