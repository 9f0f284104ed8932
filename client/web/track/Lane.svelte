<script lang="ts">
  import type { PlayerView } from '../../../shared/protocol/views.ts';
  import { isOneLetterAway } from '../../model/round/progress.ts';
  import { shortTeamName } from '../../text/room/teams.ts';
  import { laneNote } from '../../text/race/track.ts';
  import Name from '../ui/player/Name.svelte';
  import PlaceBadge from '../ui/player/PlaceBadge.svelte';
  import Figure from './Figure.svelte';
  import { isStopped } from './lanes.ts';
  import LastRow from './LastRow.svelte';
  import { sideColourOf } from '../characters/look.ts';

  interface Props {
    player: PlayerView;
    progress: number;
    /** Pixels from the start line to the racer, and to the finish line. */
    x: number;
    length: number;
    /** Pixels in one em of the course. */
    scale: number;
    /** Pixels from the top of the track. Whole ones, as in `x`, keep a layer sharp. */
    y: number;
    /** It runs along the foot of the track. */
    isLowest: boolean;
    maxGuesses: number;
    isMe: boolean;
    /** Where the racer stands in a field that is too large to tell by eye. */
    standing: string | null;
    /** There is no column of names, so the name runs with the racer. */
    isSlim: boolean;
  }

  let { player, progress, x, length, scale, y, isLowest, maxGuesses, isMe, standing, isSlim }: Props =
    $props();

  /** In pixels. A shorter lane has no room for both a note and the last row behind a racer. */
  const MIN_LENGTH_FOR_BOTH = 300;

  /** In em: a mark of the last row, and what lies between those marks and the middle of the racer. */
  const MARK_WIDTH = 0.39;
  const MARKS_OFFSET = 0.85;
  /** In em: the least that a course has beyond its finish line. */
  const PAST_FINISH = 2.75;

  const note = $derived(laneNote(player, maxGuesses) ?? standing);
  const marks = $derived(player.rows.at(-1));
  const showsMarks = $derived(!isSlim && progress > 0 && (!note || length >= MIN_LENGTH_FOR_BOTH));
  const marksWidth = $derived((marks?.length ?? 1) * MARK_WIDTH);
  const spaceBehind = $derived(Math.min(x, length + scale / 2) / scale - MARKS_OFFSET);
  const spaceAhead = $derived((length - x) / scale + PAST_FINISH - MARKS_OFFSET);
  const isPastHalf = $derived(spaceBehind > spaceAhead);
  const marksAreBehind = $derived(spaceBehind >= Math.min(marksWidth, spaceAhead));
  /** On a phone, a long word fits on neither side at full size. */
  const marksSize = $derived(Math.min(1, Math.max(spaceBehind, spaceAhead) / marksWidth));
</script>

