<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { offersOf } from '../../model/kinds.ts';
  import { isRacer } from '../../model/standings.ts';
  import { roundNews } from '../../text/room/match.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import OnDemand from '../dialogs/OnDemand.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import { shareOrigin } from '../share/links.ts';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const { replay, me } = $derived(session);
  const close = () => (session.replay = null);

  const isOver = $derived(room.phase === 'results');
  const finishedRounds = $derived(
    room.match && room.match.replayId === replay?.replayId ? room.match.round - Number(!isOver) : 0,
  );
</script>

{#if replay}
  {const { replayId, round, roomRound } = $derived(replay)}
  <OnDemand script={import('./Review.svelte')} onclose={close}>
    {#snippet children({ default: Review })}
      <Dialog title="Replay and coach" isWide onclose={close}>
        <Review
          {replayId}
          opensOn={round}
          {finishedRounds}
          myId={me?.id}
          origin={offersOf(room).sharesRound ? shareOrigin(session.state.seat) : null}
        />
        {#if room.round !== roomRound}
          <div class="news">
            <strong role="alert">{roundNews(room)}</strong>
            <button class={['button', { primary: !isOver && me && isRacer(me) }]} onclick={close}>
              {isOver ? 'See the results' : 'Back to the race'}
            </button>
          </div>
        {/if}
      </Dialog>
    {/snippet}
  </OnDemand>
{/if}

<style>
  .news {
    position: sticky;
    bottom: var(--space-3);
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
    justify-content: center;
    padding: var(--space-3);
    border: 2px solid var(--accent);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
</style>
