<script lang="ts">
  import Code from '../invite/Code.svelte';
  import CopyButton from '../share/CopyButton.svelte';
  import { canShare } from '../share/share-sheet.ts';
  import { recentRooms } from '../storage/recent-rooms.ts';
  import { savedSeat } from '../storage/seats.ts';
  import NameForm from './NameForm.svelte';
  import type { Visit } from './visit.svelte.ts';
  import { roomPath } from '../../../shared/protocol/codes.ts';
  import { lookUpRoom, type RoomLookUp } from '../../api/look-up-room.ts';
  import { provideWordLanguage } from '../language/context.ts';
  import LanguageNote from '../language/LanguageNote.svelte';
  import { BASE_URL } from '../navigation/paths.ts';

  let { visit }: { visit: Visit } = $props();

  const isOwn = $derived(savedSeat(visit.code)?.isHost ?? false);
  // A new room belongs to whoever the browser took its maker for. After a fresh start it would have no host.
  const isNew = $derived(isOwn && !recentRooms().some(({ code }) => code === visit.code));

  // The form does not wait for it, and joining tells of any trouble.
  let preview = $state.raw<RoomLookUp>();
  const language = $derived(preview?.language);
  const link = $derived((preview?.shareOrigin ?? BASE_URL) + roomPath({ code: visit.code }));
  provideWordLanguage(() => language);
  $effect(() => {
    void lookUpRoom(BASE_URL, visit.code).then((reply) => (preview = reply.ok ? reply.body : undefined));
  });
</script>

<svelte:head><title>Join a room · Wordrace</title></svelte:head>

<NameForm
  action={visit.startsRace ? 'Start race' : 'Join'}
  offered={visit.offeredName}
  refusal={visit.nameError}
  isPersonal={isNew}
  isPrivate={preview?.privateNames && !isOwn}
  onname={(name) => visit.join(name)}
>
  {#snippet heading()}
    <span class="muted">{isOwn ? 'Your room' : 'Room'}</span>
    <Code code={visit.code} />
  {/snippet}
  {#if language}<LanguageNote code={language} />{/if}
  {#if visit.startsRace}
    <p>Pick a name, and the race begins.</p>
  {:else if isOwn}
    <CopyButton text={link} label={canShare ? 'Share link' : 'Copy link'} shares={canShare} />
  {:else}
    <p>Everyone races to find the same hidden word.</p>
  {/if}
</NameForm>

<style>
  span {
    font-size: var(--text-m);
    font-weight: 600;
  }
</style>
