<script lang="ts">
  import { Crown } from 'lucide';
  import { ordinal } from '../../text/numbers.ts';
  import Avatar from '../ui/player/Avatar.svelte';
  import BotMark from '../ui/player/BotMark.svelte';
  import Icon from '../ui/Icon.svelte';
  import { stepOrder, type Step } from './podium-steps.ts';

  let { steps }: { steps: Step[] } = $props();

  const order = $derived(stepOrder(steps));
</script>

<ol aria-label="Podium">
  {#each steps as { key, rank, name, players, bot, team, details }, index (key)}
    <li
      style:order={order[index]}
      style:--rank={rank}
      style:--team={team === null ? null : `var(--team-${team})`}
      data-rank={rank}
    >
      <div class="name">
        {#if team !== null}<span class="team">{name}</span>{:else}<bdi translate="no">
            <BotMark {bot} />{name}
          </bdi>{/if}
      </div>
      <div class={['figures', { several: players.length > 1 }]}>
        {#if rank === 1}<span class="crown"><Icon of={Crown} size="100%" /></span>{/if}
        {#each players as player (player.id)}<Avatar {player} />{/each}
      </div>
      <div class="step">
        <strong>{ordinal(rank)}</strong>
        {#each details as detail (detail)}<span>{detail}</span>{/each}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    /* Everything on the podium is sized by this. */
    --size: clamp(2.25 * var(--unit), min(13vw, 7.5vh), 4.25 * var(--unit));
    display: flex;
    align-items: end;
    justify-content: center;
    width: min(100%, 32rem);
  }

  li {
    --medal: var(--bronze);
    --avatar-size: var(--size);
    --wait: calc((3 - var(--rank)) * 300ms);
    position: relative;
    display: grid;
    flex: 0 1 33.4%;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-width: 0;
    font-size: clamp(0.75rem, 3.5vw, var(--text-m));
    animation: rise 500ms var(--wait) ease-out backwards;
  }

  [data-rank='2'] {
    --medal: var(--silver);
  }

  [data-rank='1'] {
    --medal: var(--gold);
    --avatar-size: calc(var(--size) * 1.25);
    z-index: 1;
  }

  .name {
    padding: 0 var(--space-1) var(--space-2);
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  [data-rank='1'] .name {
    padding-bottom: calc(var(--size) * 0.45);
  }

  .team {
    display: block;
    padding: 0.2em 0.6em;
    border-radius: 0.8em;
    background: var(--team);
    color: var(--on-medal);
  }

  .figures {
    position: relative;
    z-index: 1;
    display: flex;
    margin-bottom: calc(var(--size) * -0.16);
    animation: land 600ms calc(var(--wait) + 250ms) var(--spring) backwards;
  }

  .figures > :global(.avatar) {
    box-shadow:
      0 0 0 3px var(--team, var(--medal)),
      0 5px 6px 1px var(--track-shade);
  }

  .several {
    --avatar-size: calc(var(--size) * 0.72);
  }

  .several > :global(.avatar + .avatar) {
    margin-inline-start: calc(var(--size) * -0.2);
  }

  .crown {
    position: absolute;
    bottom: calc(100% - var(--size) * 0.08);
    left: calc(50% - var(--size) * 0.25);
    display: flex;
    width: calc(var(--size) * 0.5);
    height: calc(var(--size) * 0.5);
    color: var(--gold);
  }

  .crown > :global(svg) {
    fill: currentColor;
  }

  /* The front of a block, lit from above. */
  .step {
    --top: calc(var(--size) * 0.28);
    position: relative;
    display: grid;
    align-content: start;
    width: 100%;
    margin-top: var(--top);
    padding: var(--space-1) 2px calc(var(--space-1) + (3 - var(--rank)) * var(--size) * 0.3);
    background: linear-gradient(transparent, rgb(23 17 63 / 22%)) var(--medal);
    box-shadow:
      inset 0 2px 0 rgb(255 255 255 / 65%),
      inset -0.4em 0 0 rgb(23 17 63 / 12%);
    color: var(--on-medal);
    font-size: 0.875em;
    font-weight: 500;
    line-height: 1.2;
  }

  [data-rank='1'] .step {
    box-shadow:
      inset 0 2px 0 rgb(255 255 255 / 65%),
      inset -0.4em 0 0 rgb(23 17 63 / 12%),
      0 0.4em 1em rgb(14 8 56 / 55%);
  }

  /* Its top, going away from the viewer. */
  .step::before {
    position: absolute;
    inset: auto 0 100%;
    height: var(--top);
    background: linear-gradient(rgb(23 17 63 / 25%), rgb(255 255 255 / 45%)) var(--medal);
    clip-path: polygon(10% 0, 90% 0, 100% 100%, 0 100%);
    content: '';
  }

  strong {
    font-size: 1.9em;
    font-weight: 800;
    line-height: 1.1;
    transform: skewX(-10deg);
  }

  @media (forced-colors: active) {
    .step {
      border: 1px solid;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1.5rem;
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -2rem;
    }
  }
</style>
