<script lang="ts">
  import type { ClassReport, ReportPupil } from '../../../shared/protocol/report.ts';
  import { hardestWords, scoreOf } from '../../model/class-report.ts';
  import { numberText } from '../../text/numbers.ts';
  import { inCapitals } from '../../text/race/spelling.ts';

  let { report, pupils }: { report: ClassReport; pupils: ReportPupil[] } = $props();

  const HARDEST_SHOWN = 5;
  const WRONG_GUESSES_SHOWN = 8;

  const hardest = $derived(hardestWords(report).slice(0, HARDEST_SHOWN));
  const needHelp = $derived(pupils.filter(({ needsHelp }) => needsHelp));
  const wrongGuesses = $derived(
    report.words
      .flatMap(({ spelling, wrongGuesses }) => wrongGuesses.map((wrong) => ({ ...wrong, spelling })))
      .sort((one, other) => other.count - one.count)
      .slice(0, WRONG_GUESSES_SHOWN),
  );
</script>

<div class="findings">
  <section>
    <h3>Who needs help</h3>
    {#if needHelp.length === 0}
      <p class="muted small">Everyone solved at least half of their words.</p>
    {:else}
      <p class="muted small">They solved fewer than half of their words.</p>
      <ul>
        {#each needHelp as pupil (pupil.id)}
          {const score = $derived(scoreOf(pupil))}
          <li>
            <b><bdi translate="no">{pupil.typedName ?? pupil.name}</bdi></b><span>
              {score.solved} of {score.raced} solved
            </span>
          </li>
        {/each}
      </ul>
    {/if}
  </section>
  <section>
    <h3>Hardest words</h3>
    {#if hardest.length === 0}
      <p class="muted small">Nobody missed a word.</p>
    {:else}
      <ol>
        {#each hardest as word (word.label)}
          <li>
            <b translate="no">{inCapitals(word.spelling)}</b>
            <span>{word.solved} of {word.players} solved</span>
            {#if word.meanGuesses !== null}<small class="muted">
                Average guesses: {numberText(word.meanGuesses)}
              </small>{/if}
          </li>
        {/each}
      </ol>
    {/if}
  </section>
  <section>
    <h3>Commonest wrong guesses</h3>
    {#if wrongGuesses.length === 0}
      <p class="muted small">No two people made the same wrong guess.</p>
    {:else}
      <ol>
        {#each wrongGuesses as { word, count, spelling }, place (place)}
          <li>
            <b translate="no">{inCapitals(word)}</b>
            <span translate="no">×{count}</span>
            <small class="muted">The word was <span translate="no">{inCapitals(spelling)}</span>.</small>
          </li>
        {/each}
      </ol>
    {/if}
  </section>
</div>

<style>
  .findings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: var(--space-4) var(--space-5);
  }

  section {
    break-inside: avoid;
  }

  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-m);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    justify-content: space-between;
    padding-block: 0.2em;
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  small {
    flex-basis: 100%;
  }
</style>
