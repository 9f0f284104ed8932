<script lang="ts">
  import { leaguePath } from '../../../shared/protocol/codes.ts';
  import type { Ack } from '../../../shared/protocol/errors.ts';
  import type { LeagueView } from '../../../shared/trials/league.ts';
  import { leagueApi } from '../../api/leagues.ts';
  import { isWordWaiting, leagueStatus } from '../../text/trials/today.ts';
  import { BASE_URL } from '../navigation/paths.ts';
  import { followLinkTo, visibleHref } from '../navigation/router.svelte.ts';
  import type { StoredLeague } from '../storage/shapes.ts';

  let { league }: { league: StoredLeague } = $props();

  let reply = $state.raw<Ack<{ body: LeagueView }> | null>(null);
  $effect(() => {
    void leagueApi(BASE_URL, league.code, league.token)
      .fetch()
      .then((fetched) => (reply = fetched));
  });

  const path = $derived(leaguePath(league.code));
  const view = $derived(reply?.ok ? reply.body : null);
</script>

<li>
  <a href={visibleHref(path)} onclick={(event) => followLinkTo(path, event)}>
    <b class="one-line"><bdi translate="no">{view?.title ?? league.title}</bdi></b>
    <span class={['small', view && isWordWaiting(view) ? 'waits' : 'muted']}>{leagueStatus(reply)}</span>
  </a>
</li>
