<script lang="ts">
  import { ordinal } from '../../../text/numbers.ts';

  /** Null for someone who has not solved. */
  let { place }: { place: number | null } = $props();
</script>

<span data-place={place} aria-hidden={place === null}>{place === null ? '–' : ordinal(place)}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 2.7em;
    height: 1.65em;
    padding: 0 0.35em;
    border-radius: var(--round);
    background: var(--sunken);
    color: var(--ink);
    font-size: 0.875em;
    font-weight: 700;
    line-height: 1;
  }

  [data-place='1'] {
    background: var(--gold);
    color: var(--on-medal);
  }

  [data-place='2'] {
    background: var(--silver);
    color: var(--on-medal);
  }

  [data-place='3'] {
    background: var(--bronze);
    color: var(--on-medal);
  }
</style>
