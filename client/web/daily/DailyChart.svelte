<script lang="ts">
  import type { TrialStandings } from '../../../shared/trials/standings.ts';
  import { counted } from '../../text/numbers.ts';
  import GuessChart from '../stats/GuessChart.svelte';

  let { standings, maxGuesses }: { standings: TrialStandings; maxGuesses: number } = $props();

  const { players, solved, solvedIn, you } = $derived(standings);

  function bar(label: string, name: string, count: number, isMine: boolean) {
    const description = isMine
      ? `${name}: ${counted(count, 'player')}, including you`
      : `${name}: ${counted(count, 'player')}`;
    return { label, count, description, isMuted: !isMine };
  }

  const bars = $derived([
    ...Array.from({ length: maxGuesses }, (_, index) => {
      const guesses = index + 1;
      const isMine = Boolean(you?.place) && you?.guesses === guesses;
      return bar(`${guesses}`, counted(guesses, 'guess', 'guesses'), solvedIn[index] ?? 0, isMine);
    }),
    { ...bar('X', 'Not solved', players - solved, you?.place === null), isMiss: true },
  ]);
</script>

<section class="card stack" aria-labelledby="guesses">
  <h2 id="guesses">Everyone’s guesses</h2>
  <GuessChart {bars} />
</section>
