import { asksForPassword, type Problem } from '../../../shared/protocol/errors.ts';
import type { ConnectionState } from '../../connection/room-connection.ts';
import { passesLock } from '../../model/leaving.ts';
import { problemLine } from '../problem-line.ts';
import { programName } from './links.ts';

// What to do next, when a command ends without a room.

const isLoopback = (baseUrl: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(baseUrl).hostname);

/** Why a room was not made, with the cure if there is one. */
export function refusedRoomLine(problem: Problem): string {
  const line = problemLine(problem);
  if (asksForPassword(problem)) return `${line} Give it in CREATE_PASSWORD, or with --create-password.`;
  // Release 0.1.0 gives no reasons, and the settings were checked here by today's rules.
  if (problem.code !== 'invalid' || problem.params) return line;
  return line.includes('settings.words')
    ? 'This server runs an older Wordrace, whose words have 4 to 8 letters from a to z, with no accents or clues. Change the list, or upgrade the server.'
    : `${line} This server runs an older Wordrace: leave that flag out, or upgrade the server.`;
}

/** Why a command in a room was refused, with the cure if that is a password. */
export function refusedCommandLine(problem: Problem): string {
  return problemLine(problem) + (asksForPassword(problem) ? ' Join with --create-password.' : '');
}

export function adviceToHost(baseUrl: string): string {
  const serve = `${programName()} serve`;
  const { port, protocol } = new URL(baseUrl);
  if (!isLoopback(baseUrl) || protocol !== 'http:' || port === '')
    return `Check the address, or start your own with "${serve}" in another terminal and leave out --server.`;
  const command = port === '3000' ? serve : `${serve} --port ${port}`;
  return `Start one with "${command}" in another terminal, or choose another with --server.`;
}

export function adviceToGuest({ baseUrl, isBareCode }: { baseUrl: string; isBareCode: boolean }): string {
  if (isBareCode) return 'A code does not say where its room is: give the whole link, or the right --server.';
  return isLoopback(baseUrl)
    ? 'That link works only on the computer that runs the server. Ask the host for another, and whether the server is running.'
    : 'Check the link and your network, and ask the host whether the server is running.';
}

export function adviceToLeaver({ room, seat }: ConnectionState, rejoinCommand: string): string {
  if (room && seat && passesLock(room, seat.playerId)) return `To come back: ${rejoinCommand}`;
  return room?.isLocked
    ? `The room is locked, so you can come back only if the host unlocks it: ${rejoinCommand}`
    : `To come back, unless the host locks the room: ${rejoinCommand}`;
}
