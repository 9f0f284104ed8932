<script lang="ts">
  import { Crown } from 'lucide';
  import { ordinal } from '../../../text/numbers.ts';
  import { stepOrder, type Step } from '../../results/podium-steps.ts';
  import Avatar from '../../ui/player/Avatar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import WholeName from '../racers/WholeName.svelte';
  import type { Reveal } from './reveal.svelte.ts';
  import '../../styles/stage.css';

  let { steps, reveal }: { steps: Step[]; reveal: Reveal } = $props();

  const order = $derived(stepOrder(steps));
</script>

<div class="frame stage">
  <ol aria-label="Podium">
    {#each steps as { key, rank, name, bot, players, team, details }, index (key)}
      <li style:order={order[index]} data-rank={rank}>
        <div class={['who', reveal.at(reveal.times.podium[steps.length - 1 - index])]}>
          {#if rank === 1}<span class="crown"><Icon of={Crown} size="2em" /></span>{/if}
          <div class={['pictures', { several: players.length > 1 }]}>
            {#each players as player (player.id)}<Avatar {player} />{/each}
          </div>
          {#if team !== null}
            <strong class="team" style:background="var(--team-{team})">{name}</strong>
          {:else}
            <WholeName player={{ name, bot }} />
          {/if}
        </div>
        <div class="step">
          <strong>{ordinal(rank)}</strong>
          {#each details as detail (detail)}<span>{detail}</span>
          {/each}
        </div>
      </li>
    {/each}
  </ol>
</div>

<style>
  .frame {
    padding: 0.6em 1em var(--chequer);
    container-type: size;
  }

  ol {
    display: flex;
    gap: 0.3em;
    align-items: end;
    justify-content: center;
    height: 100%;
    font-size: min(4.2cqw, 5.6cqh);
    text-align: center;
  }

  li {
    --medal: var(--bronze);
    --step: max(5em, 25cqh);
    --avatar-size: 4.2em;
    --name-align: center;
    flex: 0 1 33%;
    min-width: 0;
  }

  [data-rank='2'] {
    --medal: var(--silver);
    --step: max(5.8em, 35cqh);
  }

  [data-rank='1'] {
    --medal: var(--gold);
    --step: max(6.6em, 45cqh);
    --avatar-size: 5.4em;
  }

  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
    justify-items: center;
    padding-bottom: 0.4em;
    transform-origin: bottom;
  }

  .who > :global(.whole-name) {
    font-size: 1.25em;
  }

  .crown {
    display: flex;
    margin-bottom: -0.3em;
    color: var(--gold);
  }

  .crown > :global(svg) {
    fill: var(--gold);
  }

  .pictures {
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: center;
  }

  .several {
    --avatar-size: 2.5em;
  }

  .team {
    padding: 0.1em 0.6em;
    border-radius: 0.6em;
    color: var(--on-medal);
  }

  .step {
    display: grid;
    align-content: start;
    height: var(--step);
    padding: 0.5em 0.2em 0;
    border-radius: 0.6em 0.6em 0 0;
    background: linear-gradient(rgb(255 255 255 / 45%) 0.4em, transparent 0, rgb(0 0 0 / 14%)) var(--medal);
    color: var(--on-medal);
    line-height: 1.1;
  }

  .step strong {
    font-size: 2.1em;
    font-weight: 800;
    transform: skewX(-10deg);
  }

  .step span {
    font-size: 0.9em;
    font-weight: 500;
  }
</style>
