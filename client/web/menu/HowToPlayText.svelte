<script lang="ts">
  import { LANGUAGES } from '../../../shared/languages/index.ts';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { scoreGuess } from '../../../shared/rules/score.ts';
  import { howToPlay, repeatedLetterRule, USUAL_RULES } from '../../text/how-to-play.ts';
  import Tile from '../board/Tile.svelte';
  import Word from '../board/Word.svelte';
  import { wordLanguage } from '../language/context.ts';
  import Sentence from '../ui/Sentence.svelte';

  let { room }: { room?: RoomView } = $props();

  const code = wordLanguage();
  const language = $derived(LANGUAGES[code()]);
  const { letters, guess, answer } = $derived(language.example);

  const LEGEND = [
    { mark: 'G', meaning: 'In the right place' },
    { mark: 'Y', meaning: 'Elsewhere in the word' },
    { mark: 'B', meaning: 'Not in the word' },
  ];
</script>

<div class="how stack">
  {#if room}
    <ul class="rules">
      {#each howToPlay(room) as rule (rule)}<li>{rule}</li>{/each}
    </ul>
  {:else}
    <p>{USUAL_RULES.join(' ')}</p>
  {/if}
  <ul class="legend stack">
    {#each LEGEND as { mark, meaning }, place (mark)}
      <li><span aria-hidden="true"><Tile letter={letters[place]} {mark} /></span>{meaning}</li>
    {/each}
  </ul>
  <h3>Repeated letters</h3>
  <Word word={guess} marks={scoreGuess(guess, answer)} />
  <p><Sentence text={repeatedLetterRule(language)} /></p>
</div>

<style>
  .how {
    --tile: calc(2.25 * var(--unit));
  }

  p,
  .rules {
    color: var(--muted);
  }

  .rules {
    display: grid;
    gap: var(--space-1);
    padding-inline-start: var(--space-4);
    list-style: disc;
  }

  .legend {
    gap: var(--space-2);
  }

  .legend li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    font-weight: 500;
  }

  h3 {
    margin-top: var(--space-2);
    font-size: var(--text-m);
  }
</style>
