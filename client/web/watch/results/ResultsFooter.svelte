<script lang="ts">
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { offersOf } from '../../../model/kinds.ts';
  import { isMatchInPlay } from '../../../model/standings.ts';
  import ShuffleTeams from '../../lobby/ShuffleTeams.svelte';
  import NextRace from '../../public-play/NextRace.svelte';
  import ReactionPicker from '../../reactions/ReactionPicker.svelte';
  import AfterRound from '../../results/AfterRound.svelte';
  import NextRound from '../../results/NextRound.svelte';
  import RoomRules from '../../room/RoomRules.svelte';
  import StartAction from '../../room/StartAction.svelte';
  import type { Session } from '../../session/session.svelte.ts';
  import BigFooter from '../BigFooter.svelte';
  import Arrivals from './Arrivals.svelte';

  let { session, room }: { session: Session; room: RoomView } = $props();

  const isMidMatch = $derived(isMatchInPlay(room));
  /** With the rules, or with a caster's button beside the reactions. */
  const isEndFull = $derived(session.isBigScreen || session.isCaster);
</script>

<BigFooter {session}>
  {#snippet start()}
    {#if !session.isBigScreen}<AfterRound {session} {room} />{/if}
    {#if !isMidMatch}<ShuffleTeams {session} {room} />{/if}
    {#if isEndFull}<Arrivals {room} />{/if}
  {/snippet}
  {#snippet end()}
    {#if !isEndFull}<Arrivals {room} />{/if}
    {#if !session.isBigScreen}<ReactionPicker {session} />{:else if !isMidMatch}<RoomRules
        {session}
        {room}
      />{/if}
  {/snippet}
  {#if room.match && isMidMatch}
    <NextRound {session} {room} match={room.match} />
  {:else if offersOf(room).next === 'room'}
    <NextRace hasRaced={false} />
  {:else}
    <StartAction {session} {room} />
  {/if}
</BigFooter>
