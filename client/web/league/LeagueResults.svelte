<script lang="ts">
  import { leaguePath } from '../../../shared/protocol/codes.ts';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { leagueApi } from '../../api/leagues.ts';
  import { dayText, leagueSummary, placeText } from '../../text/results/trials.ts';
  import { BASE_URL } from '../navigation/paths.ts';
  import type { Session } from '../session/session.svelte.ts';
  import CopyButton from '../share/CopyButton.svelte';
  import { shareOrigin } from '../share/links.ts';
  import ActionBar from '../ui/ActionBar.svelte';
  import AttemptLayout from '../trials/AttemptLayout.svelte';
  import BackToLeague from './BackToLeague.svelte';
  import { Polled } from '../trials/polled.svelte.ts';
  import TableProblem from '../trials/TableProblem.svelte';
  import TrialTable from '../trials/TrialTable.svelte';

  interface Props {
    session: Session;
    room: RoomView;
    code: string;
    date: string;
    replacesKeyboard: boolean;
  }

  let { session, room, code, date, replacesKeyboard }: Props = $props();

  const league = new Polled(() => leagueApi(BASE_URL, code, session.token ?? '').fetch());
  const standings = $derived(league.body?.date === date ? league.body.today : null);
  const { me } = $derived(session);
  const summary = $derived.by(() => {
    if (!me || !league.body || !standings) return null;
    const link = shareOrigin(session.state.seat) + leaguePath(league.body.code);
    return leagueSummary({ title: league.body.title, me, maxGuesses: room.maxGuesses, standings, link });
  });
</script>

<AttemptLayout {session} {room} title={dayText(date)} place={standings ? placeText(standings) : ''}>
  {#if standings}
    <TrialTable {standings} title="Today" />
  {:else if league.body}
    <p class="card">That day is over, and the league has a new word. Its page has the results.</p>
  {/if}
  <TableProblem polled={league} />
</AttemptLayout>
<ActionBar {replacesKeyboard}>
  {#if summary}<CopyButton text={summary} label="Share" name="Share result" shares />{/if}
  <BackToLeague code={league.body?.code ?? code} isButton />
</ActionBar>
