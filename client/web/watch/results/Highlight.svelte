<script lang="ts">
  import type { PlayerView } from '../../../../shared/protocol/views.ts';
  import Avatar from '../../ui/player/Avatar.svelte';
  import WholeName from '../racers/WholeName.svelte';

  interface Props {
    player: PlayerView;
    text: string;
    isOut?: boolean;
    class: string;
  }

  let { player, text, isOut = false, class: state }: Props = $props();
</script>

<div class={['highlight', state, { out: isOut }]}>
  <Avatar {player} />
  <div class="words"><WholeName {player} /> <span>{text}</span></div>
</div>

<style>
  .highlight {
    --tone: var(--accent);
    --avatar-size: 2.1em;
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0 0.4em;
    border: 0.1em solid var(--tone);
    border-radius: 0.7em;
    background: var(--surface);
  }

  .out {
    --tone: var(--danger);
  }

  .words {
    display: grid;
    flex: 1;
  }

  span {
    color: var(--tone);
    font-size: 0.75em;
    font-weight: 600;
    line-height: 1.15;
  }
</style>
