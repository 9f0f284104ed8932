import { failure } from '../../../shared/protocol/errors.ts';
import type { Payload } from '../../../shared/protocol/schemas.ts';
import { accept, refuse, type Decision } from '../commands.ts';
import type { Context } from '../context.ts';
import { placeOfReturner } from '../round/ranking.ts';
import { freeSeat } from '../seats/capacity.ts';
import { keepTypedName, nameFor } from '../seats/naming.ts';
import { botLevel, findSeat, liveRound, type Room } from '../state.ts';

export function remove(room: Room, { playerId }: Payload<'remove'>): Decision {
  if (playerId === room.host.id) return refuse(failure('host-not-removable'));
  const seat = findSeat(room, playerId);
  if (!seat) return accept([]);
  const removed = { type: 'removed', playerId, tokenHash: seat.tokenHash } as const;
  if (!seat.bot) return accept([removed]);

  const bots = room.seats.flatMap((other) => (other === seat ? [] : (botLevel(other) ?? [])));
  return accept([removed, { type: 'configured', settings: { bots } }]);
}

/** Undoes `remove`: the seat is back with its points, and with its rows if their round is still in play. */
export function readmit(room: Room, { playerId }: Payload<'readmit'>, context: Context): Decision {
  const removed = room.removed.find(({ id }) => id === playerId);
  if (!removed) return accept([]);
  if (removed.tokenHash === '') return refuse(failure('not-a-person'));
  const { seat, racer } = removed;
  const freeing = seat ? freeSeat(room, context) : accept([]);
  if (!freeing.reply.ok) return freeing;

  const round = liveRound(room);
  const place = round && racer?.status === 'solved' ? placeOfReturner(round, racer) : null;
  const name = seat ? nameFor(seat.name, room, room.seats, context) : '';
  return accept([
    ...freeing.events,
    { type: 'readmitted', playerId, name, at: context.now, place },
    ...keepTypedName(room, playerId, seat?.name ?? ''),
  ]);
}

export function handOver(room: Room, { playerId }: Payload<'hand-over'>): Decision {
  if (playerId === room.host.id) return accept([]);
  const seat = findSeat(room, playerId);
  if (!seat || seat.left || seat.bot) return refuse(failure('cannot-be-host'));
  return accept([{ type: 'host-changed', host: { id: seat.id, tokenHash: seat.tokenHash } }]);
}
