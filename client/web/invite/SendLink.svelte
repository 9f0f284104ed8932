<script lang="ts">
  import { Share2 } from 'lucide';
  import { preferences } from '../storage/preferences.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import CopyButton from '../share/CopyButton.svelte';
  import LinkField from './LinkField.svelte';
  import { canShare, share } from '../share/share-sheet.ts';

  /** `title` goes with the link to the system's share sheet. */
  let { link, label, title }: { link: string; label: string; title: string } = $props();
</script>

<LinkField {label} value={preferences.streamer ? 'Hidden in streamer mode' : link} />
<div>
  <CopyButton text={link} label="Copy link" />
  {#if canShare}
    <button class="button" onclick={() => share({ title, url: link })}>
      <Icon of={Share2} size={18} />Share
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  div > :global(.button) {
    flex: 1;
  }
</style>
