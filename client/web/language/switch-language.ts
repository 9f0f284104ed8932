import {
  LANGUAGE_COOKIE,
  LANGUAGE_COOKIE_SECONDS,
  type PageLanguage,
} from '../../../shared/protocol/page-languages.ts';
import { BASE_PATH, toHref } from '../navigation/paths.ts';
import { reloadUnlessOffline } from '../navigation/reload.ts';

/** The service worker stored the notice in the language of its first visit. */
async function refreshOfflineNotice(): Promise<void> {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    await cache.addAll(await cache.keys(toHref('/offline.html'), { ignoreSearch: true, ignoreVary: true }));
  }
}

/** Says whether the reload has begun. Without a server, the choice holds from the next visit. */
export async function switchLanguage(language: PageLanguage): Promise<boolean> {
  const choice = `${LANGUAGE_COOKIE}=${language}`;
  document.cookie = `${choice}; path=${BASE_PATH || '/'}; max-age=${LANGUAGE_COOKIE_SECONDS}; samesite=lax`;
  if (!document.cookie.includes(choice)) {
    // Cookies are blocked, as in another site's frame.
    const address = new URL(location.href);
    address.searchParams.set('lang', language);
    history.replaceState(history.state, '', address);
  }
  // Plain http has no caches.
  await refreshOfflineNotice().catch(() => {});
  return reloadUnlessOffline();
}
