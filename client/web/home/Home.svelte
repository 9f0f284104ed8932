<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { scoreGuess } from '../../../shared/rules/score.ts';
  import Word from '../board/Word.svelte';
  import { preferences } from '../storage/preferences.svelte.ts';
  import { storedKeys } from '../storage/storage.ts';
  import { NewRoom } from '../join/new-room.svelte.ts';
  import { navigate } from '../navigation/router.svelte.ts';
  import { HAS_PUBLIC_PLAY } from '../public-play/availability.ts';
  import NotYou from '../menu/NotYou.svelte';
  import TopBar from '../menu/TopBar.svelte';
  import { takeFocus } from '../navigation/take-focus.ts';
  import CodeForm from './CodeForm.svelte';
  import CreateRoom from './CreateRoom.svelte';
  import HowToPlay from '../menu/HowToPlay.svelte';
  import { installWorker } from './install-worker.ts';
  import OtherWays from './OtherWays.svelte';

  const EXAMPLE =
    /* @text in tiles: three five-letter guesses, the last one right */ 'start frost first'.split(' ');
  /** What is stored only once someone has played. */
  const PLAYED_KEYS = ['rooms', 'last-room', 'daily', 'leagues', 'record'];

  const isReturning = storedKeys().some((key) => PLAYED_KEYS.includes(key));
  const isWide = new MediaQuery('min-width: 44rem');
  const showsRules = $derived(isWide.current && !isReturning);
  const room = new NewRoom();
  let isOnline = $state(navigator.onLine);

  function ononline() {
    isOnline = true;
    room.error = '';
  }

  installWorker();
</script>

<svelte:window {ononline} onoffline={() => (isOnline = false)} />
<svelte:head><title>Wordrace: a live word race with friends</title></svelte:head>

<TopBar />
<main class={{ returning: isReturning }}>
  <div class="intro stack">
    <div class="example" aria-hidden="true">
      {#each EXAMPLE as word, row (word)}<Word
          {word}
          marks={scoreGuess(word, EXAMPLE.at(-1) ?? word)}
          turns
          offset={row * 6}
        />{/each}
    </div>
    <h1 tabindex="-1" {@attach takeFocus}>One word.<br />Who’s first?</h1>
    <p class="pitch muted">Send a link and race your friends, live. No sign-up.</p>
    {#if !isOnline}<p class="error" role="status">You are offline. A race needs a connection.</p>{/if}
    <CreateRoom {room} />
    <div class="races">
      {#if HAS_PUBLIC_PLAY}<button class="button" onclick={() => navigate('/play-now')}>Play now</button>{/if}
      <button class="button" onclick={() => navigate('/daily')}>Daily race</button>
    </div>
    <CodeForm />
    <OtherWays {room} offersRules={!showsRules} />
  </div>
  <div class="stack">
    {#if isReturning}
      {#await import('./Returning.svelte') then { default: Returning }}
        <Returning />
      {:catch}
        <p class="muted small">Your races and rooms did not load.</p>
      {/await}
    {/if}
    {#if preferences.name}
      <div class="who muted small">
        <p class="one-line">You play as <b><bdi translate="no">{preferences.name}</bdi></b>.</p>
        <NotYou />
      </div>
    {/if}
    {#if showsRules}<section class="card stack" aria-labelledby="how">
        <h2 id="how">How to play</h2>
        <HowToPlay />
      </section>{/if}
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    gap: var(--space-2);
    justify-content: center;
    align-content: start;
    padding: max(var(--space-1), 8vh - 2.5rem) var(--space-4) var(--space-2);
  }

  .intro {
    gap: clamp(var(--space-2), 2vh, var(--space-4));
    text-align: center;
  }

  .example {
    --tile: min(clamp(1.75rem, 5.6vh, 3rem), 15vw);
    display: grid;
    gap: calc(var(--tile) * 0.1);
    justify-self: center;
    transform: skewX(-10deg);
  }

  h1 {
    font-size: min(var(--text-hero), 9vh + 0.25rem);
    letter-spacing: -0.03em;
    line-height: 1;
  }

  .intro > p {
    text-wrap: balance;
  }

  .races {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .races button {
    flex: 1 0 7rem;
  }

  .who {
    display: grid;
    grid-template-columns: auto max-content;
    align-items: center;
    justify-content: center;
  }

  .card {
    padding: var(--space-5);
  }

  /* Someone who knows the game has the space for what waits for them. */
  @media (max-width: 43.99rem) {
    .returning :is(.example, .pitch) {
      display: none;
    }
  }

  @media (min-width: 44rem) {
    main {
      grid-template-columns: repeat(2, minmax(0, 25rem));
      gap: clamp(var(--space-5), 6vw, 6rem);
      align-content: center;
      align-items: center;
      padding-block: 0 6vh;
    }

    /* A long list of rooms beside it must not push Create room down. */
    .intro {
      align-self: start;
    }
  }

  @media (max-height: 30rem) {
    main {
      align-items: start;
    }

    .example {
      display: none;
    }
  }
</style>
