<script lang="ts">
  import type { PrivateLink } from '../../../shared/protocol/seat-link.ts';
  import { TILE_WORDS } from '../../text/tile-words.ts';
  import { becomePerson } from '../storage/person.svelte.ts';
  import Notice from '../ui/Notice.svelte';

  // The question about a private link that has no seat to give: a league's, or one whose room has ended.
  interface Props {
    link: PrivateLink;
    text: string;
    onanswer: (isAccepted: boolean) => void;
  }

  let { link, text, onanswer }: Props = $props();

  function accept() {
    if (link.personToken) becomePerson(link.personToken);
    onanswer(true);
  }
</script>

<Notice word={TILE_WORDS.you} marks="GYG" title="Is this your private link?" {text}>
  <p class="muted small">Anyone else who has the link can play as you, so use it only if you made it.</p>
  <button class="button primary" onclick={accept}>Become that player</button>
  <button class="button" onclick={() => onanswer(false)}>Stay as I am</button>
</Notice>
