<script lang="ts">
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { isStillRacing, nextSpotlight, type Slot } from '../../../model/broadcast/spotlight.ts';
  import { progressOf } from '../../../model/round/progress.ts';
  import { racersOf } from '../../../model/standings.ts';
  import type { Caster } from '../caster/caster.svelte.ts';
  import RacerCard from '../racers/RacerCard.svelte';

  interface Props {
    room: RoomView;
    /** With no more racers than this, everyone has a board and keeps it. */
    count: number;
    caster: Caster | null;
    /** It has no heading. */
    isBare?: boolean;
  }

  let { room, count, caster, isBare = false }: Props = $props();

  const LOOK_EVERY_MS = 500;

  const racers = $derived(racersOf(room));
  const isEveryone = $derived(racers.length <= count);

  // The choice is made on a timer, so a burst of guesses cannot change several boards at once.
  let slots = $state.raw(choose([]));
  $effect(() => {
    if (isEveryone) return;
    const timer = setInterval(() => (slots = choose(slots)), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });

  function choose(before: Slot[]): Slot[] {
    const contenders = racers.map((player) => ({
      id: player.id,
      progress: progressOf(player, room),
      isRacing: isStillRacing(player),
    }));
    return nextSpotlight(before, contenders, count, performance.now());
  }

  const shown = $derived.by(() => {
    if (isEveryone) return racers;
    const ids = slots.map(({ id }) => id);
    const followed = caster?.followedId;
    if (followed && !ids.includes(followed)) ids.splice(-1, 1, followed);
    return ids.flatMap((id) => racers.find((player) => player.id === id) ?? []);
  });
</script>

<section aria-label="Boards">
  {#if !isEveryone && !isBare}<h2>Closest to the word</h2>{/if}
  <ul style:--count={shown.length}>
    {#each shown as player (player.id)}
      <li>
        <RacerCard
          {player}
          wordLength={room.wordLength}
          maxGuesses={room.maxGuesses}
          {...caster?.boardOf(player)}
        />
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    height: 100%;
  }

  h2 {
    align-content: center;
    min-height: max(1.6em, 24px);
    font-size: 1em;
  }

  ul {
    display: grid;
    flex: 1;
    grid-auto-rows: var(--card-height, minmax(0, 1fr));
    grid-template-columns: var(--card-columns, repeat(var(--count), minmax(0, 1fr)));
    gap: 0.5em;
  }

  li {
    display: grid;
    animation: arrive 350ms ease-out;
    will-change: transform;
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
