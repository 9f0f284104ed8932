<script lang="ts">
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { progressOf } from '../../../model/round/progress.ts';
  import { racersOf } from '../../../model/standings.ts';
  import type { Caster } from '../caster/caster.svelte.ts';
  import Pages from '../paging/Pages.svelte';
  import FieldLine from './FieldLine.svelte';

  let { room, caster }: { room: RoomView; caster: Caster | null } = $props();

  const collator = new Intl.Collator(undefined, { numeric: true });

  // By name, so that people can find themselves, and no line moves while it is being read.
  const racers = $derived(racersOf(room).sort((one, other) => collator.compare(one.name, other.name)));
  const width = $derived(13 + (room.teams.length > 0 ? 2.5 : 0) + (caster ? 1 + room.wordLength * 0.85 : 0));
</script>

<Pages
  title="Everyone"
  note={caster ? 'with the answers left. Choose one to see their board.' : 'from A to Z'}
  items={racers}
  key={({ id }) => id}
  item={{ width, height: caster ? 2.1 : 1.8 }}
  scale={[caster ? 0.82 : 0.72, 1.25]}
>
  {#snippet children(player)}
    <FieldLine {player} progress={progressOf(player, room)} maxGuesses={room.maxGuesses} {caster} />
  {/snippet}
</Pages>
