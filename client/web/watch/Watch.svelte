<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '../../../shared/protocol/views.ts';
  import { hasSolved, racersOf } from '../../model/standings.ts';
  import { watchingTitle, whyWatching } from '../../text/room/match.ts';
  import SitBackIn from '../lobby/SitBackIn.svelte';
  import { takeFocus } from '../navigation/take-focus.ts';
  import Clue from '../race/Clue.svelte';
  import Countdown from '../race/Countdown.svelte';
  import Paused from '../race/Paused.svelte';
  import ReactionPicker from '../reactions/ReactionPicker.svelte';
  import RoomBar from '../room/RoomBar.svelte';
  import { pacedRoom } from '../pacing/paced.svelte.ts';
  import type { Session } from '../session/session.svelte.ts';
  import JoinSign from '../invite/JoinSign.svelte';
  import Track from '../track/Track.svelte';
  import { Caster } from './caster/caster.svelte.ts';
  import CasterPanel from './caster/CasterPanel.svelte';
  import Feed from './live/Feed.svelte';
  import Field from './live/Field.svelte';
  import Spotlight from './live/Spotlight.svelte';
  import { fitsBigScreen } from './load-watch.ts';
  import Notices from './Notices.svelte';
  import TeamScores from './racers/TeamScores.svelte';
  import './big-screen.css';

  let { session, room }: { session: Session; room: RoomView } = $props();

  /** Beyond this many, only those closest to the word get a board. */
  const MAX_BOARDS = 6;
  const SPOTLIGHTS = 4;

  const caster = untrack(() => (session.isCaster ? new Caster(session) : null));
  const isBig = $derived(fitsBigScreen.current);
  const everyone = pacedRoom(() => room);
  const racers = $derived(racersOf(room));
  const isCrowd = $derived(racers.length > MAX_BOARDS);
  const seat = $derived(session.joinSignSeat);
  const note = $derived.by(() => {
    if (session.me) return whyWatching(room, session.me);
    if (caster) return '';
    return room.settings.blind ? 'Colours and letters show when it ends.' : 'Letters show when it ends.';
  });
</script>

<RoomBar {session} {room} />
{#if room.isPaused}<Paused {session} {room} />{/if}
<main inert={room.isPaused} class={[isBig ? 'big-screen fills' : 'column', { crowd: isCrowd, cast: caster }]}>
  <div class="heading">
    <h1 tabindex="-1" {@attach takeFocus}>{watchingTitle(room)} <span class="muted">{note}</span></h1>
    <Notices {room} />
    <SitBackIn {session} />
    {#if room.clue}<div class="clue"><Clue clue={room.clue} /></div>{/if}
  </div>
  <div class="track">
    <Track {room} size={isBig ? 'broadcast' : 'wide'} />
    <Countdown {session} {room} />
  </div>
  <div class="side">
    {#if caster}<CasterPanel {caster} />{/if}
    <TeamScores {room} />
    <h2>Solved: {racers.filter(hasSolved).length} of {racers.length}</h2>
    <div class="feed"><Feed {racers} /></div>
    {#if seat && isBig}<JoinSign {seat} />{/if}
  </div>
  <div class="below">
    <Spotlight {room} {caster} count={isCrowd ? SPOTLIGHTS : MAX_BOARDS} />
    {#if isCrowd}<div class="everyone"><Field room={everyone.current} {caster} /></div>{/if}
  </div>
  {#if !session.isBigScreen}<div class="reactions-picker"><ReactionPicker {session} /></div>{/if}
</main>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.6em;
    align-items: center;
  }

  .clue {
    flex-basis: 100%;
    min-width: 0;
  }

  .big-screen .clue {
    --clue-size: 1.5em;
  }

  h1 {
    margin-right: auto;
    font-size: 1.4em;
  }

  h1 span {
    font-size: 0.65em;
    font-weight: 400;
  }

  h2 {
    font-size: 1em;
  }

  .track {
    position: relative;
    min-height: 0;
  }

  .side {
    --team-size: 0.8em;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
  }

  .below {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.7em;
  }

  /* Or it is drawn again whenever a board beside it starts or stops moving. */
  .everyone {
    will-change: transform;
  }

  .big-screen {
    grid-template:
      'heading react' auto
      'track side' minmax(0, 1.1fr)
      'below below' minmax(0, 1fr)
      / minmax(0, 1fr) max(16em, 16.5rem);
  }

  .big-screen.crowd {
    grid-template-rows: auto minmax(0, 1.25fr) minmax(0, 1fr);
  }

  .big-screen .heading {
    grid-area: heading;
  }

  .big-screen .track {
    grid-area: track;
  }

  .big-screen .side {
    grid-area: side;
  }

  .big-screen .feed {
    flex: 1;
    min-height: 0;
  }

  .big-screen .below {
    grid-area: below;
  }

  .big-screen.crowd .below {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  }

  /* A caster's lines are larger, and a class still fits on one page. */
  .big-screen.crowd.cast {
    grid-template-rows: auto minmax(0, 1fr) minmax(0, 1fr);
  }

  .big-screen.crowd.cast .below {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.6fr);
  }

  .big-screen .reactions-picker {
    grid-area: react;
  }

  .column {
    --feed-least: 3em;
    --card-columns: repeat(auto-fit, minmax(min(100%, 8.5em), 1fr));
    --card-height: 13em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
    max-width: var(--page-width);
    margin: 0 auto;
    padding: 0 var(--space-3);
  }

  .column h1 {
    font-size: var(--text-l);
  }

  .column h1 span {
    display: block;
    font-size: var(--text-s);
  }

  .column .below {
    grid-template-rows: none;
  }

  .column .everyone {
    height: 28em;
    font-size: 1.05em;
  }

  .column .reactions-picker {
    position: sticky;
    bottom: 0;
    padding-bottom: env(safe-area-inset-bottom);
    background: var(--page);
  }
</style>
