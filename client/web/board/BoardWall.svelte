<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { PlayerView } from '../../../shared/protocol/views.ts';
  import { byStanding } from '../../model/standings.ts';
  import CrowdCards from './crowd/CrowdCards.svelte';
  import { fitCards, OVERHANG } from './fit-cards.ts';
  import PlayerCard from './PlayerCard.svelte';

  interface Props {
    label: string;
    players: PlayerView[];
    wordLength: number;
    maxGuesses: number;
    /** The maxBoardWidth a board should get, in rem. */
    maxBoardWidth: number;
  }

  let { label, players, maxBoardWidth, ...size }: Props = $props();
  // A prop such as `room.wordLength` counts as changed by every patch. Derived, it does not redraw every board.
  const { wordLength, maxGuesses } = $derived(size);

  /** A wall of more cards than this is drawn on a canvas, if it scrolls. */
  const MAX_CARD_ELEMENTS = 12;

  /** A canvas would not take the reader's own colours. */
  const forcesColours = new MediaQuery('forced-colors: active');

  let scrolled = $state(0);
  let width = $state(0);
  let height = $state(0);

  const count = $derived(players.length);
  const fit = $derived.by(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    return fitCards({
      width,
      height: height - OVERHANG,
      count,
      shape: maxGuesses / wordLength,
      rem,
      maxBoardWidth,
    });
  });
  let screensDrawn = $state(2);
  const drawn = $derived(
    screensDrawn * Math.ceil(width / fit.cardWidth) * Math.ceil(height / fit.cardHeight),
  );
  // Boards stay put while all are in sight. When some are not, those still racing come first, by how near they are.
  const isRacing = ({ status }: PlayerView) => Number(status === 'playing');
  const ranked = $derived(byStanding(players).sort((one, other) => isRacing(other) - isRacing(one)));
  const shown = $derived(fit.scrolls ? ranked.slice(0, drawn) : players);
  const isCrowd = $derived(
    fit.scrolls && count > MAX_CARD_ELEMENTS && !forcesColours.current && !players.some(({ words }) => words),
  );

  /** Boards far out of sight are not drawn until scrolling brings them near. */
  function onscroll({ currentTarget: wall }: Event & { currentTarget: HTMLElement }) {
    scrolled = Math.max(wall.scrollLeft, wall.scrollTop);
    const isNearEnd =
      wall.scrollLeft + 2 * width >= wall.scrollWidth && wall.scrollTop + 2 * height >= wall.scrollHeight;
    if (isNearEnd && drawn < count) screensDrawn++;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section
  aria-label={label}
  data-scrolls={fit.scrolls}
  tabindex={fit.scrolls ? 0 : undefined}
  {onscroll}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  {#if width > 0 && isCrowd}
    <CrowdCards
      {players}
      {ranked}
      {fit}
      {wordLength}
      {maxGuesses}
      {scrolled}
      inSight={fit.scrolls === 'x' ? width : height}
    />
  {:else if width > 0}
    <ul
      style:width="{Math.min(fit.columns, shown.length) * (fit.cardWidth + fit.gap) - fit.gap + 0.5}px"
      style:gap="{fit.gap}px"
      style:--card-width="{fit.cardWidth}px"
      style:--card-height="{fit.cardHeight}px"
    >
      {#each shown as player (player.id)}
        <li><PlayerCard {player} {wordLength} {maxGuesses} isRoomy={fit.isRoomy} /></li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    display: flex;
    width: 100%;
    height: 100%;
    contain: size layout;
    will-change: transform;
  }

  [data-scrolls='x'] {
    overflow: auto hidden;
    scrollbar-width: none;
  }

  [data-scrolls='y'] {
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    margin: auto;
    padding-bottom: 4px;
  }

  [data-scrolls='x'] ul {
    flex-wrap: nowrap;
  }

  li {
    flex: none;
    width: var(--card-width);
    height: var(--card-height);
    contain: layout;
    container: card / size;
  }
</style>
