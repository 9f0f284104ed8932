<script lang="ts">
  import type { Ack } from '../../../shared/protocol/errors.ts';
  import type { HostWord } from '../../../shared/protocol/settings.ts';
  import { counted } from '../../text/numbers.ts';
  import { problemText } from '../../text/problems.ts';

  interface Props {
    words: HostWord[];
    wordsLeft: number;
    planOf: (words: number) => string;
    practise: (words: HostWord[]) => Promise<Ack>;
    onstart?: () => void;
  }

  let { words, wordsLeft, planOf, practise, onstart }: Props = $props();

  const id = $props.id();
  let reply = $state.raw<Ack>();
</script>

<div class="stack">
  <button class="button" aria-describedby={id} onclick={async () => (reply = await practise(words))}>
    Practise the missed words
  </button>
  <p {id} class={['small', { muted: !reply?.ok }]} role="status">
    {#if reply?.ok}<b>The missed words are ready.</b>{/if}
    <span>{planOf(words.length)}</span>
    {#if wordsLeft > 0 && !reply?.ok}<b>
        This replaces the {counted(wordsLeft, 'word')} left on your list.
      </b>{/if}
  </p>
  {#if reply && !reply.ok}<p class="error" role="alert">{problemText(reply.error)}</p>{/if}
  {#if reply?.ok && onstart}<button class="button primary" onclick={onstart}>Start race</button>{/if}
</div>

<style>
  div {
    gap: var(--space-1);
  }

  .button {
    white-space: normal;
  }
</style>
