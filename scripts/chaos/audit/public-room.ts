import type { Room } from '../../../server/game/state.ts';
import { witnessesOf, type Party } from '../play/party.ts';
import { SERVER_WORDS } from './server-words.ts';

const FIELD = 4;

/** A public room races once, with everyone whom it seated, and with bots to make up the field. */
export function auditPublicRoom(party: Party, { seats, lapsed, round }: Room): string[] {
  const people = [...seats, ...lapsed.map(({ seat }) => seat)].filter(({ bot }) => !bot).map(({ id }) => id);
  const seated = party.players.map(({ connection }) => connection.state.seat?.playerId);
  const answer = round?.answer ?? '';
  return Object.entries({
    'it did not race exactly once': round?.number !== 1,
    'a seat is lost or doubled': people.sort().join() !== seated.sort().join(),
    'its bots do not make up the field':
      seats.filter(({ bot }) => bot).length !== Math.max(0, FIELD - people.length),
    [`secret seen before the results: ${answer}`]:
      !SERVER_WORDS.has(answer) && witnessesOf(party).some(({ heardEarly }) => heardEarly.has(answer)),
  }).flatMap(([fault, isSo]) => (isSo ? fault : []));
}
