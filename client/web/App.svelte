<script lang="ts">
  import { untrack, type Component } from 'svelte';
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
  import { clearAnnouncements } from './feedback/announcer.svelte.ts';
  import Notice from './ui/Notice.svelte';
  import NotLoaded from './dialogs/NotLoaded.svelte';
  import WatchPage from './watch/WatchPage.svelte';
  import { toHref } from './navigation/paths.ts';
  import OnDemand from './dialogs/OnDemand.svelte';
  import { passwordPrompt } from './password/with-password.svelte.ts';
  import { HAS_PUBLIC_PLAY } from './public-play/availability.ts';

  const [, typedKind = '', typedCode = ''] = $derived(
    /^\/([rwmcl]|cast)\/([^/]+)\/?$/i.exec(route.path) ?? [],
  );
  const kind = $derived(typedKind.toLowerCase());
  const code = $derived(normaliseCode(typedCode.replaceAll('%20', '')));

  const page = $derived(`${person.freshStarts} ${route.path}`);

  const SOUGHT: Record<string, 'replay' | 'challenge'> = { m: 'replay', c: 'challenge' };

  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  onFreshStartElsewhere(() => navigate('/'));

  // What was said on one page, such as a player's guesses, is not left to be read on the next.
  $effect.pre(() => {
    void page;
    untrack(clearAnnouncements);
  });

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

{#snippet onDemand<Props extends object>(script: Promise<{ default: Component<Props> }>, props: Props)}
  {#await script then { default: Page }}
    <Page {...props} />
  {:catch}
    <NotLoaded />
  {/await}
{/snippet}

{#key page}
  <!-- A league's page says for itself that it is missing, and takes it off the player's list. -->
  {#if kind === 'l'}
    {@render onDemand(import('./league/LeaguePage.svelte'), { code })}
  {:else if kind === 'cast'}
    {@render onDemand(import('./watch/caster/CastPage.svelte'), { castCode: code })}
  {:else if route.isMissingRoom && kind === 'r'}
    {@render onDemand(import('./join/EndedRoom.svelte'), { code })}
  {:else if route.isMissingRoom}
    <MissingRoom sought={SOUGHT[kind]} />
  {:else if kind === 'r'}
    <PlayPage {code} />
  {:else if kind === 'm'}
    {@render onDemand(import('./review/ReviewPage.svelte'), { replayId: typedCode })}
  {:else if kind === 'c'}
    {@render onDemand(import('./challenge/ChallengePage.svelte'), { challengeId: typedCode })}
  {:else if kind}
    <WatchPage watchCode={code} />
  {:else if /^\/daily\/?$/i.test(route.path)}
    {@render onDemand(import('./daily/DailyPage.svelte'), {})}
  {:else if HAS_PUBLIC_PLAY && /^\/play-now\/?$/i.test(route.path)}
    {@render onDemand(import('./public-play/PlayNowPage.svelte'), {})}
  {:else if HAS_PUBLIC_PLAY && /^\/tv\/?$/i.test(route.path)}
    {@render onDemand(import('./public-play/TvPage.svelte'), {})}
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

<Announcer />
