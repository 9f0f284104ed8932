<script lang="ts">
  import { onPaletteChange, readPalette } from '../board/crowd/palette.ts';
  import { waitForTurn } from '../pacing/turns.ts';
  import type { Course } from './course.ts';
  import { FigurePainter } from './figure-painter.ts';
  import type { Group } from './pack.ts';

  // The pack's figures on one canvas. As elements, each is a layer that adds to the cost of every frame.
  let { figures, course }: { figures: Group['shown']; course: Course } = $props();

  let palette = $state.raw(readPalette());
  let pixelRatio = $state(devicePixelRatio);
  let redraws = $state(0);
  const redraw = () => redraws++;
  $effect(() => onPaletteChange(() => (palette = readPalette())));

  const { scale, finish, packHeight } = $derived(course);
  const painter = $derived(new FigurePainter(scale, palette, pixelRatio, () => waitForTurn(redraw)));
  const width = $derived(Math.ceil((finish + 2.5 * scale) * pixelRatio));
  const height = $derived(Math.ceil(packHeight * pixelRatio));

  function draw(canvas: HTMLCanvasElement) {
    void redraws;
    const context = canvas.getContext('2d');
    context?.clearRect(0, 0, width, height);
    for (const { player, x, y } of figures.toSorted((one, other) => one.y - other.y || other.x - one.x)) {
      const figure = painter.figureOf(player);
      const corner = (middle: number) => Math.round(middle * pixelRatio - figure.width / 2);
      context?.drawImage(figure, corner(x), corner(y + packHeight / 2));
    }
  }
</script>

<svelte:window onresize={() => (pixelRatio = devicePixelRatio)} />

<canvas {width} {height} style:width="{width / pixelRatio}px" {@attach draw}></canvas>

<style>
  canvas {
    position: absolute;
    top: 0;
    left: 0;
  }
</style>
