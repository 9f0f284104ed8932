<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { fetchReplay } from '../../api/fetch-replay.ts';
  import { problemText } from '../../text/problems.ts';
  import Coach from '../coach/Coach.svelte';
  import Word from '../board/Word.svelte';
  import Clue from '../race/Clue.svelte';
  import CopyButton from '../share/CopyButton.svelte';
  import { replayLink } from '../share/round-links.ts';
  import Replay from './Replay.svelte';
  import { BASE_URL } from '../navigation/paths.ts';
  import type { LanguageCode } from '../../../shared/languages/index.ts';
  import { inCapitals } from '../../text/race/spelling.ts';
  import { provideWordLanguage } from '../language/context.ts';
  import Definition from '../language/Definition.svelte';
  import WrittenAnswer from '../language/WrittenAnswer.svelte';

  interface Props {
    replayId: string;
    /** The round of the match to open on. */
    opensOn?: number;
    /** How many rounds of the match are known to have ended, which can grow while this is open. */
    finishedRounds?: number;
    myId?: string;
    /** Where friends reach this server. Null when the replay is not to be passed on. */
    origin?: string | null;
    /** Told of each round that is shown. */
    onround?: (round: number) => void;
  }

  let { replayId, opensOn = 1, finishedRounds = 0, myId, origin = BASE_URL, onround }: Props = $props();

  let number = $state(untrack(() => opensOn));
  let tries = $state(0);
  let coach = $state<{ scrollIntoView: () => void }>();
  /** Kept while the next round loads, so that the buttons keep their place and their focus. */
  let hadNext = $state(false);
  const hasNext = $derived(hadNext || number < finishedRounds);

  let language = $state<LanguageCode>();
  provideWordLanguage(() => language);

  let isClosed = false;
  onDestroy(() => (isClosed = true));

  const loading = $derived.by(async () => {
    void tries;
    const wanted = number;
    const reply = await fetchReplay(BASE_URL, replayId, wanted);
    if (isClosed || wanted !== number) return reply;
    if (reply.ok) {
      hadNext = reply.replay.hasNext;
      language = reply.replay.language;
      onround?.(wanted);
    } else if (reply.error.code === 'room-not-found') {
      // A link may name a round that its match never had.
      number = 1;
    }
    return reply;
  });

  function go(step: 1 | -1) {
    if (step === 1 ? !hasNext : number === 1) return;
    hadNext = step === -1;
    number += step;
  }
</script>

<div class="stack review">
  {#if number > 1 || hasNext}
    <nav aria-label="Rounds">
      <button class="button" aria-disabled={number === 1} onclick={() => go(-1)}>Earlier</button>
      <strong aria-live="polite">Round {number}</strong>
      <button class="button" aria-disabled={!hasNext} onclick={() => go(1)}>Later</button>
    </nav>
  {/if}
  {#await loading}
    <p class="wait muted" role="status">Loading the round…</p>
  {:then reply}
    {#if reply.ok}
      {const answer = $derived(reply.replay.answer)}
      <div class="answer" style:--letters={answer.length}>
        <Word
          word={answer}
          marks={'G'.repeat(answer.length)}
          label="The word was {inCapitals(reply.replay.spelling)}"
        />
      </div>
      <WrittenAnswer {answer} spelling={reply.replay.spelling} />
      {#if reply.replay.clue}
        <Clue clue={reply.replay.clue} />
      {:else}
        <Definition text={reply.replay.definition} />
      {/if}
      <div class="shortcuts">
        <button class="button" onclick={() => coach?.scrollIntoView()}>See coach</button>
        {#if origin}<CopyButton
            text={replayLink(origin, replayId, reply.replay.round)}
            label="Copy replay link"
          />{/if}
      </div>
      {#key reply}
        <Replay round={reply.replay} {myId} />
        <Coach bind:this={coach} round={reply.replay} {myId} />
      {/key}
    {:else}
      <p class="wait error" role="alert">{problemText(reply.error)}</p>
      <button class="button" onclick={() => tries++}>Try again</button>
    {/if}
  {/await}
</div>

<style>
  .review {
    gap: var(--space-4);
  }

  nav {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  .answer {
    --tile: min(2.25rem, 75vw / var(--letters));
    justify-self: center;
  }

  .shortcuts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: center;
  }

  .shortcuts > :global(.button) {
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }

  .wait {
    display: grid;
    place-content: center;
    min-height: 60dvh;
  }
</style>
