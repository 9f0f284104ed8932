<script lang="ts">
  import {
    CODE_LENGTH,
    leaguePath,
    readLeagueCode,
    roomPath,
    readRoomCode,
    trimLink,
  } from '../../../shared/protocol/codes.ts';
  import { privateFragment, readPrivateLink } from '../../../shared/protocol/seat-link.ts';
  import { UNREACHABLE } from '../../api/request.ts';
  import { dailyQuery, languageInQuery } from '../../model/daily-link.ts';
  import { problemText } from '../../text/problems.ts';
  import { preferences } from '../storage/preferences.svelte.ts';
  import { navigate } from '../navigation/router.svelte.ts';
  import { toHref } from '../navigation/paths.ts';

  let typed = $state('');
  let error = $state('');

  const MISSING: Record<string, string> = {
    m: 'That replay has expired, or its link is not quite right.',
    c: 'That challenge has expired, or its link is not quite right.',
    l: 'That league has ended, or its link has changed.',
  };

  /** Asking first keeps a mistyped code in the field, where it can be corrected. */
  async function open(path: string, suffix: string, ifMissing: string) {
    const response = await fetch(toHref(path), { method: 'HEAD' }).catch(() => null);
    if (!response) error = problemText(UNREACHABLE.error);
    // A private link outlasts its room's code, and the page that says so comes from the server.
    else if (response.status === 404 && readPrivateLink(suffix)?.personToken)
      location.assign(toHref(path) + suffix);
    else if (response.status === 404) error = ifMissing;
    else navigate(path, suffix);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    // The last such part, because the server's own path may look like one.
    const [, path = '', kind = '', query = ''] = /^.*(\/([rwcml])\/[\w-]+)(\?[\w=&-]+)?/i.exec(typed) ?? [];
    const ifExpired = MISSING[kind.toLowerCase()];
    const address = readRoomCode(typed);
    const link = readPrivateLink(typed);
    const fragment = link ? privateFragment(link) : '';
    const league = readLeagueCode(typed);
    const [, page] = /^.*(\/(?:daily|play-now|tv))\b/i.exec(typed) ?? [];
    const words = languageInQuery(typed);
    if (league)
      void open(
        leaguePath(league),
        fragment,
        'No league has that code. Check it, or ask for the link again.',
      );
    else if (ifExpired) void open(trimLink(path), query, ifExpired);
    else if (!address && page)
      void open(page.toLowerCase(), words ? dailyQuery(words) : '', 'This server does not have that page.');
    else if (!address) error = `A room code has ${CODE_LENGTH} letters and digits. A whole link works too.`;
    else void open(roomPath(address), fragment, 'No room has that code. Check it, or create a new room.');
  }
</script>

<form {onsubmit}>
  <label class="label" for="code">Have a room code?</label>
  <input
    id="code"
    class="field"
    style:-webkit-text-security={preferences.streamer ? 'disc' : undefined}
    placeholder="Code or link"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={error !== ''}
    aria-describedby={error ? 'code-error' : undefined}
    bind:value={typed}
    oninput={() => (error = '')}
  />
  <button class="button">Go to room</button>
  {#if error}<p id="code-error" class="error" role="alert">{error}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    text-align: start;
  }

  label,
  p {
    grid-column: 1 / -1;
  }

  /* A phone with enlarged text. */
  @media (max-width: 19rem) {
    form {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
