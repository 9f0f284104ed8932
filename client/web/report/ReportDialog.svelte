<script lang="ts">
  import { Download, Printer } from 'lucide';
  import { untrack } from 'svelte';
  import { reportCsv } from '../../../shared/csv/report-csv.ts';
  import type { Ack } from '../../../shared/protocol/errors.ts';
  import type { ClassReport } from '../../../shared/protocol/report.ts';
  import type { HostWord } from '../../../shared/protocol/settings.ts';
  import { missedWords, pupilsToShow } from '../../model/class-report.ts';
  import { problemText } from '../../text/problems.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import RealNamesSwitch from '../host/RealNamesSwitch.svelte';
  import { downloadCsv } from '../share/download-csv.ts';
  import Icon from '../ui/Icon.svelte';
  import Findings from './Findings.svelte';
  import Practise from './Practise.svelte';
  import PrintedReport from './PrintedReport.svelte';
  import ResultGrid from './ResultGrid.svelte';

  interface Props {
    load: () => Promise<Ack<{ report: ClassReport }>>;
    /** Printed under the title. */
    subject?: string;
    wordsLeft: number;
    /** Says what `practise` does with this many words. */
    planOf: (words: number) => string;
    practise: (words: HostWord[]) => Promise<Ack>;
    /** Starts the race on the missed words, where that takes a command. */
    onstart?: () => void;
    onclose: () => void;
  }

  let { load, subject, wordsLeft, planOf, practise, onstart, onclose }: Props = $props();

  let loading = $state.raw(untrack(() => load()));
  let showsRealNames = $state(false);

  const download = (report: ClassReport) =>
    downloadCsv('wordrace-report', reportCsv({ ...report, pupils: pupilsToShow(report, true) }));
</script>

<Dialog title="Class report" isWide {onclose}>
  {#await loading}
    <p class="muted" role="status">Loading…</p>
  {:then reply}
    {#if !reply.ok}
      <p class="error" role="alert">{problemText(reply.error)}</p>
      <button class="button" onclick={() => (loading = load())}>Try again</button>
    {:else if reply.report.words.length === 0}
      <p>There is nothing to report yet. A word is listed once its race is over.</p>
      <p class="muted">A league’s word is listed when its day ends, or once you have raced it yourself.</p>
    {:else}
      {const report = $derived(reply.report)}
      {const pupils = $derived(pupilsToShow(report, showsRealNames))}
      {#if report.pupils.some(({ typedName }) => typedName !== null)}
        <RealNamesSwitch checked={showsRealNames} onchange={(isOn) => (showsRealNames = isOn)} />
      {/if}
      <div class="actions">
        <button class="button" onclick={() => print()}><Icon of={Printer} size={18} />Print</button>
        <button class="button" onclick={() => download(report)}>
          <Icon of={Download} size={18} />Download CSV
        </button>
      </div>
      <Findings {report} {pupils} />
      {#if report.hardest.length > 0}
        <Practise words={missedWords(report)} {wordsLeft} {planOf} {practise} {onstart} />
      {/if}
      <ResultGrid words={report.words} {pupils} />
      <PrintedReport {report} {pupils} {subject} />
    {/if}
  {/await}
</Dialog>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .button {
    flex: auto;
    padding-inline: var(--space-2);
  }
</style>
