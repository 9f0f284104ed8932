<script lang="ts">
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import type { KnownLetters } from '../../connection/letters.ts';
  import { withLetters } from '../../model/round/letters.ts';
  import { racersOf } from '../../model/standings.ts';
  import BoardWall from './BoardWall.svelte';
  import { pacedRoom } from '../pacing/paced.svelte.ts';

  let { room, meId, letters }: { room: RoomView; meId: string; letters: KnownLetters | null } = $props();

  const paced = pacedRoom(() => room);
  const { wordLength, maxGuesses } = $derived(paced.current);
  const rivals = $derived(racersOf(paced.current).filter(({ id }) => id !== meId));
  const players = $derived(letters ? rivals.map((rival) => withLetters(rival, letters)) : rivals);
</script>

<BoardWall label="Rivals" {players} {wordLength} {maxGuesses} maxBoardWidth={18} />
