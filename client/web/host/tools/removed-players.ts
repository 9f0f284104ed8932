import type { StoredShapes } from '../../storage/shapes.ts';
import { list, load, save } from '../../storage/storage.ts';

// A room's view does not list the players who were removed, so the host's browser remembers them.

/** Over all rooms. */
const MAX_REMEMBERED = 100;

export type RemovedPlayer = StoredShapes['removed']['players'][number];

function isRemovedPlayer(value: unknown): value is RemovedPlayer {
  const { watchCode, id, name } = (value ?? {}) as Record<string, unknown>;
  return [watchCode, id, name].every((field) => typeof field === 'string');
}

const remembered = () => list(load('removed').players).filter(isRemovedPlayer);

const allBut = ({ watchCode, id }: RemovedPlayer) =>
  remembered().filter((other) => other.watchCode !== watchCode || other.id !== id);

/** Latest first. */
export function removedFrom(watchCode: string): RemovedPlayer[] {
  return remembered().filter((player) => player.watchCode === watchCode);
}

export function rememberRemoved(player: RemovedPlayer): void {
  save('removed', { players: [player, ...allBut(player)].slice(0, MAX_REMEMBERED) });
}

export function forgetRemoved(player: RemovedPlayer): void {
  save('removed', { players: allBut(player) });
}
