<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import NotYou from '../menu/NotYou.svelte';
  import TopBar from '../menu/TopBar.svelte';
  import { takeFocus } from '../navigation/take-focus.ts';
  import { preferences } from '../storage/preferences.svelte.ts';
  import NameField from './NameField.svelte';

  interface Props {
    heading: Snippet;
    action: string;
    /** Offered in place of the remembered name. */
    offered?: string;
    /** Why the last name was refused. */
    refusal?: string;
    /** Why the last try failed, when the name was not the cause. */
    error?: string;
    /** The page is of no use to anyone else, so “Not you?” leads home. */
    isPersonal?: boolean;
    /** The room has private names. */
    isPrivate?: boolean;
    onname: (name: string) => unknown;
    /** Under the form. */
    children: Snippet;
  }

  let {
    heading,
    action,
    offered = '',
    refusal = '',
    error = '',
    isPersonal = false,
    isPrivate = false,
    onname,
    children,
  }: Props = $props();

  const id = $props.id();
  const initial = untrack(() => offered || preferences.name);
  let nameError = $derived(refusal);
  let field: { read: () => string | null };

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const name = field.read();
    if (name) onname(name);
  }
</script>

<TopBar />
<main>
  <form class="card stack" aria-labelledby={id} {onsubmit}>
    <h1 {id} tabindex="-1" {@attach takeFocus}>{@render heading()}</h1>
    <NameField bind:this={field} {initial} readBy={isPrivate ? 'host' : null} bind:error={nameError} />
    <button class="button primary">{action}</button>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
  </form>
  <div class="under stack muted small">
    {@render children()}
    {#if preferences.name}<NotYou staysHere={!isPersonal} />{/if}
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 24rem);
    gap: var(--space-4);
    place-content: center;
    padding: 0 var(--space-4) 10vh;
  }

  form {
    gap: var(--space-2);
    padding: var(--space-5);
  }

  h1 {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    text-align: center;
    margin-bottom: var(--space-3);
  }

  .under {
    text-align: center;
    text-wrap: balance;
  }
</style>
