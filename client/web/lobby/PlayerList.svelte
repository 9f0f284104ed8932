<script lang="ts">
  import type { PlayerView, RoomView } from '../../../shared/protocol/views.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { ABSENCE_NAMES } from '../../text/room/players.ts';
  import ChangeCharacter from '../characters/ChangeCharacter.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import Name from '../ui/player/Name.svelte';
  import Avatar from '../ui/player/Avatar.svelte';

  interface Props {
    room: RoomView;
    players: PlayerView[];
    myId?: string;
    /** With it, the player's own character opens the picker. */
    session?: Session;
  }

  let { room, players, myId, session }: Props = $props();

  /** In a longer list, one's own line could be out of sight. */
  const MAX_IN_ORDER = 6;

  const listed = $derived(
    players.length > MAX_IN_ORDER
      ? players.toSorted((one, other) => +(other.id === myId) - +(one.id === myId))
      : players,
  );
</script>

<ul>
  {#each listed as player (player.id)}
    {const { id, name, bot, presence, sitsOut } = $derived(player)}
    <li class={{ muted: presence !== 'here' }}>
      {#if session && id === myId}<ChangeCharacter {session} />{:else}<Avatar {player} />{/if}
      <Name {name} {bot} />
      {#if id === myId}<span class="tag accent">you</span>{/if}
      {#if id === room.hostId && offersOf(room).hasHost}<span class="tag">host</span>{/if}
      {#if id === room.standInId}<span class="tag">stand-in</span>{/if}
      {#if sitsOut}<span class="tag">not racing</span>{/if}
      {#if presence !== 'here'}<span class="tag">{ABSENCE_NAMES[presence]}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: var(--space-2) var(--space-4);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    font-weight: 500;
    animation: arrive 350ms var(--spring);
  }

  /* A long name is shortened, but its tags take another line before they leave it nothing. */
  li > :global(bdi) {
    flex: 1 1 4em;
    max-width: max-content;
  }

  .muted > :global(:first-child) {
    filter: grayscale(1);
    opacity: 0.5;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: -0.75rem;
    }
  }
</style>
