import express, { type Request, type RequestHandler } from 'express';
import type { GenericSchema, InferOutput } from 'valibot';
import { failure, type Ack } from '../../../shared/protocol/errors.ts';
import { check } from '../../../shared/protocol/schemas.ts';
import { TOKEN_SHAPE } from '../../../shared/protocol/seat-link.ts';
import type { Settings } from '../../../shared/protocol/settings.ts';
import { TOKEN_HEADER } from '../../../shared/trials/standings.ts';
import type { Config } from '../../config.ts';
import { settingsFailure } from '../../game/host/settings-failure.ts';
import { readShareId, type ShareId } from '../../game/share-id.ts';
import { LINK_EXPIRED, type Archive } from '../../history/archive.ts';
import { clientAddress, type AddressRates } from '../../limits/address-rates.ts';
import type { CreatePassword } from '../../limits/create-password.ts';
import { MAX_MESSAGE_BYTES } from '../../limits/limits.ts';
import type { WorkBudgets } from '../../limits/work-budgets.ts';
import type { Admission } from '../../rooms/admission.ts';
import type { Dictionaries } from '../../rooms/dictionaries.ts';
import type { Created, Rooms } from '../../rooms/rooms.ts';
import type { TrialServices } from '../../trials/services.ts';
import { FOREIGN_ORIGIN, isOwnOrigin } from '../origins.ts';
import { refuse } from '../refuse.ts';

export interface RouteDeps extends TrialServices {
  config: Config;
  dictionaries: Dictionaries;
  rooms: Rooms;
  admission: Admission;
  rates: AddressRates;
  budgets: WorkBudgets;
  createPassword: CreatePassword;
  shareOrigin: (hostHeader: string | undefined) => string | null;
}

export type ApiRequest = Request<Record<string, string>>;
type Reply = Ack<{ body: object; status?: number }>;
type ReadShared<Fields extends object> = (archive: Archive, id: ShareId) => Promise<Ack<Fields>>;
type Handler = RequestHandler<Record<string, string>>;

/** A room's id stays on the server. */
export function roomReply(room: Ack<Created>, status = 200): Reply {
  return room.ok ? { ok: true, status, body: { code: room.code, watchCode: room.watchCode } } : room;
}

/** Null when there is none, or it is no token. */
export function tokenOf(request: ApiRequest): string | null {
  const token = request.get(TOKEN_HEADER) ?? '';
  return TOKEN_SHAPE.test(token) ? token : null;
}

/** What the routes have in common: where a request is from, its limits, and JSON in and out. */
export function createApi({ config, rooms, rates, budgets, createPassword, dictionaries }: RouteDeps) {
  const addressOf = (request: ApiRequest) => clientAddress(request, config.trustProxy);
  const json = express.json({
    limit: MAX_MESSAGE_BYTES,
    verify(request, _response, { length }) {
      if (!budgets.payForBytes(length, clientAddress(request, config.trustProxy)))
        throw Object.assign(new Error('Too many large bodies'), { status: 429 });
    },
  });

  const answer =
    (work: (request: ApiRequest) => Promise<Reply>): Handler =>
    async (request, response) => {
      const reply = await rooms.orFailure(() => work(request));
      if (!reply.ok) return refuse(response, reply);
      response
        .status(reply.status ?? 200)
        .set('Cache-Control', 'no-store')
        .json(reply.body);
    };

  const post = <Schema extends GenericSchema>(
    schema: Schema,
    work: (body: InferOutput<Schema>, request: ApiRequest) => Promise<Reply>,
  ): Handler[] => [
    json,
    answer(async (request) => {
      if (!isOwnOrigin(request, config)) return FOREIGN_ORIGIN;
      if (request.body === undefined) return failure('body-missing');
      const body = check(schema, request.body);
      return body.ok ? work(body.value, request) : body;
    }),
  ];

  /** Reads what the replay or challenge id in the path leads to. */
  async function readShared<Fields extends object>(
    request: ApiRequest,
    read: ReadShared<Fields>,
  ): Promise<Ack<Fields>> {
    const id = readShareId(request.params.id ?? '');
    if (!id) return LINK_EXPIRED;
    const found = await rooms.find({ shareCode: id.shareCode });
    if (!found.ok) return found.error.code === 'room-not-found' ? LINK_EXPIRED : found;
    return rooms.readArchive(found.roomId, addressOf(request), (archive) => read(archive, id));
  }

  return {
    addressOf,

    /** For what makes a room or a league, which may need the server's password. */
    creation: <Schema extends GenericSchema<unknown, { password?: string | null; settings: Settings }>>(
      schema: Schema,
      work: (body: InferOutput<Schema>) => Promise<Reply>,
    ) =>
      post(schema, async (body, request) => {
        const allowed = await createPassword.check(body.password, addressOf(request));
        if (!allowed.ok) return allowed;
        const wrong = settingsFailure(body.settings, { dictionaries });
        if (wrong) return wrong;
        return (await rates.mayCreateRoom(addressOf(request))) ? work(body) : failure('too-many-rooms');
      }),

    /** For what a player asks of a trial, a league or Play now. */
    action: <Schema extends GenericSchema>(
      schema: Schema,
      work: (body: InferOutput<Schema>, request: ApiRequest) => Promise<Reply>,
    ) =>
      post(schema, async (body, request) =>
        (await rates.mayAttempt(addressOf(request))) ? work(body, request) : failure('too-many-attempts'),
      ),

    /** For standings, and other things that pages ask for again and again. */
    table: (work: (request: ApiRequest) => Promise<Reply>) =>
      answer(async (request) =>
        (await rates.mayReadTable(addressOf(request))) ? work(request) : failure('too-many-links'),
      ),

    readShared,

    /** The same, for a route that has no other limit. */
    async shared<Fields extends object>(request: ApiRequest, read: ReadShared<Fields>): Promise<Ack<Fields>> {
      return (await rates.mayReadShared(addressOf(request)))
        ? readShared(request, read)
        : failure('too-many-links');
    },
  };
}
