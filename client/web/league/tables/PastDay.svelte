<script lang="ts">
  import type { RevealedDay } from '../../../../shared/trials/league.ts';
  import { wordTitle } from '../../../text/trials/league.ts';
  import Answer from './Answer.svelte';
  import DayDialog from './DayDialog.svelte';
  import { provideWordLanguage } from '../../language/context.ts';

  let { day, today }: { day: RevealedDay; today: string } = $props();

  const id = $props.id();
  let isOpen = $state(false);

  provideWordLanguage(() => day.language);
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{wordTitle(day.date, today)}</h2>
  <Answer word={day.answer} spelling={day.spelling} definition={day.definition} />
  {#if day.boards.length > 0}
    <button class="button" onclick={() => (isOpen = true)}>See how it went</button>
  {/if}
</section>

{#if isOpen}<DayDialog {day} {today} onclose={() => (isOpen = false)} />{/if}
