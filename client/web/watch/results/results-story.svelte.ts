import { untrack } from 'svelte';
import type { PlayerView, RoomView } from '../../../../shared/protocol/views.ts';
import { climbers, knockedOut, mainTable, revealTimes } from '../../../model/broadcast/story.ts';
import { isFinal } from '../../../model/results.ts';
import { resultsVerdict } from '../../../text/results/verdicts.ts';
import { podiumSteps } from '../../results/podium-steps.ts';
import { Reveal } from './reveal.svelte.ts';

const MAX_CLIMBERS = 3;

/** What there is to tell of a round that has ended, and how much of it shows so far. */
export function resultsStory(currentRoom: () => RoomView, wasWatched: boolean) {
  const room = $derived(currentRoom());
  const table = $derived(mainTable(room));
  const climbs = $derived(climbers(table.lines));
  const steps = $derived(podiumSteps(room));
  // At the end of a match, its podium tells of both.
  const best = $derived(isFinal(room) ? [] : climbs.slice(0, MAX_CLIMBERS));
  const out = $derived(isFinal(room) ? [] : knockedOut(room));

  const reveal = new Reveal(
    untrack(() =>
      revealTimes({
        letters: room.answer?.length ?? 0,
        podium: steps.length,
        climbers: best.length,
        knockedOut: out.length,
      }),
    ),
    wasWatched,
  );

  /** Whether a player is out, and that has been told. */
  function showsOut(player: PlayerView): boolean {
    const turn = out.indexOf(player);
    return player.status === 'out' && (turn < 0 || reveal.has(reveal.times.knockedOut[turn]));
  }

  const verdict = $derived(resultsVerdict(room, undefined));
  const story = $derived({ verdict, table, climbs, steps, best, out, reveal, showsOut });
  return () => story;
}
