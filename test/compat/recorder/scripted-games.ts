import { gameSteps } from './game-steps.ts';
import { challenge, hosting, knockout, lesson, match, teams } from './room-games.ts';
import { daily, league, playNow } from './trial-games.ts';

// Games played by the release's own RoomConnection, which its page and its terminal both use. They keep clear of what
// may change: no bot gets to guess, and nobody guesses at a drawn answer.

export async function playScriptedGames(proxy, RoomConnection) {
  const steps = gameSteps(proxy, RoomConnection);
  const finished = await match(steps);
  for (const game of [challenge, hosting, knockout, teams, lesson, daily, league, playNow]) {
    await steps.closeAll();
    await game(steps, finished);
  }
  await steps.closeAll();

  await steps.create('/api/rooms', { rounds: 0 });
  for (const path of ['/play', '/healthz', '/r/BCDFGH', '/w/BCDFGHBCDFGH', '/m/none', '/c/none', '/api/none'])
    await steps.get(path);
  return finished;
}
