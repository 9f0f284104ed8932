<script lang="ts">
  import { TILE_WORDS } from '../../text/tile-words.ts';
  import { reasonOf } from '../../../shared/protocol/errors.ts';
  import { followLink } from '../navigation/router.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import MissingRoom from './MissingRoom.svelte';
  import Opening from './Opening.svelte';
  import RoomScreen from '../room/RoomScreen.svelte';
  import type { Session } from './session.svelte.ts';
  import { canReturn } from '../../model/leaving.ts';
  import { wayBack } from '../../text/room/questions.ts';
  import { problemText } from '../../text/problems.ts';
  import { toHref } from '../navigation/paths.ts';
  import { provideWordLanguage } from '../language/context.ts';

  interface Props {
    session: Session;
    isPlayer: boolean;
    onretry: () => void;
  }

  let { session, isPlayer, onretry }: Props = $props();

  const { status, problem, lastRefusal, room, seat } = $derived(session.state);

  const language = $derived(session.state.room?.language);
  provideWordLanguage(() => language);
</script>

{#if problem?.code === 'room-not-found'}
  <MissingRoom />
{:else if problem}
  {const hasLeft = $derived(problem.code === 'left')}
  {const isWelcome = $derived(hasLeft && room && seat && canReturn(room, seat.playerId))}
  <Notice
    word={hasLeft ? TILE_WORDS.bye : TILE_WORDS.oops}
    marks={hasLeft ? 'GYG' : 'YYBB'}
    title={hasLeft ? 'You left the room' : problem.code === 'removed' ? 'You were removed' : 'Cannot get in'}
    text={hasLeft && room && seat
      ? `Thanks for racing. ${wayBack(room, seat.playerId)}`
      : problemText(problem)}
  >
    {#if problem.code === 'removed'}<p class="muted">If that was a mistake, ask the host to undo it.</p>{/if}
    {#if reasonOf(problem) === 'race-started'}
      <a class="button primary" href={toHref('/play-now')} onclick={followLink}>Join the next race</a>
    {:else if problem.code !== 'room-damaged'}
      <button class={['button', { primary: !hasLeft }]} onclick={onretry}>
        {isWelcome ? 'Go back in' : 'Try again'}
      </button>
    {/if}
    <a
      class={['button', { primary: hasLeft || problem.code === 'room-damaged' }]}
      href={toHref('/')}
      onclick={followLink}
    >
      Home
    </a>
  </Notice>
{:else if room && (seat || !isPlayer)}
  <RoomScreen {session} {room} />
{:else if status !== 'connecting'}
  <Notice
    word={TILE_WORDS.wait}
    marks="BYBY"
    title="Waiting for the server"
    text="{(status === 'waiting' && lastRefusal && problemText(lastRefusal)) ||
      'It cannot be reached just now.'} This page keeps trying, and carries on by itself."
  />
{:else}
  <Opening />
{/if}
