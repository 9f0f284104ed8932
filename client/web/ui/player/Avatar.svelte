<script lang="ts">
  import { visibleCharacters } from '../../../../shared/protocol/names.ts';
  import { colourOf, pictureOf, type Shown } from '../../characters/look.ts';
  import { retryPicture } from '../../characters/retry-picture.ts';

  // `--avatar-size` sets its width and height.
  let { player }: { player: Shown } = $props();

  const picture = $derived(pictureOf(player));
  const initial = $derived(
    visibleCharacters(player.name).find((one) => /[\p{L}\p{N}\p{So}]/u.test(one)) ?? '?',
  );

  function onerror({ target }: Event) {
    const image = target as HTMLImageElement;
    retryPicture(image, () => image.isConnected);
  }
</script>

{#if picture}
  <img class="avatar" src={picture} alt="" draggable="false" style:background={colourOf(player)} {onerror} />
{:else}
  <span class="avatar" style:background={colourOf(player)} data-initial={initial} aria-hidden="true"></span>
{/if}

<style>
  .avatar {
    --size: var(--avatar-size, calc(2 * var(--unit)));
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    forced-color-adjust: none;
  }

  img {
    padding: calc(var(--size) * 0.07);
  }

  span {
    overflow: hidden;
    color: var(--on-medal);
    font-weight: 700;
    line-height: 1;
    text-transform: uppercase;
  }

  span::before {
    font-size: calc(var(--size) / 2);
    content: attr(data-initial);
  }
</style>
