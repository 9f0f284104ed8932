// What docs/compatibility.md does not promise stays out of a recording, which every later release is held to.

const UNPROMISED_FIELDS = ['character', 'params', 'definition'];
const LEAGUE_FIELDS = ['code', 'title', 'timeZone', 'date', 'endsAt', 'today', 'season'];

/** Its files, and what it asks about a room before joining. */
export const isPagesOwn = (path) => /\.(?!csv$)\w+$|^\/api\/rooms\//.test(path);

export function promisedPart(step) {
  const isLeague = step.request?.startsWith('GET /api/leagues/');
  const text = JSON.stringify(step, (key, value) => {
    if (isLeague && value === step.reply.body)
      return Object.fromEntries(LEAGUE_FIELDS.map((name) => [name, value[name]]));
    return UNPROMISED_FIELDS.includes(key) ? undefined : value;
  });
  return JSON.parse(text);
}
