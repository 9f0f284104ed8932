<script lang="ts">
  import { Zap } from 'lucide';
  import type { Snippet } from 'svelte';
  import type { LeagueView } from '../../../shared/trials/league.ts';
  import { lookUpRoom } from '../../api/look-up-room.ts';
  import { liveRoomText } from '../../text/trials/league.ts';
  import { problemText } from '../../text/problems.ts';
  import { BASE_URL } from '../navigation/paths.ts';
  import { savedSeat, saveSeat } from '../storage/seats.ts';
  import Icon from '../ui/Icon.svelte';
  import { enterLeagueRoom } from './enter-room.ts';
  import type { LeagueVisit } from './visit.svelte.ts';

  /** `children` stand beside the button. */
  let { visit, view, children }: { visit: LeagueVisit; view: LeagueView; children: Snippet } = $props();

  const LATELY_MS = 30 * 60_000;

  let error = $state('');
  let isBusy = $state(false);

  const agoMs = $derived(view.liveRoomAt === null ? Infinity : visit.now - view.liveRoomAt);
  const isLately = $derived(agoMs < LATELY_MS);

  async function open() {
    if (isBusy) return;
    isBusy = true;
    const reply = await visit.api.liveRoom();
    const name = reply.ok ? await nameIn(reply.code) : undefined;
    isBusy = false;
    error = reply.ok ? '' : problemText(reply.error);
    if (!reply.ok) return;
    // The browser keeps the way back, because a guest in the room must not learn the league's code.
    saveSeat(reply.code, { league: view.code });
    enterLeagueRoom(reply.code, visit.token, name);
  }

  /** A room with private names has to ask for the real one, which the league does not pass on. */
  async function nameIn(code: string): Promise<string | undefined> {
    const room = view.settings.privateNames ? await lookUpRoom(BASE_URL, code) : null;
    if (!room?.ok || !room.body.privateNames) return view.you?.name;
    const seat = savedSeat(code);
    return (seat?.token === visit.token && seat.name) || undefined;
  }
</script>

{#if isLately}<p class="news small">{liveRoomText(agoMs)}</p>{/if}
<div>
  <button class="button" aria-busy={isBusy} onclick={open}>
    <Icon of={Zap} size={18} />{isLately ? 'Join live room' : 'Open live room'}
  </button>
  {@render children()}
</div>
{#if error}<p class="error" role="alert">{error}</p>{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  div > :global(*) {
    flex: 1;
  }

  .news {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
    text-align: center;
  }
</style>
