<script lang="ts">
  import Word from '../../board/Word.svelte';
  import { inCapitals } from '../../../text/race/spelling.ts';
  import Definition from '../../language/Definition.svelte';
  import WrittenAnswer from '../../language/WrittenAnswer.svelte';

  let { word, spelling, definition }: { word: string; spelling: string; definition: string | null } =
    $props();
</script>

<div style:--letters={word.length}>
  <span><Word {word} marks={'G'.repeat(word.length)} label={inCapitals(spelling)} /></span>
</div>
<WrittenAnswer answer={word} {spelling} />
<Definition text={definition} />

<style>
  div {
    container-type: inline-size;
  }

  span {
    --tile: min(2.5rem, 100cqw / (var(--letters) * 1.1));
    display: flex;
    justify-content: center;
  }
</style>
