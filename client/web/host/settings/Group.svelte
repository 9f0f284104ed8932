<script lang="ts">
  import { ChevronDown } from 'lucide';
  import type { Snippet } from 'svelte';
  import { DEFAULT_RULES, type Rules } from '../../../../shared/protocol/settings.ts';
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { ruleList } from '../../../text/room/match.ts';
  import { PAGE_LANGUAGE } from '../../../text/runtime/language.ts';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    title: string;
    room: RoomView;
    /** The settings whose controls are inside. */
    holds: (keyof Rules)[];
    children: Snippet;
  }

  let { title, room, holds, children }: Props = $props();

  const listWith = (rules: Partial<Rules>) =>
    ruleList({
      ...room,
      hostWordsLeft: 0,
      settings: { ...DEFAULT_RULES, language: PAGE_LANGUAGE, ...rules },
    });

  const changes = $derived.by(() => {
    const usual = listWith({});
    const chosen = listWith(Object.fromEntries(holds.map((name) => [name, room.settings[name]])));
    return chosen.filter((rule) => !usual.includes(rule));
  });
</script>

<details>
  <summary>
    <span>
      <strong>{title}</strong>
      <span class="changes muted small">{changes.join(' · ')}</span>
    </span>
    <span class="arrow"><Icon of={ChevronDown} size={20} /></span>
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }

  summary {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    padding-block: var(--space-1);
    cursor: pointer;
  }

  summary::-webkit-details-marker,
  [open] .changes {
    display: none;
  }

  strong {
    margin-inline-end: var(--space-1);
    font-weight: 600;
  }

  .changes {
    display: inline-block;
  }

  .arrow {
    display: grid;
    flex: none;
  }

  [open] .arrow {
    rotate: 180deg;
  }

  div {
    gap: var(--space-3);
    padding-bottom: var(--space-4);
  }
</style>
