<script lang="ts">
  import { ownPlayer } from '../../../model/round/own-board.ts';
  import type { Session } from '../../session/session.svelte.ts';
  import Switch from '../../ui/Switch.svelte';

  let { session, onchange }: { session: Session; onchange: (sitsOut: boolean) => unknown } = $props();
</script>

<Switch
  label="Run the room without playing"
  checked={ownPlayer(session.state)?.sitsOut ?? false}
  {onchange}
/>
