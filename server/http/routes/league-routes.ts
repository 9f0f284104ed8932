import { Router } from 'express';
import { normaliseCode } from '../../../shared/protocol/codes.ts';
import { failure, type Ack } from '../../../shared/protocol/errors.ts';
import { leagueSchemas, tokenSchema } from '../../../shared/protocol/schemas.ts';
import type { Changed } from '../../trials/leagues/membership.ts';
import type { SendPage } from '../send-page.ts';
import { createApi, roomReply, tokenOf, type ApiRequest, type RouteDeps } from './api.ts';

const codeOf = ({ params }: ApiRequest) => normaliseCode(params.code ?? '').slice(0, 64);
const done = (changed: Changed) => (changed.ok ? { ok: true as const, body: { ok: true } } : changed);

export function leagueRoutes(deps: RouteDeps, sendPage: SendPage): Router {
  const { leagues, rooms, rates } = deps;
  const api = createApi(deps);
  const router = Router();
  const allowRoom = async (request: ApiRequest): Promise<Ack> =>
    (await rates.mayCreateRoom(api.addressOf(request))) ? { ok: true } : failure('too-many-rooms');

  router.get('/l/:code', async (request, response) => {
    const found = (await rates.mayReadTable(api.addressOf(request)))
      ? await rooms.orFailure(() => leagues.lookUp(codeOf(request)))
      : failure('too-many-links');
    sendPage(request, response, 'league', found, 'expiredLeague');
  });

  router.post(
    '/api/leagues',
    api.creation(leagueSchemas.create, async ({ token, ...choices }) => ({
      ok: true,
      status: 201,
      body: { code: await leagues.create(token, choices) },
    })),
  );

  router.get(
    '/api/leagues/:code',
    api.table(async (request) => {
      const found = await leagues.view(codeOf(request), tokenOf(request));
      return found.ok
        ? { ok: true, body: { ...found.view, shareOrigin: deps.shareOrigin(request.headers.host) } }
        : found;
    }),
  );

  router.get(
    '/api/leagues/:code/report',
    api.table(async (request) => {
      if (!(await rates.mayExport(api.addressOf(request)))) return failure('too-many-downloads');
      const found = await leagues.report(codeOf(request), tokenOf(request));
      return found.ok ? { ok: true, body: found.report } : found;
    }),
  );

  router.post(
    '/api/leagues/:code',
    api.action(leagueSchemas.attempt, async ({ token, name }, request) =>
      roomReply(await leagues.attempt(codeOf(request), token, name)),
    ),
  );

  router.post(
    '/api/leagues/:code/live-room',
    api.action(tokenSchema, async ({ token }, request) => {
      const room = await leagues.liveRoom(codeOf(request), token, () => allowRoom(request));
      if (!room.ok) return room;
      const { code, watchCode, asksRealName } = room;
      return { ok: true, status: 200, body: { code, watchCode, asksRealName } };
    }),
  );

  router.post(
    '/api/leagues/:code/leave',
    api.action(tokenSchema, async ({ token }, request) => done(await leagues.leave(codeOf(request), token))),
  );

  router.post(
    '/api/leagues/:code/configure',
    api.action(leagueSchemas.configure, async ({ token, ...changes }, request) =>
      done(await leagues.configure(codeOf(request), token, changes)),
    ),
  );

  router.post(
    '/api/leagues/:code/remove',
    api.action(leagueSchemas.remove, async ({ token, memberId, isRemoved }, request) =>
      done(await leagues.setRemoved(codeOf(request), token, memberId, isRemoved)),
    ),
  );

  router.post(
    '/api/leagues/:code/change-code',
    api.action(tokenSchema, async ({ token }, request) => {
      const allowed = await allowRoom(request);
      const changed = allowed.ok ? await leagues.changeCode(codeOf(request), token) : allowed;
      return changed.ok ? { ok: true, body: { code: changed.league.code } } : changed;
    }),
  );

  return router;
}
