<script lang="ts">
  import { onMount } from 'svelte';
  import type { ReplayRound } from '../../../shared/protocol/replay.ts';
  import { Analysis } from './analysis.svelte.ts';
  import Chart from './chart/Chart.svelte';
  import ChartText from './chart/ChartText.svelte';
  import Definitions from './Definitions.svelte';
  import Disclosure from './Disclosure.svelte';
  import GuessCard from './GuessCard.svelte';
  import { featuredOf } from './chart/line-styles.ts';
  import PlayerPicker from './PlayerPicker.svelte';
  import { inCapitals } from '../../text/race/spelling.ts';

  let { round, myId }: { round: ReplayRound; myId?: string } = $props();

  const analysis = new Analysis();
  let pickedId = $state<string>();

  const chosen = $derived(round.players.find(({ id }) => id === (pickedId ?? myId)) ?? round.players[0]);
  const featured = $derived(featuredOf(round.players, myId, chosen?.id));
  const review = $derived(chosen && analysis.reviews.get(chosen.id));
  const reviewed = $derived(featured.filter(({ player }) => analysis.reviews.has(player.id)).length);
  /** A challenge is played as a host's word, also when the first room drew it from our list. */
  const isChallenge = $derived(round.players.some(({ bot }) => bot === 'recording'));

  onMount(() => {
    analysis.open(round);
    return () => analysis.close();
  });

  $effect(() => {
    if (chosen) analysis.want([chosen.id, ...featured.map(({ player }) => player.id)]);
  });
</script>

{#snippet progress(text: string)}
  <label class="progress muted small">
    {text}
    <progress max={featured.length + 1} value={reviewed + Number(analysis.overview !== undefined)}></progress>
  </label>
{/snippet}

{#if analysis.hasFailed}
  <div class="trouble">
    <p class="error" role="alert">
      The coach could not load. Check your connection and try again. If that fails too, reload the page.
    </p>
    <button class="button" onclick={() => analysis.open(round)}>Try again</button>
  </div>
{:else if !analysis.overview}
  {@render progress('Loading the word lists…')}
{:else}
  {#if !analysis.overview.isListed}
    <p class="caveat small">
      <strong lang={round.language} translate="no">{inCapitals(round.spelling)}</strong> is not in our list of answers.
      The coach counts it as one more possible answer but never advises it, so take these figures as rough.
    </p>
  {:else if round.hostWord && !isChallenge}
    <p class="muted small">
      The host chose this word. The coach judges as if it had been drawn from our list.
    </p>
  {/if}
  <div class="columns">
    <div class="stack">
      <h3>Possible answers over time</h3>
      <div class="card chart">
        <Chart {round} overview={analysis.overview} {featured} chosenId={chosen?.id} />
      </div>
      <PlayerPicker
        players={round.players}
        {featured}
        reviews={analysis.reviews}
        {myId}
        chosenId={chosen?.id}
        onchoose={(playerId) => (pickedId = playerId)}
      />
      <Disclosure title="Chart as text">
        <ChartText players={round.players} overview={analysis.overview} />
      </Disclosure>
    </div>
    {#if chosen}
      <div class="stack">
        <h3 aria-live="polite">
          {#if chosen.id === myId}Your guesses{:else}Guesses by <bdi translate="no">{chosen.name}</bdi>{/if}
        </h3>
        {#if chosen.guesses.length === 0}
          <p class="muted">No guesses this round.</p>
        {:else if review}
          <ol>
            {#each chosen.guesses as guess, row (row)}
              {#if review.guesses[row]}<GuessCard {guess} review={review.guesses[row]} />{/if}
            {/each}
          </ol>
        {/if}
        {#if reviewed < featured.length}
          {@render progress(`Reviewed ${reviewed} of ${featured.length} players…`)}
        {/if}
        <Disclosure title="What the figures mean">
          <Definitions hardMode={round.hardMode} isListed={analysis.overview.isListed} />
        </Disclosure>
      </div>
    {/if}
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--space-3) var(--space-5);
  }

  h3 {
    font-size: var(--text-m);
    overflow-wrap: anywhere;
  }

  ol {
    display: grid;
    gap: var(--space-2);
  }

  .chart {
    padding: var(--space-2) 0 var(--space-2) var(--space-1);
  }

  .caveat {
    padding: var(--space-3);
    border-radius: var(--radius-m);
    background: var(--accent-soft);
  }

  .trouble,
  .progress {
    display: grid;
    gap: var(--space-2);
    justify-items: start;
  }

  /* Most waits are over before this appears, and a flash of it would only distract. */
  .progress {
    animation: unseen 400ms;
  }

  progress {
    accent-color: var(--accent);
  }

  @keyframes unseen {
    from,
    to {
      opacity: 0;
    }
  }
</style>
