import { basePathOf } from '../../../shared/protocol/base-path.ts';
import { roomPath, readRoomCode, WATCH_CODE_LENGTH, type RoomCode } from '../../../shared/protocol/codes.ts';
import { tokenInLink } from '../../../shared/protocol/seat-link.ts';
import { CommandError } from '../command-error.ts';
import { printable } from '../printable.ts';
import type { SeatKey } from '../seats.ts';

/** A server's address, given with or without "http://". At the root it is the origin, which names the token files. */
export function readBaseUrl(address: string): string {
  const text = address.trim();
  const whole = text.includes('://') ? text : `http://${text}`;
  if (!/^https?:/i.test(whole) || !URL.canParse(whole)) {
    throw new CommandError(`"${printable(address)}" is not a web address, like http://localhost:3000.`);
  }
  return new URL(whole).origin + basePathOf(whole);
}

export interface Link<Code = RoomCode> {
  baseUrl: string;
  roomCode: Code;
  /** No server was named, so `baseUrl` is that of `--server`. */
  isBareCode: boolean;
  /** The token of a private link. */
  token: string | null;
}

/** The last address in a chat message, or else the text without any bracket or quote before it. */
export function linkIn(text: string): string {
  return /https?:\/\/(?!.*https?:\/\/)\S+/i.exec(text)?.[0] ?? text.replace(/^[^\p{L}\p{N}/[]+/u, '');
}

/** The token of a private link, or null for any other. One that was cut short must not join as someone new. */
export function readToken(text: string): string | null {
  const token = tokenInLink(text);
  if (token === null && text.includes('#seat='))
    throw new CommandError('That private link is not whole. Copy it again, to its very end.');
  return token;
}

/** A whole link, or a bare code on `server`. Either may come with the brackets or full stop of a chat message. */
export function readLink(text: string, server: string): Link {
  // An error repeats the link, and must not repeat its token.
  const [visible = ''] = text.split('#seat=');
  const link = linkIn(visible);
  const roomCode = readRoomCode(link);
  if (!roomCode)
    throw new CommandError(
      `"${printable(visible)}" is not a room link, like http://localhost:3000/r/BCD347.`,
    );
  const token = readToken(text);
  const isBareCode = !/^[^/\s]+.*\//.test(link);
  const baseUrl = readBaseUrl(isBareCode ? server : link.replace(/^(.*[^/])\/[rw]\/[a-z\d].*$/is, '$1'));
  return { baseUrl, roomCode, isBareCode, token };
}

/** Null for anything but a caster's link. */
export function readCastLink(text: string): Link<{ castCode: string }> | null {
  // Nothing but punctuation or a query may follow, because the server's own path may hold /cast/.
  const [, address, castCode] = /^(.*[^/])\/cast\/([a-z\d]+)\W*(?:\?.*)?$/is.exec(linkIn(text)) ?? [];
  if (!address || !castCode || castCode.length <= WATCH_CODE_LENGTH) return null;
  return { baseUrl: readBaseUrl(address), roomCode: { castCode }, isBareCode: false, token: null };
}

export function programName(): string {
  // Under npx the command is not on the PATH. `--no` keeps npx from fetching a package of that name.
  return process.env.npm_command === 'exec' ? 'npx --no -- wordrace' : 'wordrace';
}

export function joinCommand({ baseUrl, code, name }: SeatKey): string {
  return joinLinkCommand(baseUrl + roomPath({ code }), name);
}

export function joinLinkCommand(link: string, name: string): string {
  return printable(`${programName()} join ${link}${name && ` --name ${shellWord(name)}`}`);
}

function shellWord(text: string): string {
  return /^\w+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
