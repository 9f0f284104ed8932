export async function daily({ proxy, get, post, join, start }) {
  const date = new Date(proxy.clock.now()).toISOString().slice(0, 10);
  await get('/daily');
  await post('/api/daily', { date: '2001-01-01' });
  const room = await post('/api/daily', { date, language: 'en' });
  const ann = await join(room, 'Ann', room.token);
  await start(ann);
  // It is left under way, because its results would show the guesses of bots.
  await get(`/api/daily/${date}?language=en`, room.token);
}

export async function league({ get, post, join, start, guess }) {
  const settings = { words: ['fjord'] };
  const { code, token } = await post('/api/leagues', {
    title: 'Ours',
    timeZone: 'Pacific/Auckland',
    settings,
  });
  await get(`/l/${code}`);
  for (const [name, own, words] of [
    ['Ann', token, ['crane', 'fjord']],
    ['Bob', undefined, ['fjord']],
  ]) {
    const room = await post(`/api/leagues/${code}`, { token: own, name });
    const member = await join(room, name, room.token);
    await start(member);
    await guess(member, ...words);
  }
  await get(`/api/leagues/${code}`, token);
}

export async function playNow({ get, post, join }) {
  for (const path of ['/play-now', '/tv', '/api/tv']) await get(path);
  for (const name of ['Ann', 'Bob']) {
    const room = await post('/api/play-now', { language: 'en' });
    await join(room, name, room.token);
  }
}
