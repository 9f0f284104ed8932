<script lang="ts">
  import { leaguePath } from '../../../shared/protocol/codes.ts';
  import { followLinkTo, visibleHref } from '../navigation/router.svelte.ts';

  let { code, isButton = false }: { code: string; isButton?: boolean } = $props();

  const path = $derived(leaguePath(code));
</script>

<a
  class={isButton ? 'button primary' : undefined}
  href={visibleHref(path)}
  onclick={(event) => followLinkTo(path, event)}
>
  Back to the league
</a>

<style>
  .button {
    flex: 1;
    padding-inline: var(--space-2);
  }

  /* So that it stays beside Share on the narrowest phones. */
  @media (max-width: 22rem) {
    .button {
      padding-inline: 0;
      font-size: 1rem;
    }
  }
</style>
