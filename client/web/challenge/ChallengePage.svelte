<script lang="ts">
  import { untrack } from 'svelte';
  import { roomPath } from '../../../shared/protocol/codes.ts';
  import { attemptChallenge } from '../../api/create-room.ts';
  import { fetchChallenge } from '../../api/trials.ts';
  import {
    beatenText,
    challengeTitle,
    racedText,
    roundRuleList,
    rulesLine,
  } from '../../text/results/trials.ts';
  import NameField from '../join/NameField.svelte';
  import { NewRoom } from '../join/new-room.svelte.ts';
  import NotYou from '../menu/NotYou.svelte';
  import TopBar from '../menu/TopBar.svelte';
  import { BASE_URL } from '../navigation/paths.ts';
  import { followLinkTo, visibleHref } from '../navigation/router.svelte.ts';
  import { takeFocus } from '../navigation/take-focus.ts';
  import { loadAttemptScreens, prefetch } from '../room/load-screens.ts';
  import MissingRoom from '../session/MissingRoom.svelte';
  import Opening from '../session/Opening.svelte';
  import CopyButton from '../share/CopyButton.svelte';
  import { challengeLink, senderInLink } from '../share/round-links.ts';
  import { knowsWordOf } from '../stats/stats.ts';
  import { saveAttempt, sentChallenges } from '../storage/challenges.ts';
  import { personToken } from '../storage/person.svelte.ts';
  import { preferences } from '../storage/preferences.svelte.ts';
  import { load } from '../storage/storage.ts';
  import { Polled } from '../trials/polled.svelte.ts';
  import TableProblem from '../trials/TableProblem.svelte';
  import TrialTable from '../trials/TrialTable.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { provideWordLanguage } from '../language/context.ts';

  let { challengeId: linkedId }: { challengeId: string } = $props();

  const challengeId = untrack(() => linkedId);
  const from = senderInLink(location.search);
  const room = new NewRoom();
  const { code: earlier } = load(`challenge:${challengeId}`);
  const earlierPath = typeof earlier === 'string' ? roomPath({ code: earlier }) : null;
  const sent = sentChallenges().find(({ id }) => id === challengeId);
  const token = sent?.token ?? personToken();
  const link = sent?.link ?? challengeLink(BASE_URL, challengeId, from ?? undefined);
  const initial = preferences.name;

  const polled = new Polled(() => fetchChallenge(BASE_URL, challengeId, token, from));
  const challenge = $derived(polled.body);
  const hasRaced = $derived(Boolean(challenge?.you || challenge?.isRacing));
  const passesOn = $derived(sent !== undefined || Boolean(challenge?.you));
  const isNew = $derived(!hasRaced && !passesOn);
  const isRepeat = $derived(hasRaced || earlierPath !== null || knowsWordOf(challengeId));

  let field = $state<{ read: () => string | null }>();
  let nameError = $state('');

  async function accept(event: SubmitEvent) {
    event.preventDefault();
    const name = field?.read();
    if (!name) return;
    const code = await room.open(
      () => attemptChallenge(BASE_URL, challengeId, token),
      {
        name,
        knowsFirstWord: isRepeat,
      },
      token,
    );
    if (code) saveAttempt(challengeId, code);
  }

  provideWordLanguage(() => challenge?.rules.language);
  prefetch(loadAttemptScreens);
</script>

<svelte:head><title>A challenge · Wordrace</title></svelte:head>

{#snippet table()}
  {#if challenge}<TrialTable standings={challenge} />{/if}
  <TableProblem {polled} />
{/snippet}

{#if polled.problem?.code === 'room-not-found'}
  <MissingRoom sought="challenge" />
{:else if !challenge && !polled.problem}
  <Opening />
{:else}
  <TopBar />
  <main>
    <div class="heading">
      <h1 tabindex="-1" {@attach takeFocus}>
        <Sentence text={challengeTitle(challenge, sent !== undefined)} />
      </h1>
      {#if challenge}
        <p>{challenge.you ? beatenText(challenge) : racedText(challenge.players)}</p>
        <p class="muted small">{rulesLine(roundRuleList(challenge.rules))}</p>
      {/if}
    </div>
    <!-- Whoever has raced or sent it has come for the table, or for the link. -->
    {#if passesOn}
      <div class="stack sent">
        <CopyButton text={link} label="Challenge a friend" done="Link copied" isPrimary shares />
        {@render table()}
      </div>
    {/if}
    {#if challenge?.isRacing && earlierPath}
      <div class="card stack resume">
        <p><b>Your clock is running.</b></p>
        <a
          class="button primary"
          href={visibleHref(earlierPath)}
          onclick={(event) => followLinkTo(earlierPath, event)}
        >
          Go on with your attempt
        </a>
      </div>
    {:else}
      <div class="stack">
        <form class="card stack" onsubmit={accept}>
          <NameField bind:this={field} {initial} bind:error={nameError} takesFocus={isNew} />
          <button class={['button', { primary: isNew }]} aria-busy={room.isBusy}>Start race</button>
          {#if room.error}<p class="error" role="alert">{room.error}</p>{/if}
        </form>
        <div class="under stack muted small">
          {#if challenge?.isRacing}
            <p>
              Your first attempt is still under way, and another will not count in your record or the table.
            </p>
          {:else if hasRaced}
            <p>You have raced this word before, so another try will not count in your record or the table.</p>
          {:else}
            <p>
              Race the same word against recordings of those before you. Your first attempt goes in the table.
            </p>
            {#if isRepeat}<p>
                You have met this word before, so the race will not count in your record.
              </p>{/if}
          {/if}
          {#if earlierPath}
            <p>
              <a href={visibleHref(earlierPath)} onclick={(event) => followLinkTo(earlierPath, event)}>
                Back to your earlier attempt
              </a>
            </p>
          {/if}
          {#if preferences.name}<NotYou staysHere />{/if}
        </div>
      </div>
    {/if}
    {#if !passesOn}{@render table()}{/if}
  </main>
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    gap: var(--space-4);
    place-content: start center;
    align-items: start;
    padding: max(var(--space-2), 8vh - 2.5rem) var(--space-4) var(--space-5);
  }

  .heading {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  h1 {
    overflow-wrap: anywhere;
  }

  .sent {
    gap: var(--space-4);
  }

  form {
    gap: var(--space-2);
  }

  .heading,
  .resume,
  .under {
    text-align: center;
    text-wrap: balance;
  }

  @media (min-width: 44rem) {
    main {
      grid-template-columns: repeat(2, minmax(0, 24rem));
    }
  }
</style>
