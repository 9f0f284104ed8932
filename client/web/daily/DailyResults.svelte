<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { dayEndsAt } from '../../../shared/trials/dates.ts';
  import { fetchDaily } from '../../api/trials.ts';
  import { counted } from '../../text/numbers.ts';
  import { dailySummary, dayText, placeText, waitText } from '../../text/results/trials.ts';
  import { BASE_URL } from '../navigation/paths.ts';
  import { navigate } from '../navigation/router.svelte.ts';
  import { HAS_PUBLIC_PLAY } from '../public-play/availability.ts';
  import type { Session } from '../session/session.svelte.ts';
  import CopyButton from '../share/CopyButton.svelte';
  import { shareOrigin } from '../share/links.ts';
  import { dailyStreak } from '../storage/daily.ts';
  import AttemptLayout from '../trials/AttemptLayout.svelte';
  import { Polled } from '../trials/polled.svelte.ts';
  import TableProblem from '../trials/TableProblem.svelte';
  import TrialTable from '../trials/TrialTable.svelte';
  import ActionBar from '../ui/ActionBar.svelte';
  import DailyChart from './DailyChart.svelte';
  import { chooseDailyLanguage, openToday, today } from './today.svelte.ts';
  import { dailyLink } from '../../model/daily-link.ts';
  import OtherLanguage from '../language/OtherLanguage.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    date: string;
    replacesKeyboard: boolean;
  }

  let { session, room, date, replacesKeyboard }: Props = $props();

  const { language } = $derived(room);
  const polled = new Polled(() => fetchDaily(BASE_URL, date, session.token ?? '', language));
  const standings = $derived(polled.body);
  const { me } = $derived(session);
  const { maxGuesses } = $derived(room);
  const streak = $derived(dailyStreak(language, date));
  const hasNextWord = $derived(today.date > date);
  const link = $derived(dailyLink(shareOrigin(session.state.seat), language));
</script>

<AttemptLayout {session} {room} title={dayText(date)} place={standings ? placeText(standings) : ''}>
  <dl class="card">
    <div>
      <dt class="muted small">Streak</dt>
      <dd>{counted(streak, 'day')}</dd>
    </div>
    <div>
      <dt class="muted small">Next word</dt>
      <dd>{hasNextWord ? 'Ready' : waitText(dayEndsAt(undefined, today.now) - today.now)}</dd>
    </div>
  </dl>
  {#if standings}
    <DailyChart {standings} {maxGuesses} />
    <TrialTable {standings} />
  {/if}
  <TableProblem {polled} />
  <OtherLanguage current={language} onchoose={chooseDailyLanguage} />
</AttemptLayout>
<ActionBar {replacesKeyboard}>
  <div class="actions">
    {#if me}
      <CopyButton
        text={dailySummary({ date, me, maxGuesses, standings, streak, link })}
        label="Share"
        name="Share result"
        isPrimary={!hasNextWord}
        shares
      />
    {/if}
    {#if hasNextWord}<button class="button primary" onclick={() => openToday(language)}>
        Next word
      </button>{:else if HAS_PUBLIC_PLAY}
      <button class="button" onclick={() => navigate('/play-now')}>Play now</button>
    {/if}
  </div>
</ActionBar>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding-block: var(--space-3);
    text-align: center;
  }

  dl div {
    flex: 1;
  }

  dd {
    font-size: var(--text-xl);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
  }

  .actions {
    display: contents;
  }

  .actions > :global(.primary) {
    flex: 1;
  }
</style>
