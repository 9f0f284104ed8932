<script lang="ts">
  import type { PlayerView, RoomView } from '../../../../shared/protocol/views.ts';
  import { isFinal } from '../../../model/results.ts';
  import { roundTitle } from '../../../text/room/match.ts';
  import JoinSign from '../../invite/JoinSign.svelte';
  import Definition from '../../language/Definition.svelte';
  import { takeFocus } from '../../navigation/take-focus.ts';
  import type { Session } from '../../session/session.svelte.ts';
  import Avatar from '../../ui/player/Avatar.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import Notices from '../Notices.svelte';
  import Answer from './Answer.svelte';
  import type { Reveal } from './reveal.svelte.ts';

  interface Props {
    room: RoomView;
    verdict: string;
    reveal: Reveal;
    winner: PlayerView | 'gone' | null;
    /** For the sign that says how to join. */
    seat: Session['joinSignSeat'];
  }

  let { room, verdict, reveal, winner, seat }: Props = $props();

  const { times } = $derived(reveal);
</script>

<div class="banner">
  <div class="headline stage">
    <Answer {room} {reveal} />
    <div class="verdict">
      <div class="notes">
        <p class="muted">{isFinal(room) ? 'Final results' : roundTitle(room)}</p>
        <Notices {room} />
      </div>
      <h1 class={reveal.at(times.verdict)} tabindex="-1" aria-describedby="answer" {@attach takeFocus}>
        <Sentence text={verdict} />
      </h1>
      <div class={['meaning', reveal.at(times.verdict)]}>
        <Definition text={room.definition} word={room.spelling ?? room.answer} />
      </div>
    </div>
    {#if winner && winner !== 'gone'}<div class={['winner', reveal.at(times.verdict)]}>
        <Avatar player={winner} />
      </div>{/if}
  </div>
  {#if seat}<div class="sign"><JoinSign {seat} /></div>{/if}
</div>

<style>
  .banner {
    --tile: min(3.8 * var(--em), 22 * var(--em) / var(--letters));
    display: flex;
    grid-column: 1 / -1;
    gap: 0.7em;
  }

  .headline {
    display: flex;
    flex: 1;
    gap: 1.6em;
    align-items: center;
    padding: 0.4em 1em calc(var(--chequer) + 0.6em);
  }

  .winner {
    --avatar-size: 5em;
  }

  .verdict {
    flex: 1;
    min-width: 0;
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.6em;
    align-items: center;
  }

  .notes p {
    font-size: 1.2em;
    font-weight: 600;
  }

  h1 {
    font-size: 2.3em;
    line-height: 1.05;
    overflow-wrap: anywhere;
    transform: skewX(-10deg);
    transform-origin: left;
  }

  .meaning {
    --definition-align: start;
    --definition-size: 1.15em;
  }

  .sign {
    flex: none;
    align-self: center;
    width: max(16em, 16.5rem);
  }
</style>
