<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { TILE_WORDS } from '../../text/tile-words.ts';
  import { problemText } from '../../text/problems.ts';
  import BecomePlayer from '../join/BecomePlayer.svelte';
  import { takePrivateLink } from '../join/take-link.ts';
  import TopBar from '../menu/TopBar.svelte';
  import { toHref } from '../navigation/paths.ts';
  import { followLink } from '../navigation/router.svelte.ts';
  import { saveOfferedLink } from '../storage/offered-link.ts';
  import Notice from '../ui/Notice.svelte';
  import League from './League.svelte';
  import { isGone, LeagueVisit } from './visit.svelte.ts';

  let { code: linkedCode }: { code: string } = $props();

  const code = untrack(() => linkedCode);
  const visit = new LeagueVisit(code);
  const { view, problem } = $derived(visit);
  const refresh = () => void (document.hidden || visit.refresh());

  /** A private link that the player has yet to accept or turn down. */
  let offered = $state.raw(takePrivateLink(code, visit.token));

  function answer(isAccepted: boolean) {
    if (isAccepted && offered) visit.switchTo(offered.seatToken);
    offered = null;
    saveOfferedLink(code, null);
  }

  void visit.refresh();
  onDestroy(() => {
    saveOfferedLink(code, null);
    visit.close();
  });
</script>

<svelte:document onvisibilitychange={refresh} />
<svelte:window ononline={refresh} onhashchange={() => (offered = takePrivateLink(code, visit.token))} />

{#snippet home()}
  <a class="button primary" href={toHref('/')} onclick={followLink}>Go to the home page</a>
{/snippet}

{#if offered}
  <BecomePlayer
    link={offered}
    text="This device becomes the player who made it, in this league and in the rooms you join next. It gives up any other place that it has in this league."
    onanswer={answer}
  />
{:else if problem && isGone(problem)}
  <Notice
    word={TILE_WORDS.gone}
    marks="BBYB"
    title="League not found"
    text="A league expires 90 days after its last use. If this one is still going, its link has changed or is not quite right: ask a member for it."
  >
    {@render home()}
  </Notice>
{:else if problem?.code === 'removed'}
  <Notice
    word={TILE_WORDS.out}
    marks="BBB"
    title="You were removed"
    text="The owner has removed you from this league."
  >
    {@render home()}
  </Notice>
{:else if view}
  <League {visit} {view} />
{:else if problem}
  <Notice word={TILE_WORDS.wait} marks="BYBB" title="The league did not load" text={problemText(problem)}>
    <button class="button primary" onclick={refresh}>Try again</button>
  </Notice>
{:else}
  <TopBar />
  <main><h1 class="sr-only">Opening the league…</h1></main>
{/if}
