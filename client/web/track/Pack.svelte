<script lang="ts">
  import { isOneLetterAway } from '../../model/round/progress.ts';
  import { numberText } from '../../text/numbers.ts';
  import { paced } from '../pacing/paced.svelte.ts';
  import Avatar from '../ui/player/Avatar.svelte';
  import PlaceBadge from '../ui/player/PlaceBadge.svelte';
  import type { Course } from './course.ts';
  import { isStopped, type Runner } from './lanes.ts';
  import PackCanvas from './PackCanvas.svelte';
  import { countedGroups, groupPack, packRows, SMALL_PACK, type Group } from './pack.ts';
  import { sideColourOf } from '../characters/look.ts';

  let {
    runners: latest,
    course,
    isOnCanvas,
  }: { runners: Runner[]; course: Course; isOnCanvas: boolean } = $props();

  const shownRunners = paced(
    () => latest,
    () => latest.length,
  );
  const runners = $derived(shownRunners.current);

  let before: Group[] = [];
  const groups = $derived.by(() => (before = groupPack(runners, course, before)));
  // In an order that never changes, because an element that moves in the document loses its transition.
  const figures = $derived(
    groups.flatMap(({ shown }) => shown).sort((one, other) => (one.player.id < other.player.id ? -1 : 1)),
  );
  const counted = $derived(countedGroups(groups, course));
  const isSingleFile = $derived(packRows(course) === 1);
  /** There is room for tails and rings. */
  const isSparse = $derived(runners.length <= SMALL_PACK * packRows(course));
</script>

<div class={['pack', { few: isSparse }]} style:height="{course.packHeight}px">
  {#if course.start > 0}<p>{numberText(runners.length)} more</p>{/if}
  {#if isOnCanvas}<PackCanvas {figures} {course} />{/if}
  {#each isOnCanvas ? [] : figures as { player, progress, x, y } (player.id)}
    <div
      class={[
        'figure',
        {
          stopped: isStopped(player),
          running: progress > 0 && progress < 1 && !isStopped(player),
          close: isOneLetterAway(player),
          teamed: player.team !== null,
        },
      ]}
      style:translate="{Math.round(x)}px {Math.round(y)}px"
      style:z-index={Math.round(y + course.packHeight) * 100 - Math.round((100 * x) / course.finish)}
      style:--colour={sideColourOf(player)}
    >
      <Avatar {player} />
    </div>
  {/each}
  {#each groups as { progress, x, count, shown } (progress)}
    {#if isSingleFile && progress === 1}
      <span class="past-line" style:translate="{x + course.scale / 2}px -50%">
        {#if count > 1}<span class="count">+{numberText(count - 1)}</span>
        {:else}<PlaceBadge place={shown[0]?.player.place ?? null} />{/if}
      </span>
    {:else if !isSingleFile && counted.some((group) => group.progress === progress)}
      <span class="count below" style:translate="calc({x}px - 50%)">{numberText(count)}</span>
    {/if}
  {/each}
</div>

<style>
  .pack {
    position: absolute;
    inset: auto 0 0;
    isolation: isolate;
  }

  p {
    display: grid;
    align-content: center;
    width: var(--start);
    height: 100%;
    padding-left: 0.8em;
    color: var(--on-track-muted);
    font-size: var(--name-text);
    font-weight: 600;
  }

  .figure {
    --avatar-size: 0.84em;
    position: absolute;
    top: calc(50% - 0.42em);
    left: -0.42em;
    border-radius: 50%;
    box-shadow: 0 0 0 0.05em var(--track-ink);
    transition: translate var(--move);
    will-change: transform;
  }

  .teamed {
    scale: 0.88;
    box-shadow:
      0 0 0 0.03em var(--track-ink),
      0 0 0 0.11em var(--colour);
  }

  .few .close {
    box-shadow:
      0 0 0 0.08em var(--gold),
      0 0 0.35em 0.12em var(--gold);
  }

  .few .running::before {
    position: absolute;
    inset: 20% 60% 20% -110%;
    z-index: -1;
    background: var(--colour);
    clip-path: polygon(0 50%, 100% 0, 100% 100%);
    content: '';
  }

  .stopped > :global(.avatar) {
    filter: grayscale(1) brightness(0.8);
  }

  .past-line,
  .below {
    position: absolute;
    z-index: 999999;
  }

  .past-line {
    top: 50%;
    display: flex;
    font-size: max(12px, 0.4em);
  }

  .count {
    padding: 0.2em 0.45em;
    border-radius: var(--round);
    background: var(--track-ink);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .past-line .count {
    font-size: 0.9em;
  }

  .below {
    bottom: min(0.3em, 4%);
    font-size: max(11px, 0.4em);
  }
</style>
