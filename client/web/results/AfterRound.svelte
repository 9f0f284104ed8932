<script lang="ts">
  import { Play } from 'lucide';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { isMatchInPlay } from '../../model/standings.ts';
  import ReportButton from '../report/ReportButton.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import CopyButton from '../share/CopyButton.svelte';
  import { ownChallenge } from '../share/own-challenge.ts';
  import Icon from '../ui/Icon.svelte';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const { match } = $derived(room);
  const challenge = $derived(ownChallenge(session, room));
  const hasGuesses = $derived(room.players.some(({ rows }) => rows.length > 0));
  const offersReport = $derived(session.isHost && room.settings.privateNames && !isMatchInPlay(room));
</script>

{#if match && (hasGuesses || match.round > 1)}
  <div>
    <button
      class="button"
      onclick={() =>
        (session.replay = { replayId: match.replayId, round: match.round, roomRound: room.round })}
    >
      <Icon of={Play} size={18} />Replay and coach
    </button>
    {#if offersReport}
      <ReportButton {session} {room} />
    {:else if hasGuesses && challenge && !session.isCaster}
      <CopyButton
        text={challenge.link}
        onclick={challenge.onsent}
        label="Challenge a friend"
        done="Link copied"
        shares
      />
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  div > :global(.button) {
    flex: auto;
    padding-inline: var(--space-1);
    font-size: var(--text-s);
  }

  /* On the narrowest phones they share a line only without their icons. */
  @media (max-width: 23rem) {
    div > :global(.button svg) {
      display: none;
    }
  }
</style>
