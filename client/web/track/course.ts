import { MAX_UNSOLVED_PROGRESS } from '../../model/round/progress.ts';

export type TrackSize = 'strip' | 'wide' | 'broadcast';

/** Where things are on a track, in pixels from its top left corner. */
export interface Course {
  /** How many racers get a lane. The rest run in the pack, below the lanes. */
  lanes: number;
  laneHeight: number;
  packHeight: number;
  /** What characters, text and gaps are sized by: a lane's height, unless that would make them huge. */
  scale: number;
  /** The names are to the left of the start line. */
  start: number;
  finish: number;
}

const MIN_BADGE_WIDTH = 42;
const SQUEEZE = 0.8;
const MAX_ROWS = 16;
const MAX_PACK_SHARE = 0.3;
const RACERS_PER_PACK_ROW = 6;

function laneHeights(size: TrackSize, width: number): [least: number, most: number] {
  if (size === 'strip') return [25, 32];
  if (size === 'wide') return [32, Math.min(52, Math.max(32, width / 14))];
  return [Math.max(28, width / 30), Math.max(32, width / 19)];
}

export function planCourse(
  size: TrackSize,
  width: number,
  height: number,
  racers: number,
  maxLanes = Infinity,
): Course {
  const [least, most] = laneHeights(size, width);
  // Lanes are squeezed only when that gives everyone one.
  const fitsAll = racers * least * SQUEEZE <= height;
  const rows = Math.min(racers, MAX_ROWS, fitsAll ? racers : Math.max(2, Math.floor(height / least)));
  const neededPackRows = Math.min(
    Math.ceil((racers - rows) / RACERS_PER_PACK_ROW),
    size === 'strip' ? rows - 1 : Math.round(rows * MAX_PACK_SHARE),
  );
  const packRows = Math.max(neededPackRows, rows - maxLanes);
  const laneHeight = height / Math.max(1, rows);
  const scale = Math.min(laneHeight, most);
  return {
    lanes: rows - packRows,
    laneHeight,
    packHeight: packRows * laneHeight,
    scale,
    start: size === 'strip' ? 0 : Math.round(Math.min(width * 0.28, scale * 8.2)),
    finish: Math.round(width - scale * 1.55 - Math.max(MIN_BADGE_WIDTH, scale * 1.2)),
  };
}

/** The middle of a character that has come this far. */
export function positionOn({ start, finish, scale }: Course, progress: number): number {
  if (progress === 1) return finish + scale;
  const first = start + scale * 0.7;
  const last = finish - scale * 0.8;
  return first + ((last - first) * progress) / MAX_UNSOLVED_PROGRESS;
}
