import type { RoomPreview } from '../../shared/protocol/views.ts';
import { request } from './request.ts';

/** `shareOrigin` is where friends reach the server, when that is not `baseUrl`. */
export type RoomLookUp = RoomPreview & { shareOrigin?: string | null };

export function lookUpRoom(baseUrl: string, code: string) {
  return request<RoomLookUp>(`${baseUrl}/api/rooms/${encodeURIComponent(code)}`);
}
