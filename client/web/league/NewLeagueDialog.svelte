<script lang="ts">
  import { leaguePath } from '../../../shared/protocol/codes.ts';
  import { readTimeZone } from '../../../shared/trials/dates.ts';
  import { createLeague, type LeagueChoices } from '../../api/leagues.ts';
  import { zoneName } from '../../text/trials/league.ts';
  import { problemText } from '../../text/problems.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import { BASE_URL } from '../navigation/paths.ts';
  import { navigate } from '../navigation/router.svelte.ts';
  import { withPassword } from '../password/with-password.svelte.ts';
  import { rememberLeague } from '../storage/leagues.ts';
  import { personToken } from '../storage/person.svelte.ts';
  import TitleField from './TitleField.svelte';
  import { USUAL_LANGUAGE } from '../language/usual.ts';

  /** A saved list gives the title and the words. */
  let { title: initial, settings, onclose }: Partial<LeagueChoices> & { onclose: () => void } = $props();

  const id = $props.id();
  const deviceZone = readTimeZone(new Intl.DateTimeFormat().resolvedOptions().timeZone) ?? 'UTC';
  const zones = [...new Set([deviceZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort((one, other) =>
    zoneName(one).localeCompare(zoneName(other)),
  );

  let timeZone = $state(deviceZone);
  let titleError = $state('');
  let error = $state('');
  let isBusy = $state(false);
  let field: { read: () => string | null };

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const title = field.read();
    if (!title || isBusy) return;
    isBusy = true;
    const token = personToken();
    const reply = await withPassword((password) =>
      createLeague(BASE_URL, {
        token,
        title,
        timeZone,
        password,
        settings: { language: USUAL_LANGUAGE, ...settings },
      }),
    );
    isBusy = false;
    error = reply.ok ? '' : problemText(reply.error);
    if (!reply.ok) return;
    rememberLeague({ code: reply.body.code, title, token });
    navigate(leaguePath(reply.body.code));
  }
</script>

<Dialog title="New league" {onclose}>
  <p class="muted">
    One link for a family, an office or a class. Everyone races the same word each day, whenever they like.
  </p>
  {#if settings?.words}<p class="muted">Your words are used one a day, in order.</p>{/if}
  <form class="stack" {onsubmit}>
    <TitleField bind:this={field} {initial} bind:error={titleError} />
    <div class="stack">
      <label class="label" for={id}>Time zone</label>
      <select {id} class="field" translate="no" aria-describedby="{id}-note" bind:value={timeZone}>
        {#each zones as zone (zone)}<option value={zone}>{zoneName(zone)}</option>{/each}
      </select>
      <p id="{id}-note" class="muted small">A new word comes at midnight there.</p>
    </div>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary" aria-busy={isBusy}>Create league</button>
  </form>
</Dialog>

<style>
  form {
    gap: var(--space-4);
  }

  div {
    gap: var(--space-1);
  }
</style>
