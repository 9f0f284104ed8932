<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { TILE_WORDS } from '../text/tile-words.ts';
  import { normaliseCode } from '../../shared/protocol/codes.ts';
  import { unlockAudio } from './feedback/cues.ts';
  import { preferences } from './storage/preferences.svelte.ts';
  import { onFreshStartElsewhere, person } from './storage/person.svelte.ts';
  import { followLink, navigate, replaceAddress, route } from './navigation/router.svelte.ts';
  import Home from './home/Home.svelte';
  import MissingRoom from './session/MissingRoom.svelte';
  import PlayPage from './join/PlayPage.svelte';
  import Announcer from './feedback/Announcer.svelte';
  import Notice from './ui/Notice.svelte';
  import NotLoaded from './dialogs/NotLoaded.svelte';
  import WatchPage from './watch/WatchPage.svelte';
  import { toHref } from './navigation/paths.ts';
  import OnDemand from './dialogs/OnDemand.svelte';
  import { passwordPrompt } from './password/with-password.svelte.ts';
  import { HAS_PUBLIC_PLAY } from './public-play/availability.ts';

  const [, kind, typedCode = ''] = $derived(/^\/([rwmcl]|cast)\/([^/]+)\/?$/i.exec(route.path) ?? []);
  const code = $derived(normaliseCode(typedCode.replaceAll('%20', '')));

  const SOUGHT: Record<string, 'replay' | 'challenge'> = { m: 'replay', c: 'challenge' };

  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  onFreshStartElsewhere(() => navigate('/'));

  // Runs again when streamer mode is switched.
  $effect(() => replaceAddress());

  $effect.pre(() => {
    document.documentElement.toggleAttribute('data-overlay', route.isOverlay);
  });

  $effect.pre(() => {
    const root = document.documentElement;
    root.dataset.theme =
      preferences.theme === 'system' ? (systemIsDark.current ? 'dark' : 'light') : preferences.theme;
    root.dataset.contrast = preferences.highContrast ? 'high' : 'normal';
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute('content', getComputedStyle(root).backgroundColor);
  });
</script>

<svelte:window onclick={unlockAudio} ontouchend={unlockAudio} onkeydown={unlockAudio} />

{#key `${person.freshStarts} ${route.path}`}
  <!-- A league's page says for itself that it is missing, and takes it off the player's list. -->
  {#if kind?.toLowerCase() === 'l'}
    {#await import('./league/LeaguePage.svelte') then { default: LeaguePage }}
      <LeaguePage {code} />
    {:catch}
      <NotLoaded />
    {/await}
  {:else if kind?.toLowerCase() === 'cast'}
    {#await import('./watch/caster/CastPage.svelte') then { default: CastPage }}
      <CastPage castCode={code} />
    {:catch}
      <NotLoaded />
    {/await}
  {:else if route.isMissingRoom}
    <MissingRoom sought={SOUGHT[kind?.toLowerCase() ?? '']} />
  {:else if kind?.toLowerCase() === 'r'}
    <PlayPage {code} />
  {:else if kind?.toLowerCase() === 'm'}
    {#await import('./review/screens.ts') then { ReviewPage }}
      <ReviewPage replayId={typedCode} />
    {:catch}
      <NotLoaded />
    {/await}
  {:else if kind?.toLowerCase() === 'c'}
    {#await import('./challenge/ChallengePage.svelte') then { default: ChallengePage }}
      <ChallengePage challengeId={typedCode} />
    {:catch}
      <NotLoaded />
    {/await}
  {:else if kind}
    <WatchPage watchCode={code} />
  {:else if /^\/daily\/?$/i.test(route.path)}
    {#await import('./daily/DailyPage.svelte') then { default: DailyPage }}
      <DailyPage />
    {:catch}
      <NotLoaded />
    {/await}
  {:else if HAS_PUBLIC_PLAY && /^\/play-now\/?$/i.test(route.path)}
    {#await import('./public-play/PlayNowPage.svelte') then { default: PlayNowPage }}
      <PlayNowPage />
    {:catch}
      <NotLoaded />
    {/await}
  {:else if HAS_PUBLIC_PLAY && /^\/tv\/?$/i.test(route.path)}
    {#await import('./public-play/TvPage.svelte') then { default: TvPage }}
      <TvPage />
    {:catch}
      <NotLoaded />
    {/await}
  {:else if route.path === '/' || route.path === '/index.html'}
    <Home />
  {:else}
    <Notice
      word={TILE_WORDS.lost}
      marks="BYBB"
      title="Page not found"
      text="There is nothing at this address."
    >
      <a class="button primary" href={toHref('/')} onclick={followLink}>Go to the home page</a>
    </Notice>
  {/if}
{/key}

{#if passwordPrompt.question}
  <OnDemand
    script={import('./password/PasswordDialog.svelte')}
    onclose={() => passwordPrompt.question?.cancel()}
  >
    {#snippet children({ default: PasswordDialog })}
      {#if passwordPrompt.question}<PasswordDialog question={passwordPrompt.question} />{/if}
    {/snippet}
  </OnDemand>
{/if}

<!-- What was said includes the last person’s guesses. -->
{#key person.freshStarts}<Announcer />{/key}
