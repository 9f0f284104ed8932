<script lang="ts">
  import type { RevealedDay } from '../../../../shared/trials/league.ts';
  import { wordTitle } from '../../../text/trials/league.ts';
  import { raceTime } from '../../../text/numbers.ts';
  import Word from '../../board/Word.svelte';
  import Dialog from '../../dialogs/Dialog.svelte';
  import Avatar from '../../ui/player/Avatar.svelte';
  import Name from '../../ui/player/Name.svelte';
  import PlaceBadge from '../../ui/player/PlaceBadge.svelte';
  import Answer from './Answer.svelte';

  let { day, today, onclose }: { day: RevealedDay; today: string; onclose: () => void } = $props();

  /** Two hundred boards are thousands of tiles. */
  const PAGE = 24;
  let shown = $state(PAGE);
</script>

<Dialog title={wordTitle(day.date, today)} isWide={day.boards.length > 4} {onclose}>
  <Answer word={day.answer} spelling={day.spelling} definition={day.definition} />
  <ol aria-label="Boards" style:--letters={day.answer.length}>
    {#each day.boards.slice(0, shown) as { name, place, timeMs, guesses }, index (index)}
      <li class="card">
        <div class="name"><Avatar player={{ name }} /><Name {name} /></div>
        <div class="result muted small">
          {#if timeMs === null}Not solved{:else}<PlaceBadge {place} />{raceTime(timeMs)}{/if}
        </div>
        <div class="rows">
          {#each guesses as { word, marks }, row (row)}<Word {word} {marks} />{/each}
        </div>
      </li>
    {/each}
  </ol>
  {#if shown < day.boards.length}
    <button class="button" onclick={() => (shown += PAGE)}>Show more</button>
  {/if}
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(8.5rem, var(--letters) * 1rem), 100%), 1fr));
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
    padding: var(--space-2);
    border-radius: var(--radius-m);
    container-type: inline-size;
  }

  .name,
  .result {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    min-height: 1.5rem;
  }

  .name {
    --avatar-size: calc(1.5 * var(--unit));
    font-size: var(--text-s);
    font-weight: 600;
  }

  .rows {
    --tile: min(2.25rem, 100cqw / (var(--letters) * 1.1 - 0.1));
    display: grid;
    gap: calc(var(--tile) * 0.1);
    justify-content: center;
  }
</style>
