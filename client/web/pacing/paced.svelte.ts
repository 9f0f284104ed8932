import { untrack } from 'svelte';
import type { RoomView } from '../../../shared/protocol/views.ts';
import { giveUpTurn, isPaced, waitForTurn } from './turns.ts';

/** What one part of the page draws. With many players, it is a fraction of a second behind. */
export function paced<Value>(latest: () => Value, players: () => number): { readonly current: Value } {
  let shown = $state.raw(untrack(latest));
  const catchUp = () => void (shown = latest());

  $effect.pre(() => {
    const value = latest();
    if (!isPaced(players())) catchUp();
    else if (value !== untrack(() => shown)) waitForTurn(catchUp);
  });
  $effect(() => () => giveUpTurn(catchUp));

  return {
    get current() {
      return shown;
    },
  };
}

export function pacedRoom(room: () => RoomView): { readonly current: RoomView } {
  return paced(room, () => room().players.length);
}