{#snippet label()}
  {#if isSlim}<span class={['pill', isMe ? 'you' : 'rival']}>
      {#if isMe}You{:else}<Name name={player.name} />{/if}
    </span>{/if}
  {#if note}<span class="pill">{note}</span>{/if}
{/snippet}

<div
  class={['lane', { me: isMe, highest: y === 0, lowest: isLowest, stopped: isStopped(player) }]}
  style:translate="0 {y}px"
  style:--colour={sideColourOf(player)}
>
  {#if !isSlim}
    <div class="name">
      {#if player.team !== null}<span class="pill team">{shortTeamName(player.team)}</span>{/if}
      <span
        class="who"
        style:--letters={player.name.length + (isMe ? 5 : 0) + (player.team === null ? 0 : 6)}
      >
        <Name name={player.name} bot={player.bot} />
      </span>
      {#if isMe}<span class="pill you">You</span>{/if}
      <span class="rows">{player.rows.length}/{maxGuesses}</span>
    </div>
  {/if}
  <div class="run">
    <div class="trail" style:width="{length}px" style:scale="{Math.min(1, x / length)} 1"></div>
    <div class="runner" style:translate="{x}px">
      <div class={['beside behind', { crossed: progress === 1 }]} style:--space="{x}px">
        {#if isPastHalf}{@render label()}{/if}
        {#if marks && showsMarks && marksAreBehind}<LastRow {marks} size={marksSize} />{/if}
      </div>
      <Figure {player} isClose={isOneLetterAway(player)} />
      <div class="beside ahead" style:--space="{length - x + PAST_FINISH * scale}px">
        {#if progress === 1}<span class="place"><PlaceBadge place={player.place} /></span>{/if}
        {#if marks && showsMarks && !marksAreBehind}<LastRow {marks} size={marksSize} />{/if}
        {#if !isPastHalf}{@render label()}{/if}
      </div>
    </div>
  </div>
</div>

<style>
  .lane {
    position: absolute;
    inset: 0 0 auto;
    height: var(--lane);
    transition: translate 600ms ease-in-out;
    animation: appear 400ms;
    will-change: transform;
  }

  .highest {
    border-top-left-radius: var(--track-radius);
  }

  .lowest {
    border-bottom-left-radius: var(--track-radius);
  }

  .me {
    background: linear-gradient(to right, var(--track-own-lane) var(--finish), transparent 0);
  }

  .name {
    --accent: var(--on-track-muted);
    display: flex;
    gap: 0.4em;
    align-items: center;
    width: var(--start);
    height: 100%;
    padding: 0 0.7em 0 0.8em;
    font-size: var(--name-text);
    font-weight: 600;
    line-height: 1.3;
    container-type: inline-size;
  }

  .stopped .name,
  .rows {
    color: var(--on-track-muted);
  }

  /* A long name shrinks before it is cut. */
  .who {
    display: flex;
    min-width: 0;
    font-size: clamp(max(11px, 0.6em), (100cqi - 2em) / (var(--letters) * 0.56), 1em);
  }

  /* A big screen's lane is tall enough for a second line. */
  :global(.broadcast) .who :global(.one-line) {
    overflow: visible;
    line-height: 1.05;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .rows {
    margin-left: auto;
    font-size: max(11px, 0.75em);
    font-weight: 500;
    font-variant-numeric: tabular-nums;
  }

  @container (width < 14em) {
    .me .team + .who {
      display: none;
    }
  }

  /* A name matters more. */
  @container (width < 10em) {
    .rows,
    .name .team,
    .me .who {
      display: none;
    }
  }

  .run {
    position: absolute;
    inset: 0 0 0 var(--start);
    overflow-x: clip;
  }

  .trail {
    position: absolute;
    top: calc(50% - 0.36em);
    height: 0.72em;
    transform-origin: left;
    transition:
      scale var(--move),
      opacity 300ms 600ms;
    will-change: transform;
  }

  /* On the element that moves, the clip would be applied again in every frame. */
  .trail::before {
    display: block;
    height: 100%;
    background: var(--colour);
    clip-path: polygon(0 46%, 100% 0, 100% 100%, 0 54%);
    content: '';
  }

  .stopped .trail {
    opacity: 0.25;
  }

  .runner {
    position: absolute;
    top: 50%;
    transition: translate var(--move);
    will-change: transform;
  }

  .beside {
    position: absolute;
    z-index: 1;
    display: flex;
    gap: 0.12em;
    align-items: center;
    width: max-content;
    translate: 0 -50%;
  }

  .behind {
    right: 0.62em;
    justify-content: flex-end;
    max-width: calc(var(--space) - 0.7em);
  }

  .crossed {
    right: 1.15em;
    max-width: calc(var(--space) - 1.25em);
  }

  .ahead {
    left: 0.55em;
    max-width: calc(var(--space) - 0.65em);
  }

  .pill {
    display: flex;
    flex: none;
    max-width: 10em;
    padding: 0.1em 0.55em;
    border-radius: var(--round);
    background: var(--track-ink);
    font-size: max(11px, 0.36em);
    font-weight: 600;
    line-height: 1.25;
  }

  /* On a short course the name gives way to the note. */
  .rival {
    flex: initial;
    min-width: 0;
  }

  .you {
    background: var(--on-track);
    color: var(--track-ink);
    font-weight: 700;
  }

  .team {
    justify-content: center;
    min-width: 4em;
    background: var(--colour);
    color: var(--on-medal);
  }

  .name .pill {
    font-size: max(11px, 0.7em);
  }

  .place {
    display: flex;
    flex: none;
    margin-left: -0.15em;
    font-size: max(12px, 0.4em);
    animation: land 450ms 500ms var(--spring) backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes land {
    from {
      scale: 0;
    }
  }
</style>
