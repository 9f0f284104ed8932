<script lang="ts">
  import type { ReportPupil, ReportWord } from '../../../shared/protocol/report.ts';
  import { scoreOf } from '../../model/class-report.ts';
  import { clockText } from '../../text/numbers.ts';
  import { inCapitals } from '../../text/race/spelling.ts';

  interface Props {
    words: ReportWord[];
    pupils: ReportPupil[];
    /** The place in the report of the first of `words`. */
    from?: number;
  }

  let { words, pupils, from = 0 }: Props = $props();

  const id = $props.id();
</script>

<section>
  <h3 {id}>Pupils and words</h3>
  <p class="muted small">
    Each cell has the guesses and the time. A cross is a missed word, and a dash is one not raced.
  </p>
  <!-- A keyboard scrolls it only while it has the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div role="group" aria-labelledby={id} tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col" class="pupil">Pupil</th>
          <th scope="col"><span class="upright">Solved</span></th>
          {#each words as { label, spelling } (label)}
            <th scope="col"><span class="upright" translate="no">{inCapitals(spelling)}</span></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each pupils as pupil (pupil.id)}
          {const score = $derived(scoreOf(pupil))}
          <tr>
            <th scope="row" class="pupil" translate="no">
              <bdi>{pupil.typedName ?? pupil.name}</bdi>
              {#if pupil.typedName !== null}<small class="muted">{pupil.name}</small>{/if}
            </th>
            <td class={{ missed: pupil.needsHelp }}><b translate="no">{score.solved}/{score.raced}</b></td>
            {#each pupil.results.slice(from, from + words.length) as result, place (place)}
              {#if !result}
                <td class="muted"><span role="img" aria-label="Did not race">–</span></td>
              {:else if result.timeMs === null}
                <td class="missed">{result.guesses}<b role="img" aria-label="Missed the word">×</b></td>
              {:else}
                <td>
                  {result.guesses} <small class="muted">{clockText(Math.floor(result.timeMs / 1000))}</small>
                </td>
              {/if}
            {/each}
          </tr>
        {/each}
        <tr class="total">
          <th scope="row" class="pupil">Solved</th>
          <td></td>
          {#each words as { label, solved, players } (label)}<td>
              <small translate="no">{solved}/{players}</small>
            </td>{/each}
        </tr>
      </tbody>
    </table>
  </div>
</section>

<style>
  h3 {
    font-size: var(--text-m);
  }

  div {
    margin-top: var(--space-2);
    overflow-x: auto;
  }

  table {
    border-spacing: 0;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }

  th,
  td {
    padding: 0.2em 0.3em;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    font-weight: 500;
    text-align: center;
  }

  thead th {
    font-weight: 600;
    vertical-align: bottom;
  }

  tr {
    break-inside: avoid;
  }

  .upright {
    display: inline-block;
    white-space: nowrap;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  .pupil {
    position: sticky;
    left: 0;
    z-index: 1;
    min-width: min(8em, 35vw);
    max-width: 12em;
    padding-left: 0;
    background: var(--surface);
    overflow-wrap: anywhere;
    text-align: start;
  }

  small,
  td b {
    display: block;
  }

  .missed {
    background: var(--sunken);
    color: var(--danger);
    print-color-adjust: exact;
  }

  @media print {
    div {
      overflow: visible;
    }

    th,
    td {
      padding: 0.1em 0.2em;
    }

    .pupil {
      position: static;
    }
  }
</style>
