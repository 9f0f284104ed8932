<script lang="ts">
  import type { Settings } from '../../../../shared/protocol/settings.ts';
  import type { RoomView } from '../../../../shared/protocol/views.ts';
  import { ruleList } from '../../../text/room/match.ts';
  import RuleList from '../../room/RuleList.svelte';
  import { problemText } from '../../../text/problems.ts';
  import Confirm from '../../dialogs/Confirm.svelte';
  import Dialog from '../../dialogs/Dialog.svelte';
  import OnDemand from '../../dialogs/OnDemand.svelte';
  import type { Session } from '../../session/session.svelte.ts';
  import Switch from '../../ui/Switch.svelte';
  import BlindSwitch from '../BlindSwitch.svelte';
  import GuessRules from '../GuessRules.svelte';
  import LanguageSelect from '../LanguageSelect.svelte';
  import NameChoice from '../NameChoice.svelte';
  import { askToRename, type Question } from '../questions.ts';
  import RankingChoice from '../RankingChoice.svelte';
  import SitOutSwitch from '../tools/SitOutSwitch.svelte';
  import WordButtons from '../WordButtons.svelte';
  import Group from './Group.svelte';
  import MatchRules from './MatchRules.svelte';
  import Presets from './Presets.svelte';
  import { presetOf, presetRules } from './presets.ts';
  import TimeRules from './TimeRules.svelte';

  let { session, room, onclose }: { session: Session; room: RoomView; onclose: () => void } = $props();

  let isEditingWords = $state(false);
  let question = $state.raw<Question | null>(null);
  let languageError = $state('');

  const rules = $derived(room.settings);
  const preset = $derived(presetOf(rules));

  const configure = (settings: Partial<Settings>) => session.connection.send('configure', { settings });

  function set(settings: Partial<Settings>) {
    question = askToRename(session.connection, room, settings);
    if (!question) void configure(settings);
  }

  /** The host's own words may not all be playable in another language. */
  async function setLanguage(language: Settings['language']) {
    const ack = await configure({ language });
    languageError = ack.ok ? '' : problemText(ack.error);
    return ack.ok;
  }

  /** The preset is applied to the new list, so that it makes no difference which of the two came first. */
  function setWords(list: Pick<Settings, 'words'>) {
    languageError = '';
    return configure({ ...(preset && presetRules(preset, list.words.length)), ...list });
  }
</script>

<Dialog title="Room settings" {onclose}>
  <div class="stack top">
    <Presets current={preset} onchoose={(name) => set(presetRules(name, room.hostWordsLeft))} />
    <p class="muted small" aria-live="polite"><RuleList rules={ruleList(room)} /></p>
    <WordButtons
      wordsLeft={room.hostWordsLeft}
      onedit={() => (isEditingWords = true)}
      onclear={() => void setWords({ words: [] })}
    />
    <!-- Whoever wrote the words knows the answers, and each round would wait for them. -->
    {#if room.hostWordsLeft > 0}
      <SitOutSwitch {session} onchange={(sitsOut) => session.connection.send('sit-out', { sitsOut })} />
    {/if}
  </div>

  <div class="groups">
    <Group title="Match" {room} holds={['format', 'rounds', 'cutPercent', 'teams', 'ranking']}>
      <MatchRules {rules} onchange={set} />
      <RankingChoice legend="Who wins a round" {rules} onchange={set} />
    </Group>
    <Group title="Time" {room} holds={['timeLimitSeconds', 'lastCallSeconds']}>
      <TimeRules {rules} onchange={set} />
    </Group>
    <Group
      title="Words and guesses"
      {room}
      holds={['language', 'wordLength', 'maxGuesses', 'hardMode', 'anyLetters']}
    >
      <LanguageSelect value={rules.language} onchange={setLanguage} />
      {#if languageError}<p class="error" role="alert">{languageError}</p>{/if}
      <GuessRules {rules} hasOwnWords={room.hostWordsLeft > 0} onchange={set} />
    </Group>
    <Group title="What players see" {room} holds={['blind', 'peek', 'generatedNames', 'privateNames']}>
      <BlindSwitch {rules} onchange={set} />
      <Switch
        label="Peek"
        note="Once you solve, you see the others’ letters."
        checked={rules.peek}
        onchange={(peek) => set({ peek })}
      />
      <NameChoice rules={{ ...rules, ...question?.settings }} onchange={set} />
    </Group>
  </div>
  <button class="button primary" onclick={onclose}>Done</button>
</Dialog>
{#if isEditingWords}
  <OnDemand script={import('../../own-words/OwnWords.svelte')} onclose={() => (isEditingWords = false)}>
    {#snippet children({ default: OwnWords })}
      <OwnWords language={rules.language} onuse={setWords} onclose={() => (isEditingWords = false)} />
    {/snippet}
  </OnDemand>
{/if}
{#if question}
  <Confirm {...question} onconfirm={() => void question?.run()} onclose={() => (question = null)} />
{/if}

<style>
  .top {
    gap: var(--space-2);
  }

  .groups {
    margin-bottom: calc(-1 * var(--space-3));
  }
</style>
