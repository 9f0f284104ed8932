<script lang="ts">
  import type { Layout } from '../../../shared/word-list/layout.ts';
  import { columnNames } from '../../../shared/word-list/table.ts';
  import Switch from '../ui/Switch.svelte';
  import type { Draft } from './draft.svelte.ts';

  let { draft }: { draft: Draft } = $props();

  const SHOWN_ROWS = 4;

  const { layout, table } = $derived(draft);
  const columns = $derived(columnNames(table).map(({ column }) => column));
  const isTable = $derived(columns.length > 1 && (table.rows.length > 1 || layout.wordColumn !== 'all'));

  function say(change: Partial<Layout>): void {
    draft.said = { ...draft.said, ...change };
  }

  /** The clue column is guessed again when the words take its place. */
  function chooseWords(column: number) {
    const { clueColumn, ...rest } = draft.said;
    const wordColumn = column === layout.wordColumn ? 'all' : column;
    draft.said = { ...rest, wordColumn, ...(clueColumn !== column && { clueColumn }) };
  }

  function chooseClues(column: number): void {
    if (column === layout.clueColumn) return say({ clueColumn: 'none', wordColumn: layout.wordColumn });
    const keepsWords = layout.wordColumn !== column && layout.wordColumn !== 'all';
    say({ clueColumn: column, wordColumn: keepsWords ? layout.wordColumn : undefined });
  }
</script>

{#if isTable}
  <div class="scroller">
    <table class="small" aria-label="Columns">
      <thead>
        <tr>
          {#each columns as column (column)}
            <th scope="col">
              <button
                aria-label="Words in column {column + 1}"
                aria-pressed={layout.wordColumn === column || layout.wordColumn === 'all'}
                onclick={() => chooseWords(column)}
              >
                Words
              </button><button
                aria-label="Clues in column {column + 1}"
                aria-pressed={layout.clueColumn === column}
                onclick={() => chooseClues(column)}
              >
                Clues
              </button>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody translate="no">
        {#each table.rows.slice(0, SHOWN_ROWS) as { cells }, index (index)}
          <tr class={{ header: index === 0 && layout.hasHeader }}>
            {#each columns as column (column)}
              <td
                class={{
                  muted:
                    ![layout.wordColumn, layout.clueColumn].includes(column) && layout.wordColumn !== 'all',
                }}
              >
                <span class="one-line" dir="auto">{cells[column]?.slice(0, 80)}</span>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}
{#if isTable || table.rows.length > 1 || layout.hasHeader}
  <Switch
    label="The first row is a header"
    checked={layout.hasHeader}
    onchange={(hasHeader) => say({ hasHeader })}
  />
{/if}

<style>
  .scroller {
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th {
    min-width: 5.5em;
    white-space: nowrap;
    padding: var(--space-1);
    text-align: start;
  }

  :is(th, td) + :is(th, td) {
    border-inline-start: 1px solid var(--line);
  }

  button {
    display: block;
    width: 100%;
    min-height: var(--target);
    padding-inline: var(--space-2);
    border-radius: var(--radius-s);
    background: var(--sunken);
    font-weight: 600;
  }

  button + button {
    margin-top: 2px;
  }

  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }

  td {
    max-width: 0;
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
  }

  span {
    display: block;
  }

  .header {
    background: var(--sunken);
    font-weight: 700;
  }
</style>
