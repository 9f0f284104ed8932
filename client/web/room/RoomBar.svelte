<script lang="ts">
  import { Crown, Eye, LogOut, Pause, Smartphone, UserPlus } from 'lucide';
  import type { Snippet } from 'svelte';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { counted } from '../../text/numbers.ts';
  import { endRoundQuestion, leaveQuestion } from '../../text/room/questions.ts';
  import { asksBeforeLeaving } from '../../model/leaving.ts';
  import { canPause } from '../../model/round/pause.ts';
  import { isBetweenRounds } from '../../model/standings.ts';
  import ChangeCharacter from '../characters/ChangeCharacter.svelte';
  import Invite from '../invite/Invite.svelte';
  import BarButton from '../menu/BarButton.svelte';
  import TopBar from '../menu/TopBar.svelte';
  import RoundClock from '../race/RoundClock.svelte';
  import Confirm from '../dialogs/Confirm.svelte';
  import Dialog from '../dialogs/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import OnDemand from '../dialogs/OnDemand.svelte';
  import { roomLink } from '../share/links.ts';
  import type { Session } from '../session/session.svelte.ts';

  interface Props {
    session: Session;
    room: RoomView;
    /** Beside the logo, unless something more pressing is there. */
    status?: Snippet;
    children?: Snippet;
  }

  let { session, room, status, children }: Props = $props();

  let open = $state<'invite' | 'leave' | 'seat' | 'end' | null>(null);
  const close = () => (open = null);

  const seat = $derived(session.state.seat);
  const isLive = $derived(!isBetweenRounds(room));
  const { invites, next } = $derived(offersOf(room));
  const me = $derived(session.me);
  const standsIn = $derived(isLive && seat?.playerId === room.standInId);

  const mayPause = $derived(canPause(room, seat?.playerId));

  const pause = () => void session.connection.setPaused(true);
  const leave = () => session.leave();
  const askToLeave = () => (me && asksBeforeLeaving(room, me) ? (open = 'leave') : leave());
  const showHostTools = () => (session.showsHostTools = true);

  // Or the question would come back by itself, the next time that the host is away.
  $effect(() => {
    if (open === 'end' && !standsIn) close();
  });
</script>

{#snippet clock()}<RoundClock {session} {room} />{/snippet}

<TopBar {room} onphone={seat ? () => (open = 'seat') : undefined} centre={isLive ? clock : undefined}>
  {#snippet aside()}
    <!-- Otherwise the connection's banner is in this place. -->
    {#if standsIn && session.state.status === 'online'}
      <button
        class="end-round"
        title="The host is away, so you can end the round"
        onclick={() => (open = 'end')}
      >
        <span>End round</span>
      </button>
    {:else if isLive}
      {@render status?.()}
      {#if room.spectators > 0}<span class="spectators muted small">
          <Icon of={Eye} size={16} /><span aria-hidden="true">{room.spectators}</span><span class="sr-only">
            {counted(room.spectators, 'watching', 'watching')}
          </span>
        </span>{/if}
    {/if}
  {/snippet}
  <!-- First, so that no other button slides under the pointer when it goes. -->
  {#if mayPause}
    <span class={['pause', { crowded: children }]}>
      <BarButton icon={Pause} label="Pause" onclick={pause} />
    </span>
  {/if}
  {@render children?.()}
  {#if seat && invites && room.phase === 'results'}
    <BarButton icon={UserPlus} label="Invite" name="Invite friends" onclick={() => (open = 'invite')} />
  {/if}
  {#if session.isHost && !children}
    <BarButton icon={Crown} label="Host tools" onclick={showHostTools} />
  {/if}
  <!-- Leaving would throw away the day's one attempt. -->
  {#if seat && next !== 'day' && !session.isBigScreen}
    <BarButton icon={LogOut} label="Leave" onclick={askToLeave} />
  {/if}
  {#snippet menu(closeMenu)}
    {const show = (dialog: typeof open) => () => (closeMenu(), (open = dialog))}
    {#if seat}
      {#if mayPause && children}<button class="button" onclick={() => (closeMenu(), pause())}>
          <Icon of={Pause} size={18} />Pause the round
        </button>{/if}
      {#if session.isHost && children}<button class="button" onclick={() => (closeMenu(), showHostTools())}>
          <Icon of={Crown} size={18} />Host tools
        </button>{/if}
      {#if isLive && invites}<button class="button" onclick={show('invite')}>
          <Icon of={UserPlus} size={18} />Invite friends
        </button>{/if}
      {#if next !== 'room'}<button class="button" onclick={show('seat')}>
          <Icon of={Smartphone} size={18} />Play on another device
        </button>{/if}
      <ChangeCharacter {session} hasLabel />
    {/if}
  {/snippet}
</TopBar>

{#if open === 'invite' && seat}
  <Dialog title="Invite friends" onclose={close}><Invite {seat} /></Dialog>
{:else if open === 'seat' && seat && session.token}
  {const token = $derived(session.token)}
  <OnDemand script={import('../invite/SeatLink.svelte')} onclose={close}>
    {#snippet children({ default: SeatLink })}
      <Dialog title="Play on another device" onclose={close}>
        <SeatLink address={roomLink(seat)} {token} />
      </Dialog>
    {/snippet}
  </OnDemand>
{:else if open === 'end'}
  <Confirm
    {...endRoundQuestion(room)}
    onconfirm={() => void session.connection.send('end-round', { round: room.round })}
    onclose={close}
  />
{:else if open === 'leave' && me}
  <Confirm {...leaveQuestion(room, me)} onconfirm={leave} onclose={close} />
{/if}

<style>
  .pause {
    display: contents;
  }

  /* A host who races on a phone has it in the menu, out of reach of a stray tap. */
  @media (max-width: 30rem) {
    .crowded {
      display: none;
    }
  }

  .spectators {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    margin-inline-start: var(--space-1);
  }

  /* A phone has room for the match or for its audience. */
  @container (max-width: 12rem) {
    :global(p) + .spectators {
      display: none;
    }
  }

  .end-round {
    min-height: var(--target);
    margin-inline-end: var(--space-1);
    border-radius: var(--radius-s);
    outline-offset: -3px;
  }

  .end-round span {
    display: block;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-s);
    background: var(--surface);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.1;
  }
</style>
