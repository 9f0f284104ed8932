<script lang="ts">
  import { TILE_WORDS } from '../../text/tile-words.ts';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import type { TrialLink } from '../../../shared/trials/standings.ts';
  import { dayText, LEAGUE_RULES, roundRuleList, rulesLine } from '../../text/results/trials.ts';
  import DailyStart from '../daily/DailyStart.svelte';
  import { openToday } from '../daily/today.svelte.ts';
  import RoomBar from '../room/RoomBar.svelte';
  import type { Session } from '../session/session.svelte.ts';
  import BackToLeague from '../league/BackToLeague.svelte';
  import StartCard from './StartCard.svelte';

  let { session, room, trial }: { session: Session; room: RoomView; trial: TrialLink } = $props();

  const start = $derived({
    isBusy: session.pending === 'start',
    error: session.startError,
    onstart: () => void session.start(),
  });
</script>

<RoomBar {session} {room} />
{#if trial.kind === 'daily'}
  <DailyStart date={trial.date} language={trial.language} {...start}>
    {#if start.error}<button class="button" onclick={() => openToday(trial.language)}>
        Go to today’s race
      </button>{/if}
  </DailyStart>
{:else if trial.kind === 'league'}
  <StartCard
    word={TILE_WORDS.today}
    title="Your league’s word"
    subtitle={dayText(trial.date)}
    rules={[rulesLine(roundRuleList({ ...room.settings, wordLength: room.wordLength })), ...LEAGUE_RULES]}
    {...start}
  >
    <p><BackToLeague code={trial.code} /></p>
  </StartCard>
{/if}
