<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { navigate } from '../navigation/router.svelte.ts';
  import MissingRoom from '../session/MissingRoom.svelte';
  import { saveOfferedLink } from '../storage/offered-link.ts';
  import { personToken } from '../storage/person.svelte.ts';
  import BecomePlayer from './BecomePlayer.svelte';
  import { takePrivateLink } from './take-link.ts';

  // A private link is often kept for longer than its room, and still says who its maker is.
  let { code: linkedCode }: { code: string } = $props();

  const code = untrack(() => linkedCode);
  const link = takePrivateLink(code, undefined);

  onDestroy(() => saveOfferedLink(code, null));
</script>

{#if link?.personToken && link.personToken !== personToken()}
  <BecomePlayer
    {link}
    text="Its room has ended, but this device can still become the player who made it. Your other rooms and leagues then know you when you open their links."
    onanswer={() => navigate('/')}
  />
{:else}
  <MissingRoom />
{/if}
