import { changesBetween } from '../changes.ts';
import { promisedPart } from './promised.ts';

const ID_KINDS = {
  id: 'player',
  playerId: 'player',
  hostId: 'player',
  code: 'code',
  watchCode: 'watchCode',
  castCode: 'castCode',
  replayId: 'replay',
  challengeId: 'challenge',
};
const TIMES = ['now', 'startsAt', 'endsAt', 'nextAt', 'pausedAt', 'lobbyEndsAt'];

/** Recorded steps as a recording's lines: symbols for what differs between runs, and views as their changes. */
export function symbolicSteps(steps, startedAt) {
  const typed = JSON.stringify(steps.map(({ body, auth, args }) => [body, auth, args]));
  const known = new Map();
  const counts = {};
  const number = (kind) => (counts[kind] = (counts[kind] ?? 0) + 1);

  function kindOf(key, value, parent) {
    if ('message' in parent) return null;
    const isDrawn = key === 'answer' || (key === 'name' && !parent.bot);
    return isDrawn && !typed.includes(`"${value}"`) ? key : ID_KINDS[key];
  }

  function received(key, value) {
    if (key === 'message') return '<text>';
    if (TIMES.includes(key) && value !== null) return `<t+${value - startedAt}>`;
    const kind = typeof value === 'string' && !known.has(value) && kindOf(key, value, this);
    if (kind) known.set(value, `<${kind}${number(kind)}>`);
    return known.get(value) ?? value;
  }

  function sent(key, value) {
    if (key === 'request') return value.replace(/[^/?=]+/g, (part) => known.get(part) ?? part);
    if (key === 'token' && !known.has(value)) known.set(value, `recorded-token-${number(key)}`);
    return known.get(value) ?? value;
  }

  const rewrite = (value, replacer) => JSON.parse(JSON.stringify(value, replacer));
  let before = {};
  return steps.map(promisedPart).map(({ reply, views, ...step }) => {
    const line = { ...rewrite(step, sent), ...rewrite({ reply }, received) };
    const after = rewrite(views, received);
    const clientsBy = new Map();
    for (const [client, changes] of Object.entries(changesBetween(before, after) ?? {})) {
      const text = JSON.stringify(changes);
      clientsBy.set(text, [...(clientsBy.get(text) ?? []), client]);
    }
    before = after;
    const groups = [...clientsBy].map(([text, clients]) => [clients.join(' '), JSON.parse(text)]);
    return groups.length > 0 ? { ...line, views: Object.fromEntries(groups) } : line;
  });
}
