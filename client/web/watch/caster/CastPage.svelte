<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { TILE_WORDS } from '../../../text/tile-words.ts';
  import { toHref } from '../../navigation/paths.ts';
  import { followLink, route } from '../../navigation/router.svelte.ts';
  import { Session } from '../../session/session.svelte.ts';
  import SessionScreen from '../../session/SessionScreen.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { castCode }: { castCode: string } = $props();

  let session = $state.raw(untrack(() => (route.isMissingRoom ? null : new Session({ castCode }))));
  onDestroy(() => session?.close());

  function retry() {
    session?.close();
    session = new Session({ castCode });
  }
</script>

{#if session && session.state.problem?.code !== 'room-not-found'}
  <SessionScreen {session} isPlayer={false} onretry={retry} />
{:else if !(session && route.isOverlay)}
  <!-- An overlay whose cast has ended goes blank, because its audience can do nothing about it. -->
  <Notice
    word={TILE_WORDS.off}
    marks="BYB"
    title="This caster’s link no longer works"
    text="The host has turned casting off, the room has expired, or the link is not quite right. Ask the host for a new one."
  >
    <a class="button" href={toHref('/')} onclick={followLink}>Home</a>
  </Notice>
{/if}
