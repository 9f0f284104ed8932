<script lang="ts">
  import { Zap } from 'lucide';
  import type { Snippet } from 'svelte';
  import type { LeagueView } from '../../../shared/trials/league.ts';
  import { liveRoomText } from '../../text/trials/league.ts';
  import { problemText } from '../../text/problems.ts';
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
    isBusy = false;
    error = reply.ok ? '' : problemText(reply.error);
    if (!reply.ok) return;
    const { code, asksRealName } = reply.body;
    // The league does not pass a real name on, so the room asks for it once.
    const seat = savedSeat(code);
    const name = asksRealName ? (seat?.token === visit.token && seat.name) || undefined : view.you?.name;
    // The browser keeps the way back, because a guest in the room must not learn the league's code.
    saveSeat(code, { league: view.code, ...(asksRealName && { isHost: view.isOwner }) });
    enterLeagueRoom(code, visit.token, name);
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
