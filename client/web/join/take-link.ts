import { readPrivateLink, type PrivateLink } from '../../../shared/protocol/seat-link.ts';
import { replaceAddress } from '../navigation/router.svelte.ts';
import { offeredLink, saveOfferedLink } from '../storage/offered-link.ts';
import { personToken } from '../storage/person.svelte.ts';

/**
 * Takes a private link out of the address, and keeps it over a reload. Null when there is nothing to ask about, as when
 * it is the browser's own. `heldToken` is the one that the browser has for this room or league.
 */
export function takePrivateLink(code: string, heldToken: string | undefined): PrivateLink | null {
  const linked = readPrivateLink(location.hash);
  if (linked) replaceAddress(undefined, '');
  const link = linked ?? offeredLink(code);
  const isMine = link?.seatToken === heldToken && (link?.personToken ?? personToken()) === personToken();
  const offered = isMine ? null : link;
  saveOfferedLink(code, offered);
  return offered;
}
