<script lang="ts">
  import type { HostWord } from '../../../shared/protocol/settings.ts';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { counted } from '../../text/numbers.ts';
  import { roundsFor } from '../host/ranges.ts';
  import type { Session } from '../session/session.svelte.ts';
  import ReportDialog from './ReportDialog.svelte';

  let { session, room, onclose }: { session: Session; room: RoomView; onclose: () => void } = $props();

  const practise = (words: HostWord[]) =>
    session.connection.send('configure', {
      settings: { words, rounds: roundsFor(words.length), format: 'points' },
    });

  function start() {
    void session.start();
    onclose();
    session.showsHostTools = false;
  }
</script>

<ReportDialog
  load={() => session.connection.report()}
  wordsLeft={room.hostWordsLeft}
  planOf={(words) =>
    `The next match is a points match of ${counted(roundsFor(words), 'round')}, hardest word first.`}
  {practise}
  onstart={start}
  {onclose}
/>
