<script lang="ts">
  import { Pause, Play } from 'lucide';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { ReplayRound } from '../../../shared/protocol/replay.ts';
  import { clockText } from '../../text/numbers.ts';
  import Icon from '../ui/Icon.svelte';
  import ReplayBoard from './ReplayBoard.svelte';

  let { round, myId }: { round: ReplayRound; myId?: string } = $props();

  const SPEEDS = [1, 2, 4, 8, 16];
  const SHOWN_AT_FIRST = 12;
  /** The first speed offered plays a round in about this long. */
  const WATCHABLE_MS = 20_000;

  const end = $derived(
    Math.max(1000, round.durationMs, ...round.players.map(({ gaveUpMs }) => gaveUpMs ?? 0)),
  );
  /** With reduced motion it opens on the finished boards and waits to be played. */
  let isPlaying = $state(!prefersReducedMotion.current);
  let time = $state(untrack(() => (isPlaying ? 0 : end)));
  let speed = $state(untrack(() => SPEEDS.find((one) => end / one <= WATCHABLE_MS) ?? 16));
  let showsAll = $state(false);

  const shown = $derived(
    round.players.filter(({ id }, index) => showsAll || index < SHOWN_AT_FIRST || id === myId),
  );
  const rows = $derived(Math.max(1, ...round.players.map(({ guesses }) => guesses.length)));
  const clock = (ms: number) => clockText(Math.floor(ms / 1000));

  $effect(() => {
    if (!isPlaying) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function step() {
      const now = performance.now();
      time = Math.min(end, time + (now - before) * speed);
      before = now;
      if (time < end) frame = requestAnimationFrame(step);
      else isPlaying = false;
    });
    return () => cancelAnimationFrame(frame);
  });

  function toggle() {
    if (!isPlaying && time >= end) time = 0;
    isPlaying = !isPlaying;
  }

  /** The slider has a hundred steps, whatever the length of the round, so its arrow keys are of some use. */
  function scrub(percent: number) {
    isPlaying = false;
    time = (end * percent) / 100;
  }
</script>

<section class="stack" aria-label="Replay">
  <div class="controls">
    <button class="icon-button" aria-label={isPlaying ? 'Pause' : 'Play'} onclick={toggle}>
      {#if isPlaying}<Icon of={Pause} size={20} />{:else}<Icon of={Play} size={20} />{/if}
    </button>
    <input
      type="range"
      aria-label="Time"
      aria-valuetext="{clock(time)} of {clock(end)}"
      value={Math.round((time / end) * 100)}
      oninput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
    />
    <span class="time small" aria-hidden="true">{clock(time)}</span>
    <select class="field" aria-label="Speed" bind:value={speed}>
      {#each SPEEDS as one (one)}<option value={one}>{one}×</option>{/each}
    </select>
  </div>
  <ol style:--letters={round.answer.length}>
    {#each shown as player (player.id)}
      <ReplayBoard
        {player}
        made={player.guesses.filter(({ timeMs }) => timeMs <= time).length}
        hasGivenUp={player.gaveUp && time >= (player.gaveUpMs ?? end)}
        isOver={time >= end}
        {rows}
        wordLength={round.answer.length}
        {isPlaying}
      />
    {/each}
  </ol>
  {#if shown.length < round.players.length}
    <button class="button" onclick={() => (showsAll = true)}>Show all {round.players.length} boards</button>
  {/if}
</section>

<style>
  .controls {
    position: sticky;
    top: var(--heading-height, 0);
    z-index: 1;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1);
    border-radius: var(--round);
    background: var(--sunken);
  }

  .icon-button,
  .icon-button:hover {
    background: var(--accent);
    color: var(--on-accent);
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    accent-color: var(--accent);
  }

  .time {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  select {
    width: auto;
    padding: 0 var(--space-2);
    border-radius: var(--round);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(
      auto-fit,
      minmax(min(max(48%, var(--letters) * 1rem + 1rem), 100%, var(--letters) * 1.6rem + 1rem), 1fr)
    );
    gap: var(--space-2);
  }
</style>
