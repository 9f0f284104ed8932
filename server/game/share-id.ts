/**
 * What a replay or challenge link holds. The share code finds the room, and opens nothing without the key of one
 * round or match, so neither link leads to the other, to another round or into the room.
 */
export interface ShareId {
  shareCode: string;
  round: number;
  key: string;
}

export function writeShareId({ shareCode, round, key }: ShareId): string {
  return `${shareCode}-${round}-${key}`;
}

export function readShareId(text: string): ShareId | null {
  const [, shareCode, round, key] = /^(\w{1,20})-(\d{1,9})-(\w{1,20})$/.exec(text.toUpperCase()) ?? [];
  return shareCode && key ? { shareCode, round: Number(round), key } : null;
}
