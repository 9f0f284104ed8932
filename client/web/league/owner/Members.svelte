<script lang="ts">
  import type { LeagueView } from '../../../../shared/trials/league.ts';
  import { problemText } from '../../../text/problems.ts';
  import Dialog from '../../dialogs/Dialog.svelte';
  import { announce } from '../../feedback/announcer.svelte.ts';
  import Avatar from '../../ui/player/Avatar.svelte';
  import Name from '../../ui/player/Name.svelte';
  import type { LeagueVisit } from '../visit.svelte.ts';
  import RealNamesSwitch from '../../host/RealNamesSwitch.svelte';

  let { visit, view, onclose }: { visit: LeagueVisit; view: LeagueView; onclose: () => void } = $props();

  const SEARCH_FROM = 12;

  let sought = $state('');
  let showsRealNames = $state(false);
  let refusal = $state.raw<{ id: string; text: string } | null>(null);

  const members = $derived((view.members ?? []).toSorted((one, other) => one.name.localeCompare(other.name)));
  const shown = $derived(
    members.filter(({ name, typedName }) =>
      [name, showsRealNames ? typedName : null].some((one) =>
        one?.toLowerCase().includes(sought.trim().toLowerCase()),
      ),
    ),
  );

  async function setRemoved(id: string, name: string, isRemoved: boolean) {
    const reply = await visit.change((api) => api.setRemoved(id, isRemoved));
    refusal = reply.ok ? null : { id, text: problemText(reply.error) };
    if (reply.ok) announce(isRemoved ? `${name} was removed.` : `${name} is back.`);
  }
</script>

<Dialog title="Members" {onclose}>
  <p class="muted">
    {members.length === 0
      ? 'Nobody has joined yet.'
      : 'Someone you remove can still join from another browser, until you change the link.'}
  </p>
  {#if members.some(({ typedName }) => typedName)}<RealNamesSwitch
      checked={showsRealNames}
      onchange={(isOn) => (showsRealNames = isOn)}
    />{/if}
  {#if members.length >= SEARCH_FROM}
    <input
      class="field"
      type="search"
      aria-label="Find a member"
      placeholder="Find a member"
      bind:value={sought}
    />
    {#if shown.length === 0}<p role="status">No member has that name.</p>{/if}
  {/if}
  <ul>
    {#each shown as { id, name, typedName, isRemoved } (id)}
      <li>
        <span class={['name', { muted: isRemoved }]}>
          <Avatar player={{ name }} />
          <Name {name} />
          {#if isRemoved}<span class="tag">removed</span>{/if}
          {#if id === view.you?.id}<span class="tag accent">you</span>{/if}
        </span>
        {#if id !== view.you?.id}
          <!-- One button for both, so that the focus stays on it. -->
          <button
            class={['button', { danger: !isRemoved }]}
            aria-label={isRemoved ? `Undo removing ${name}` : `Remove ${name}`}
            onclick={() => setRemoved(id, name, !isRemoved)}
          >
            {isRemoved ? 'Undo' : 'Remove'}
          </button>
        {/if}
        {#if showsRealNames && typedName}<b class="real"><bdi translate="no">{typedName}</bdi></b>{/if}
        {#if refusal?.id === id}<p class="error" role="alert">{refusal.text}</p>{/if}
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--space-2);
    align-items: center;
    min-height: calc(var(--target) + var(--space-2));
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }

  .name {
    --avatar-size: calc(1.5 * var(--unit));
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-weight: 500;
  }

  .real {
    grid-area: 2 / 1;
    overflow-wrap: anywhere;
  }

  li:has(.real) button {
    grid-row: span 2;
  }

  .error {
    grid-column: 1 / -1;
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    li {
      grid-template-columns: minmax(0, 1fr);
      padding-block: var(--space-2);
    }
  }
</style>
