import { Router } from 'express';
import { failure } from '../../../shared/protocol/errors.ts';
import { playNowSchema } from '../../../shared/protocol/schemas.ts';
import type { SendPage } from '../send-page.ts';
import { createApi, roomReply, type RouteDeps } from './api.ts';

const OFF = failure('public-play-off');

/** Play now, and watching it. */
export function publicRoutes(deps: RouteDeps, sendPage: SendPage): Router {
  const { publicRooms } = deps;
  const { publicPlay } = deps.config;
  const api = createApi(deps);
  const router = Router();

  router.get('/play-now', (request, response) =>
    sendPage(request, response, 'playNow', publicPlay ? undefined : OFF),
  );
  router.get('/tv', (request, response) => sendPage(request, response, 'tv', publicPlay ? undefined : OFF));

  router.post(
    '/api/play-now',
    api.action(playNowSchema, async ({ token, language }) =>
      publicPlay ? roomReply(await publicRooms.find(token, language)) : OFF,
    ),
  );

  router.get(
    '/api/tv',
    api.table(async () =>
      publicPlay ? { ok: true, body: { watchCode: await publicRooms.liveliest() } } : OFF,
    ),
  );

  return router;
}
