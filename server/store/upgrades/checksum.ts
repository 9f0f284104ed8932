import { crc32 } from 'node:zlib';

// Most flipped bits leave good JSON: another answer, or a field that looks like a later release's. Neither store would
// notice, so each text starts with a checksum of the rest. Later formats must keep it as it is.

/** How a text with no checksum starts, as all of format 1 does. No single flipped bit turns one start into the other. */
const UNCHECKED_START = '{"format":';

/** By halves, since V8 is slow to write a number of over 31 bits. */
const hex = (sum: number) => hexOfHalf(sum >>> 16) + hexOfHalf(sum & 0xffff);
const hexOfHalf = (half: number) => half.toString(16).padStart(4, '0');

const startFor = (rest: string) => `{"crc":"${hex(crc32(rest))}",`;
const START_LENGTH = startFor('').length;

/** `json` is an object with at least one field, and so is the result. */
export function addChecksum(json: string): string {
  const rest = json.slice(1);
  return startFor(rest) + rest;
}

/** The JSON that was given to `addChecksum`, or null if it has changed since. */
export function removeChecksum(data: string): string | null {
  if (data.startsWith(UNCHECKED_START)) return data;
  const rest = data.slice(START_LENGTH);
  return data.startsWith(startFor(rest)) ? `{${rest}` : null;
}
