<script lang="ts">
  import type { PlayerView, RoomView } from '../../../../shared/protocol/views.ts';
  import { offersOf } from '../../../model/kinds.ts';
  import { ABSENCE_NAMES } from '../../../text/room/players.ts';
  import Avatar from '../../ui/player/Avatar.svelte';
  import Pages from '../paging/Pages.svelte';
  import WholeName from '../racers/WholeName.svelte';

  interface Props {
    room: RoomView;
    title: string;
    note?: string;
    players: PlayerView[];
  }

  let { room, title, note, players }: Props = $props();

  /** Beyond this many in the room, a picture stands beside its name and not above it. */
  const MAX_PORTRAITS = 40;
  const MAX_PORTRAITS_IN_TEAMS = 12;

  const isPortrait = $derived(
    room.players.length <= (room.teams.length > 0 ? MAX_PORTRAITS_IN_TEAMS : MAX_PORTRAITS),
  );
</script>

<Pages
  {title}
  {note}
  items={players}
  key={({ id }) => id}
  item={isPortrait ? { width: 7, height: 6.2 } : { width: 10.5, height: 1.9 }}
  scale={isPortrait ? [0.6, 2.2] : [0.6, 1.2]}
  isGrid={isPortrait}
>
  {#snippet children(player)}
    <div class={{ portrait: isPortrait, muted: player.presence !== 'here' }}>
      <Avatar {player} />
      <WholeName {player} />
      {#if player.presence !== 'here'}
        <small>{ABSENCE_NAMES[player.presence]}</small>
      {:else if player.id === room.hostId && offersOf(room).hasHost}
        <small class="muted">host</small>
      {/if}
    </div>
  {/snippet}
</Pages>

<style>
  div {
    --avatar-size: 1.6em;
    display: flex;
    gap: 0.35em;
    align-items: center;
  }

  .portrait {
    --avatar-size: 3.4em;
    --name-align: center;
    display: grid;
    grid-template: auto 1.5em 0.7em / minmax(0, 1fr);
    gap: 0.1em;
    align-content: center;
    justify-items: center;
    text-align: center;
    animation: arrive 400ms var(--spring);
  }

  small {
    font-size: 0.65em;
    line-height: 1;
  }

  .muted > :global(.avatar) {
    filter: grayscale(1);
    opacity: 0.5;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.7;
    }
  }
</style>
