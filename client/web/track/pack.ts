import { MAX_UNSOLVED_PROGRESS } from '../../model/round/progress.ts';
import { positionOn, type Course } from './course.ts';
import type { Runner } from './lanes.ts';

/** In pixels: from the track's left edge, and from the pack's middle line. */
interface Spot {
  x: number;
  y: number;
}

/** Those of the pack who have come about as far as each other. */
export interface Group {
  progress: number;
  x: number;
  count: number;
  /** The few who are drawn. */
  shown: (Runner & Spot)[];
}

/** From the group at the start line to the last one short of the finish. */
const STEPS = 9;
const MAX_COLUMNS = 3;
const MAX_ROWS = 4;
const MIN_COUNT_GAP = 28;
/** A pack this small is drawn whole, even where its groups then touch. */
export const SMALL_PACK = 7;

const clamp = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

export function packRows({ packHeight, scale }: Course): number {
  return clamp(1, Math.floor((packHeight / scale - 1.2) / 0.45) + 1, MAX_ROWS);
}

/** Where a group's racers stand, from its middle. The nearest spots come first, so any number make a huddle. */
function formation(course: Course, isSmall: boolean): Spot[] {
  const { start, finish, scale, packHeight } = course;
  const rows = packRows(course);
  const width = (finish - start - scale * 1.5) / STEPS;
  // In single file there is no room for counts, so a crowd shows by how closely it runs.
  const gap = rows === 1 ? 0.42 : 0.7;
  const columns = isSmall
    ? Math.ceil(SMALL_PACK / rows)
    : clamp(1, Math.floor(width / (scale * gap)), MAX_COLUMNS);
  const across = scale * clamp(0.45, width / scale / (columns + 1), 0.7);
  const down = Math.min(scale * 0.64, (packHeight - scale * 1.2) / Math.max(1, rows - 1));
  return Array.from({ length: columns * rows }, (_, spot) => {
    const row = Math.floor(spot / columns);
    const stagger = rows > 1 ? (row % 2) / 2 - 0.25 : 0;
    return {
      x: ((spot % columns) - (columns - 1) / 2 + stagger) * across,
      y: (row - (rows - 1) / 2) * down,
    };
  }).sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y));
}

function byStep(runners: readonly Runner[]): [progress: number, members: Runner[]][] {
  const steps = new Map<number, Runner[]>();
  for (const runner of runners) {
    const step = Math.round((runner.progress / MAX_UNSOLVED_PROGRESS) * STEPS);
    const progress = runner.progress === 1 ? 1 : (step / STEPS) * MAX_UNSOLVED_PROGRESS;
    const members = steps.get(progress) ?? [];
    members.push(runner);
    steps.set(progress, members);
  }
  steps.get(1)?.sort((one, other) => (one.player.place ?? 0) - (other.player.place ?? 0));
  return [...steps].sort(([one], [other]) => one - other);
}

/** Those who were drawn `before` keep their spots, so that one racer's move does not shuffle a group. */
function pick(members: Runner[], length: number, before: readonly Runner[] = []): Runner[] {
  const kept = Array.from({ length }, (_, spot) =>
    members.find(({ player }) => player.id === before[spot]?.player.id),
  );
  const others = members.filter((runner) => !kept.includes(runner));
  return kept.flatMap((runner) => runner ?? others.shift() ?? []);
}

/** Sorts the pack into groups that each draw a few racers, so 500 cost no more than 150. A fuller group draws more. */
export function groupPack(runners: readonly Runner[], course: Course, before: readonly Group[]): Group[] {
  const { start, finish, scale } = course;
  const spots = formation(course, runners.length <= SMALL_PACK);
  const steps = byStep(runners);
  const fullest = Math.max(spots.length, ...steps.map(([, members]) => members.length));
  const pastLine =
    packRows(course) === 1 ? [{ x: 0, y: 0 }] : spots.filter(({ x }) => Math.abs(x) < scale * 0.6);

  return steps.map(([progress, members]) => {
    const count = members.length;
    const taken = (progress === 1 ? pastLine : spots).slice(
      0,
      Math.min(count, Math.ceil(spots.length * Math.sqrt(count / fullest))),
    );
    // A huddle must not reach over either line.
    const least =
      (progress === 1 ? finish + scale : start + scale * 0.6) - Math.min(...taken.map(({ x }) => x));
    const most = progress === 1 ? least : finish - scale * 0.6 - Math.max(...taken.map(({ x }) => x));
    const x = clamp(least, positionOn(course, progress), most);
    const middle = (Math.min(...taken.map(({ y }) => y)) + Math.max(...taken.map(({ y }) => y))) / 2;
    const held = before.find((group) => group.progress === progress)?.shown;
    const shown = pick(members, taken.length, held).map((runner, spot) => ({
      ...runner,
      x: x + (taken[spot]?.x ?? 0),
      y: (taken[spot]?.y ?? 0) - middle,
    }));
    return { progress, x, count, shown };
  });
}

/** The groups that show their count: those that are not drawn whole, and of two too close for both, the fuller. */
export function countedGroups(groups: readonly Group[], { scale }: Course): Group[] {
  const gap = Math.max(MIN_COUNT_GAP, scale);
  const counted: Group[] = [];
  for (const group of groups.toSorted((one, other) => other.count - one.count))
    if (group.count > group.shown.length && counted.every(({ x }) => Math.abs(x - group.x) >= gap))
      counted.push(group);
  return counted;
}
