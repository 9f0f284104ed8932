<script lang="ts">
  import { addDays, dateIn, dayEndsAt } from '../../../shared/trials/dates.ts';
  import { dailyStatus } from '../../text/trials/today.ts';
  import { toHref } from '../navigation/paths.ts';
  import { followLink } from '../navigation/router.svelte.ts';
  import { dailyStreak, hasPlayedDaily, unfinishedDaily } from '../storage/daily.ts';
  import { myLeagues } from '../storage/leagues.ts';
  import LeagueLine from './LeagueLine.svelte';
  import LinkList from './LinkList.svelte';
  import { publicLanguage } from '../language/public-language.ts';

  /** An installed page may be left open for days, so all is read again whenever it comes back into view. */
  let now = $state(Date.now());
  const refresh = () => document.hidden || (now = Date.now());

  const daily = $derived.by(() => {
    const date = dateIn(undefined, now);
    const language = publicLanguage();
    // One that was started before midnight may still be under way, and is where the link leads.
    const started = unfinishedDaily(language);
    return {
      isPlayed: hasPlayedDaily(language, date),
      isStarted: started !== null && started >= addDays(date, -1),
      streak: dailyStreak(language, date),
    };
  });
  const leagues = $derived.by(() => (void now, myLeagues()));

  $effect(() => {
    const timer = setTimeout(refresh, dayEndsAt(undefined, now) - now);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onstorage={refresh} ononline={refresh} />
<svelte:document onvisibilitychange={refresh} />

<LinkList title="Today">
  <li>
    <a href={toHref('/daily')} onclick={followLink}>
      <b>Today’s race</b>
      <span class={['small', daily.isPlayed ? 'muted' : 'waits']}>{dailyStatus(daily)}</span>
    </a>
  </li>
  {#each leagues as league (league.code)}<LeagueLine {league} />{/each}
</LinkList>
