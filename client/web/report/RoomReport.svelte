<script lang="ts">
  import type { HostWord } from '../../../shared/protocol/settings.ts';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import type { RoomConnection } from '../../connection/room-connection.ts';
  import { counted } from '../../text/numbers.ts';
  import { roundsFor } from '../host/ranges.ts';
  import ReportDialog from './ReportDialog.svelte';

  let { connection, room, onclose }: { connection: RoomConnection; room: RoomView; onclose: () => void } =
    $props();

  const practise = (words: HostWord[]) =>
    connection.send('configure', {
      settings: { words, rounds: roundsFor(words.length), format: 'points' },
    });
</script>

<ReportDialog
  load={() => connection.report()}
  wordsLeft={room.hostWordsLeft}
  planOf={(words) =>
    `The next match is a points match of ${counted(roundsFor(words), 'round')}, hardest word first.`}
  {practise}
  {onclose}
/>
