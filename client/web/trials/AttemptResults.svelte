<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import type { TrialLink } from '../../../shared/trials/standings.ts';
  import ChallengeResults from '../challenge/ChallengeResults.svelte';
  import DailyResults from '../daily/DailyResults.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import LeagueResults from '../league/LeagueResults.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    trial: TrialLink;
    replacesKeyboard: boolean;
  }

  let { session, room, trial, replacesKeyboard }: Props = $props();
</script>

{#if trial.kind === 'daily'}
  {const date = $derived(trial.date)}
  <DailyResults {session} {room} {date} {replacesKeyboard} />
{:else if trial.kind === 'league'}
  {const { code, date } = $derived(trial)}
  <LeagueResults {session} {room} {code} {date} {replacesKeyboard} />
{:else}
  {const challengeId = $derived(trial.challengeId)}
  <ChallengeResults {session} {room} {challengeId} {replacesKeyboard} />
{/if}
