<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { progressOf } from '../../model/round/progress.ts';
  import { racersOf } from '../../model/standings.ts';
  import { describeTrack, standingText } from '../../text/race/track.ts';
  import { pacedRoom } from '../pacing/paced.svelte.ts';
  import { planCourse, positionOn, type TrackSize } from './course.ts';
  import Lane from './Lane.svelte';
  import { assignLanes } from './lanes.ts';
  import Pack from './Pack.svelte';
  import { SMALL_PACK } from './pack.ts';

  // The track fills a parent that has a height, and otherwise takes what its racers need.
  interface Props {
    room: RoomView;
    meId?: string;
    size: TrackSize;
    /** The viewer has the only lane, and the rest are drawn at the least cost: on a canvas, with no motion. */
    isCrowd?: boolean;
  }

  let { room: latest, meId, size, isCrowd = false }: Props = $props();

  const paced = pacedRoom(() => latest);
  const room = $derived(paced.current);

  let box = $state.raw<readonly ResizeObserverSize[]>();

  const runners = $derived(racersOf(room).map((player) => ({ player, progress: progressOf(player, room) })));
  const count = $derived(runners.length);
  const course = $derived(
    box?.[0] && planCourse(size, box[0].inlineSize, box[0].blockSize, count, isCrowd ? 1 : Infinity),
  );

  let before: string[] = [];
  const laneIds = $derived.by(() => (before = assignLanes(runners, course?.lanes ?? 0, meId, before)));
  // In the room's order, because an element that moves in the document loses its transition.
  const named = $derived(runners.filter(({ player }) => laneIds.includes(player.id)));
  const pack = $derived(runners.filter(({ player }) => !laneIds.includes(player.id)));
</script>

<div class={['track', size]} style:--racers={count} role="img" aria-label={describeTrack(room, meId)}>
  <div class="ground" bind:borderBoxSize={box} aria-hidden="true">
    {#if course}
      <div
        class="course"
        style:font-size="{course.scale}px"
        style:--lane="{course.laneHeight}px"
        style:--start="{course.start}px"
        style:--finish="{course.finish}px"
      >
        <div class="surface">
          <div class="lines" style:height="{course.lanes * course.laneHeight}px"></div>
          <div class="bands"></div>
          <div class="start"></div>
          <div class="finish"></div>
        </div>
        {#each named as { player, progress } (player.id)}
          <Lane
            {player}
            {progress}
            x={Math.round(positionOn(course, progress) - course.start)}
            length={course.finish - course.start}
            scale={course.scale}
            y={Math.round(laneIds.indexOf(player.id) * course.laneHeight)}
            isLowest={laneIds.indexOf(player.id) === count - 1}
            maxGuesses={room.maxGuesses}
            isMe={player.id === meId}
            standing={player.id === meId && pack.length > SMALL_PACK ? standingText(room, player) : null}
            isSlim={size === 'strip'}
          />
        {/each}
        {#if pack.length > 0}<Pack runners={pack} {course} isOnCanvas={isCrowd} />{/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .track {
    --move: 900ms cubic-bezier(0.3, 1.15, 0.45, 1);
    position: relative;
    width: 100%;
    height: 100%;
    min-height: 0;
    --track-radius: var(--radius-m);
    border-radius: var(--track-radius);
    color: var(--on-track);
    line-height: 1;
    text-align: start;
    user-select: none;
    forced-color-adjust: none;
  }

  .track::before {
    display: block;
    height: calc(clamp(2, var(--racers), 6) * 2.5 * var(--unit));
    content: '';
  }

  .strip {
    --track-radius: var(--radius-s);
  }

  .strip::before {
    height: calc(3.25 * var(--unit));
  }

  .broadcast {
    --track-radius: var(--radius-l);
  }

  .broadcast::before {
    height: min(clamp(2, var(--racers), 12) * 5 * var(--unit), 55dvh);
  }

  .ground {
    position: absolute;
    inset: 0;
    contain: strict;
  }

  .course,
  .surface,
  .surface > div {
    position: absolute;
    inset: 0;
  }

  .course {
    --name-text: max(12px, min(0.48em, var(--start) / 12));
  }

  /*
   * Only what stands still has round corners: clipping what moves to them would slow every frame.
   * It and each part that moves keep a layer, or the start and end of every move would redraw them all.
   */
  .surface {
    overflow: hidden;
    border-radius: var(--track-radius);
    background: linear-gradient(to right, var(--track-deep), var(--track) 85%);
    will-change: transform;
  }

  .lines {
    background: linear-gradient(transparent calc(100% - max(1px, 0.03em)), var(--track-line) 0) 0 0 / 100%
      var(--lane);
  }

  .surface > .bands {
    left: var(--start);
    width: calc(var(--finish) - var(--start));
    background: linear-gradient(to right, transparent 50%, var(--track-band) 0) 0 0 / 20% 100%;
  }

  .surface > .start {
    width: var(--start);
    border-right: 0.06em solid var(--on-track);
    background: var(--track-shade);
  }

  .strip .bands,
  .strip .start {
    display: none;
  }

  .surface > .finish {
    left: var(--finish);
    background:
      repeating-conic-gradient(var(--on-track) 0 25%, var(--track-ink) 0 50%) 0 0 / 0.4em 0.4em repeat-y,
      var(--track-shade);
  }

  @media (forced-colors: active) {
    .track {
      --track: Canvas;
      --track-deep: Canvas;
      --track-ink: Canvas;
      --track-shade: transparent;
      --track-band: transparent;
      --track-line: GrayText;
      --on-track: CanvasText;
      --on-track-muted: CanvasText;
      outline: 1px solid CanvasText;
    }
  }
</style>
