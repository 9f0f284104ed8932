<script lang="ts">
  import { ChevronUp } from 'lucide';
  import type { PlayerView, RoomView } from '../../../../shared/protocol/views.ts';
  import type { Climb, TableKind } from '../../../model/broadcast/story.ts';
  import { offersOf } from '../../../model/kinds.ts';
  import { hasSolved, type TableLine } from '../../../model/standings.ts';
  import { counted } from '../../../text/numbers.ts';
  import { lastedText } from '../../../text/results/knockout.ts';
  import { outcomeText } from '../../../text/room/players.ts';
  import Avatar from '../../ui/player/Avatar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Pages from '../paging/Pages.svelte';
  import TeamMark from '../racers/TeamMark.svelte';
  import WholeName from '../racers/WholeName.svelte';

  interface Props {
    room: RoomView;
    kind: TableKind;
    lines: TableLine[];
    climbs: Climb[];
    showsOut: (player: PlayerView) => boolean;
    isHeld: boolean;
    timeLeft?: () => number | null;
  }

  let { room, kind, lines, climbs, showsOut, isHeld, timeLeft }: Props = $props();

  const TITLES = { match: 'Match', running: 'Table', round: 'Places' };
  /** Beyond this many, a line has room only for a name and its points. */
  const MAX_DETAILED = 40;

  const { hasPoints } = $derived(offersOf(room));
  const isDetailed = $derived(lines.length <= MAX_DETAILED);
  const rounds = $derived(kind === 'match' ? (room.match?.round ?? 0) : room.tableRounds);
  const passed = $derived(new Map(climbs.map(({ line, passed }) => [line.player.id, passed])));
  const hasTeams = $derived(lines.some(({ player }) => player.match?.team !== undefined));
  /** A knockout ranks by this, and not by the points beside it. */
  const showsRoundOut = $derived(
    isDetailed && kind === 'match' && lines.some(({ player }) => player.match?.outInRound),
  );
  const hasNoPoints = $derived(lines.every(({ points }) => points === 0));
  const width = $derived(
    (isDetailed ? (kind === 'round' || showsRoundOut ? 20.5 : 18.5) : 15.5) + (hasTeams ? 2.5 : 0),
  );
</script>

<Pages
  title={TITLES[kind]}
  note={kind === 'round' ? (hasPoints ? 'and points' : undefined) : `after ${counted(rounds, 'round')}`}
  items={lines}
  key={({ player }) => player.id}
  item={{ width, height: isDetailed ? 2 : 1.8 }}
  scale={[0.72, 1.7]}
  {isHeld}
  {timeLeft}
>
  {#snippet children({ player, rank, points })}
    {const isOut = $derived(kind === 'match' && showsOut(player))}
    <div class={['line', { muted: isOut }]}>
      <span class="rank" data-rank={points > 0 && rank}>
        {(kind === 'round' && points === 0) || hasNoPoints ? '–' : rank}
      </span>
      <Avatar {player} />
      <WholeName {player} />
      {#if player.match?.team !== undefined}<TeamMark team={player.match.team} />{/if}
      {#if isOut}
        <small class="out">
          {#if showsRoundOut}{lastedText(room, player)}{:else}out{/if}
        </small>
      {:else if isDetailed && kind === 'round'}
        {#if hasSolved(player)}<small class="muted">{outcomeText(player, room.maxGuesses)}</small>{/if}
      {:else if isDetailed}
        {#if passed.has(player.id)}
          <small class="climb" role="img" aria-label="passed {passed.get(player.id)}">
            <Icon of={ChevronUp} size="1.2em" />{passed.get(player.id)}
          </small>
        {/if}
        {#if player.points > 0}<small class="muted">+{player.points}</small>{/if}
      {/if}
      {#if hasPoints}<strong>{points}</strong>{/if}
    </div>
  {/snippet}
</Pages>

<style>
  .line {
    --avatar-size: 1.5em;
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0 0.5em 0 0.2em;
    border-radius: 0.5em;
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .rank {
    flex: none;
    min-width: 1.9em;
    border-radius: var(--round);
    font-size: 0.85em;
    font-weight: 700;
    text-align: center;
  }

  [data-rank='1'],
  [data-rank='2'],
  [data-rank='3'] {
    background: var(--bronze);
    color: var(--on-medal);
  }

  [data-rank='1'] {
    background: var(--gold);
  }

  [data-rank='2'] {
    background: var(--silver);
  }

  small {
    display: flex;
    flex: none;
    align-items: center;
    font-size: 0.7em;
    font-weight: 500;
  }

  .climb {
    color: var(--accent);
    font-weight: 700;
  }

  .out {
    color: var(--danger);
    font-weight: 700;
  }

  strong {
    flex: none;
    min-width: 1.3em;
    text-align: end;
  }
</style>
