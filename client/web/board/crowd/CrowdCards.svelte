<script lang="ts">
  import type { PlayerView } from '../../../../shared/protocol/views.ts';
  import { describeProgress } from '../../../text/room/players.ts';
  import { waitForTurn } from '../../pacing/turns.ts';
  import { OVERHANG, type Fit } from '../fit-cards.ts';
  import { layOutCard } from './card-layout.ts';
  import { CardPainter } from './card-painter.ts';
  import { onPaletteChange, readPalette } from './palette.ts';

  // The cards of a large field, on one canvas. As elements they would add to the cost of every frame, a key's too.
  interface Props {
    /** In the order in which they are read out, which holds still. */
    players: PlayerView[];
    /** In the order in which they are drawn. */
    ranked: PlayerView[];
    fit: Fit;
    wordLength: number;
    maxGuesses: number;
    /** How far the wall has been scrolled, and how much of it is in sight from there. */
    scrolled: number;
    inSight: number;
  }

  let { players, ranked, fit, wordLength, maxGuesses, scrolled, inSight }: Props = $props();

  /** Each ring that is fading adds to the cost of a frame. */
  const MAX_RINGS = 4;
  /** A key never waits for more cards than this to be painted. */
  const MAX_PAINTED_AT_ONCE = 2;

  let palette = $state.raw(readPalette());
  let pixelRatio = $state(devicePixelRatio);
  let redraws = $state(0);
  const redraw = () => redraws++;
  $effect(() => onPaletteChange(() => (palette = readPalette())));

  const { cardWidth: width, cardHeight: height, gap, columns, scrolls } = $derived(fit);
  const layout = $derived(layOutCard({ width, height, wordLength, maxGuesses, rem: palette.rem }));
  const painter = $derived(new CardPainter(layout, palette, pixelRatio, () => waitForTurn(redraw)));

  // A line is a row of cards, or a single card where the wall scrolls sideways.
  const isSideways = $derived(scrolls === 'x');
  const perLine = $derived(isSideways ? 1 : columns);
  const pitch = $derived((isSideways ? width : height) + gap);
  // A scrolled wall is drawn a line further each way, because scrolling runs ahead of the page's script.
  const firstLine = $derived(Math.max(0, Math.floor(scrolled / pitch) - 1));
  const lines = $derived(Math.ceil(inSight / pitch) + (scrolled > 0 ? 3 : 0));
  const drawn = $derived(ranked.slice(firstLine * perLine, (firstLine + lines) * perLine));

  function sizeOf(count: number): [width: number, height: number] {
    const [across, down] = isSideways ? [count, 1] : [perLine, count];
    return [across * (width + gap) - gap, down * (height + gap) - gap + OVERHANG];
  }

  function placeOf(index: number): [x: number, y: number] {
    const along = Math.floor(index / perLine) * pitch;
    return isSideways ? [along, 0] : [(index % perLine) * (width + gap), along];
  }

  const [wallWidth, wallHeight] = $derived(sizeOf(Math.ceil(ranked.length / perLine)));
  const [canvasWidth, canvasHeight] = $derived(sizeOf(lines).map((length) => Math.ceil(length * pixelRatio)));
  const [left, top] = $derived(placeOf(firstLine * perLine).map(Math.round));

  let timer: ReturnType<typeof setTimeout> | undefined;
  $effect(() => () => clearTimeout(timer));
  function paintSome() {
    if (painter.cardsOf(drawn, MAX_PAINTED_AT_ONCE)) waitForTurn(redraw);
    else timer = setTimeout(paintSome);
  }

  let frameBefore = '';
  function draw(canvas: HTMLCanvasElement) {
    void redraws;
    // A canvas that has moved or been resized is wrong until it is drawn, so then nothing waits.
    const frame = [firstLine, canvasWidth, canvasHeight].join();
    const cards = painter.cardsOf(drawn, frame === frameBefore ? MAX_PAINTED_AT_ONCE : Infinity);
    frameBefore = frame;
    clearTimeout(timer);
    if (!cards) return void (timer = setTimeout(paintSome));

    const context = canvas.getContext('2d');
    context?.clearRect(0, 0, canvas.width, canvas.height);
    for (const [index, card] of cards.entries()) {
      const [x, y] = placeOf(index);
      context?.drawImage(card, Math.round(x * pixelRatio), Math.round(y * pixelRatio));
    }
  }

  /** A ring on each row that is new since the last drawing. */
  let rowsBefore = new Map<string, number>();
  const rings = $derived.by(() => {
    const before = rowsBefore;
    rowsBefore = new Map(drawn.map(({ id, rows }) => [id, rows.length]));
    return drawn.flatMap(({ id, rows }, index) => {
      if (rows.length <= (before.get(id) ?? Infinity)) return [];
      const [x, y] = placeOf(index);
      const { board } = layout;
      return { x: x + board.x, y: y + board.y + (rows.length - 1) * board.step };
    });
  });
</script>

<svelte:window onresize={() => ([palette, pixelRatio] = [readPalette(), devicePixelRatio])} />

<div class="wall" style:width="{wallWidth}px" style:height="{wallHeight}px">
  <div class="drawn" style:left="{left}px" style:top="{top}px" aria-hidden="true">
    <canvas
      width={canvasWidth}
      height={canvasHeight}
      style:width="{(canvasWidth ?? 0) / pixelRatio}px"
      {@attach draw}
    ></canvas>
    {#each rings.slice(0, MAX_RINGS) as ring (ring)}
      <i
        style:left="{ring.x}px"
        style:top="{ring.y}px"
        style:--columns={wordLength}
        style:font-size="{layout.board.step}px"
      ></i>
    {/each}
  </div>
  <ul class="sr-only">
    {#each players as player (player.id)}
      {const label = $derived(describeProgress(player, maxGuesses))}
      <li><div role="img" aria-label={label}></div></li>
    {/each}
  </ul>
</div>

<style>
  .wall {
    position: relative;
    flex: none;
    margin: auto;
    overflow: clip;
  }

  .drawn,
  i {
    position: absolute;
  }

  canvas {
    display: block;
  }

  i {
    width: calc(var(--columns) * 1em + 0.18em);
    height: 1.18em;
    margin: -0.14em;
    border: 0.14em solid var(--accent);
    border-radius: 0.32em;
    opacity: 0;
    animation: glow 700ms ease-in;
  }

  @keyframes glow {
    from {
      opacity: 1;
    }
  }
</style>
