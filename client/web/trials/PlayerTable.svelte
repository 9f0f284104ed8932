<script lang="ts" generics="Line extends { name: string; isYou?: true }">
  import type { Snippet } from 'svelte';
  import Avatar from '../ui/player/Avatar.svelte';
  import Name from '../ui/player/Name.svelte';

  interface Props {
    title: string;
    /** Beside the title. */
    note: string;
    lines: Line[];
    /** Of the columns after the name. */
    headings: string[];
    /** On the button that shows the rest of the lines. */
    showAllLabel: string;
    place: Snippet<[Line]>;
    /** A `td` for each of the headings. */
    figures: Snippet<[Line]>;
    /** The cells of a last row, for a player who is not among the lines. */
    ownRow?: Snippet;
    /** Under the table. */
    children: Snippet;
  }

  let { title, note, lines, headings, showAllLabel, place, figures, ownRow, children }: Props = $props();

  const SHOWN_AT_FIRST = 10;
  const id = $props.id();
  let showsAll = $state(false);

  const shown = $derived(lines.filter(({ isYou }, index) => showsAll || index < SHOWN_AT_FIRST || isYou));
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{title} <span class="muted small">{note}</span></h2>
  {#if lines.length > 0}
    <table>
      <thead>
        <tr class="muted small">
          <th scope="col"><span class="sr-only">Place</span></th>
          <th scope="col" class="name">Player</th>
          {#each headings as heading (heading)}<th scope="col">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each shown as line, index (index)}
          {const { name, isYou } = $derived(line)}
          <tr class={{ mine: isYou }}>
            <td>{@render place(line)}</td>
            <th scope="row" class="name">
              <span class="player">
                <span class="who"><Avatar player={{ name }} /><Name {name} /></span>
                {#if isYou}<span class="tag accent">you</span>{/if}
              </span>
            </th>
            {@render figures(line)}
          </tr>
        {/each}
        {#if ownRow}<tr class="mine">{@render ownRow()}</tr>{/if}
      </tbody>
    </table>
  {/if}
  {#if shown.length < lines.length}
    <button class="button" onclick={() => (showsAll = true)}>{showAllLabel}</button>
  {/if}
  {@render children()}
</section>

<style>
  section {
    gap: var(--space-1);
    text-align: start;
  }

  h2 span {
    display: inline-block;
    font-weight: 400;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  tr > :global(*) {
    padding: var(--space-2) 0;
    font-weight: 500;
    text-align: start;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  /* The name takes what the figures leave, and is shortened to fit. */
  .name {
    width: 100%;
    max-width: 0;
    padding-inline-start: var(--space-2);
  }

  /* The figures. */
  tr > :global(:is(.name, th[scope='row']) ~ *) {
    padding-inline-start: var(--space-2);
    text-align: center;
    white-space: nowrap;

    &:last-child {
      text-align: end;
    }
  }

  .who {
    --avatar-size: calc(1.5 * var(--unit));
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
  }

  .player {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
  }

  .mine {
    color: var(--accent);
  }

  .mine > :global(th) {
    font-weight: 700;
  }

  /* A small phone leaves the names more room. */
  @media (max-width: 23rem) {
    section {
      padding-inline: var(--space-2);
    }

    table {
      font-size: var(--text-s);
    }

    thead tr {
      font-size: var(--text-xs);
    }
  }

  /* A phone with enlarged text: the name has a line of its own. */
  @media (max-width: 19rem) {
    tr {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
    }

    .name {
      order: -1;
      max-width: none;
      padding: var(--space-2) 0 0;
    }

    table,
    thead,
    tbody {
      display: block;
    }

    tr > :global(:not(.name)) {
      min-width: 2em;
      font-size: var(--text-xs);
    }
  }
</style>
