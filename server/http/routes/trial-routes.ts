import { Router } from 'express';
import { failure } from '../../../shared/protocol/errors.ts';
import { check, dailyQuerySchema, dailySchema, tokenSchema } from '../../../shared/protocol/schemas.ts';
import { challenge } from '../../history/challenge.ts';
import type { SendPage } from '../send-page.ts';
import { createApi, roomReply, tokenOf, type RouteDeps } from './api.ts';

/** Challenges and the daily race. */
export function trialRoutes(deps: RouteDeps, sendPage: SendPage): Router {
  const { challenges, daily, rates } = deps;
  const api = createApi(deps);
  const router = Router();

  router.get('/c/:id', async (request, response) => {
    const found = await api.shared(request, challenge);
    const shown = found.ok ? { ...found, language: found.outcome.language } : found;
    sendPage(request, response, 'challenge', shown, 'expiredChallenge');
  });

  router.get(
    '/api/challenges/:id',
    api.table(async (request) => {
      const found = await api.readShared(request, challenge);
      return found.ok
        ? { ok: true, body: await challenges.view(found, tokenOf(request), request.query.from) }
        : found;
    }),
  );

  router.post(
    '/api/challenges/:id',
    api.action(tokenSchema, async ({ token }, request) => {
      const found = await api.readShared(request, challenge);
      return found.ok ? roomReply(await challenges.attempt(token, found), 201) : found;
    }),
  );

  router.get('/daily', (request, response) => sendPage(request, response, 'daily'));

  router.get(
    '/api/daily/:date',
    api.table(async (request) => {
      const day = check(dailyQuerySchema, { date: request.params.date, language: request.query.language });
      const found = day.ok ? await daily.standings(day.value, tokenOf(request)) : day;
      return found.ok ? { ok: true, body: found.standings } : found;
    }),
  );

  router.post(
    '/api/daily',
    api.action(dailySchema, async ({ token, ...day }, request) => {
      const allow = async () =>
        (await rates.mayAddToDaily(api.addressOf(request), day.date))
          ? ({ ok: true } as const)
          : failure('too-many-daily-attempts');
      return roomReply(await daily.attempt(token, day, allow));
    }),
  );

  return router;
}
