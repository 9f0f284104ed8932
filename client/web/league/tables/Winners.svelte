<script lang="ts">
  import { Trophy } from 'lucide';
  import type { LeagueView } from '../../../../shared/trials/league.ts';
  import { monthText } from '../../../text/trials/league.ts';
  import { counted } from '../../../text/numbers.ts';
  import Icon from '../../ui/Icon.svelte';

  let { winners }: Pick<LeagueView, 'winners'> = $props();

  const id = $props.id();
</script>

{#if winners.length > 0}
  <section class="card stack" aria-labelledby={id}>
    <h2 {id}>Past winners</h2>
    <ul class="stack">
      {#each winners as { month, names, points } (month)}
        <li>
          <span class="trophy"><Icon of={Trophy} size={18} /></span>
          <div>
            <p translate="no">
              {#each names as name, index (index)}{index > 0 ? ', ' : ''}<bdi>{name}</bdi>{/each}
            </p>
            <span class="muted small">{monthText(month)} · {counted(points, 'point')}</span>
          </div>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    overflow-wrap: anywhere;
  }

  p {
    font-weight: 600;
  }

  .trophy {
    display: grid;
    padding: var(--space-2);
    border-radius: var(--round);
    background: var(--gold);
    color: var(--on-medal);
  }
</style>
