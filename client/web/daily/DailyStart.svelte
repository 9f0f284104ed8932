<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TILE_WORDS } from '../../text/tile-words.ts';
  import { plural } from '../../text/numbers.ts';
  import { DAILY_RULES, dayText } from '../../text/results/trials.ts';
  import { dailyStreak } from '../storage/daily.ts';
  import StartCard from '../trials/StartCard.svelte';
  import type { LanguageCode } from '../../../shared/languages/index.ts';
  import LanguageNote from '../language/LanguageNote.svelte';
  import OtherLanguage from '../language/OtherLanguage.svelte';
  import { chooseDailyLanguage } from './today.svelte.ts';

  interface Props {
    date: string;
    language: LanguageCode;
    isBusy: boolean;
    error: string;
    onstart: () => void;
    children: Snippet;
  }

  let { date, language, children, ...start }: Props = $props();

  const streak = $derived(dailyStreak(language, date));
</script>

<StartCard word={TILE_WORDS.daily} title="Daily race" subtitle={dayText(date)} rules={DAILY_RULES} {...start}>
  <LanguageNote code={language} />
  {#if streak > 0}<p>
      <b>
        {plural(
          streak,
          `Solve it to keep your ${streak}-day streak.`,
          `Solve it to keep your ${streak}-day streak.`,
        )}
      </b>
    </p>{/if}
  {@render children()}
  <p>
    There are no accounts, so a private window is another attempt. To keep the table fair, attempts from one
    network are limited.
  </p>
  <OtherLanguage current={language} onchoose={chooseDailyLanguage} />
</StartCard>
