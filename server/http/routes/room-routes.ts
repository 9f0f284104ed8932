import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import { normaliseCode, type RoomCode } from '../../../shared/protocol/codes.ts';
import { failure, type Ack } from '../../../shared/protocol/errors.ts';
import { createRoomSchema } from '../../../shared/protocol/schemas.ts';
import type { RoomPreview } from '../../../shared/protocol/views.ts';
import { planPrivateRoom } from '../../game/kinds/private.ts';
import { replay } from '../../history/replay.ts';
import { resultsCsv } from '../../history/results-csv.ts';
import { UnreadableRoomError } from '../../store/errors.ts';
import { refuse } from '../refuse.ts';
import type { SendPage } from '../send-page.ts';
import { createApi, roomReply, type ApiRequest, type RouteDeps } from './api.ts';

/** Making a room, and its pages, results and replays. */
export function roomRoutes(deps: RouteDeps, sendPage: SendPage): Router {
  const { rooms, admission, rates } = deps;
  const api = createApi(deps);
  const { addressOf } = api;
  const router = Router();

  async function lookUp(roomCode: RoomCode, request: ApiRequest): Promise<Ack<RoomPreview>> {
    const found = await admission.check(roomCode, addressOf(request));
    return found.ok ? rooms.preview(found.roomId, addressOf(request)) : found;
  }

  router.get(
    '/api/rooms/:code',
    api.table(async (request) => {
      const found = await lookUp({ code: normaliseCode(request.params.code ?? '') }, request);
      if (!found.ok) return found;
      const { language, privateNames } = found;
      return {
        ok: true,
        body: { language, privateNames, shareOrigin: deps.shareOrigin(request.headers.host) },
      };
    }),
  );

  router.post(
    '/api/rooms',
    api.creation(createRoomSchema, async ({ token, settings }) =>
      roomReply(await rooms.create(token, planPrivateRoom(settings)), 201),
    ),
  );

  // Only the codes that came before the one given: an old code must never lead to a newer one.
  router.get('/api/rooms/:code/earlier-codes', async (request, response) => {
    const code = normaliseCode(request.params.code);
    const found = await admission.check({ code }, addressOf(request));
    if (!found.ok) return refuse(response, found);
    const read = await rooms.readArchive(found.roomId, addressOf(request), ({ room }) => {
      const codes = [...room.retiredCodes, room.code];
      return Promise.resolve({ ok: true, codes: codes.slice(0, Math.max(0, codes.indexOf(code))) });
    });
    if (read.ok) response.set('Cache-Control', 'no-store').json({ codes: read.codes });
    else refuse(response, read);
  });

  router.get('/r/:code', async (request, response) => {
    const found = await lookUp({ code: normaliseCode(request.params.code) }, request);
    sendPage(request, response, 'room', found);
  });

  router.get('/w/:code', async (request, response) => {
    const found = await lookUp({ watchCode: normaliseCode(request.params.code) }, request);
    sendPage(request, response, 'watch', found);
  });

  router.get('/cast/:code', async (request, response) => {
    const found = await admission.admitCaster(normaliseCode(request.params.code), addressOf(request));
    const shown = found.ok ? { ...found, language: found.runner.room.settings.language } : found;
    sendPage(request, response, 'cast', shown);
  });

  router.get('/w/:code/results.csv', async (request, response) => {
    const found = await admission.check(
      { watchCode: normaliseCode(request.params.code) },
      addressOf(request),
    );
    if (!found.ok) return refuse(response, found);
    if (!(await rates.mayExport(addressOf(request)))) return refuse(response, failure('too-many-downloads'));
    const results = await rooms.readArchive(found.roomId, addressOf(request), (archive) =>
      Promise.resolve({ ok: true, csv: resultsCsv(archive) }),
    );
    if (!results.ok) return refuse(response, results);
    // If the store fails part of the way, the download fails rather than looks whole.
    await pipeline(
      results.csv,
      response.attachment('wordrace-results.csv').set('Cache-Control', 'no-store'),
    ).catch((error: unknown) => {
      if (error instanceof UnreadableRoomError) rooms.unreadable.refuse(error);
    });
  });

  router.get('/m/:id', async (request, response) => {
    const found = await api.shared(request, (archive, id) => replay(archive, id, 1));
    const shown = found.ok ? { ...found, language: found.replay.language } : found;
    sendPage(request, response, 'replay', shown, 'expiredReplay');
  });

  router.get('/api/replays/:id/:round', async (request, response) => {
    const round = /^[1-9]\d?$/.test(request.params.round) ? Number(request.params.round) : 0;
    const found = await api.shared(request, (archive, id) => replay(archive, id, round));
    if (found.ok) response.set('Cache-Control', 'no-cache').json(found.replay);
    else refuse(response, found);
  });

  return router;
}
