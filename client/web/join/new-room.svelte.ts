import { roomPath } from '../../../shared/protocol/codes.ts';
import type { Created } from '../../api/create-room.ts';
import { problemText } from '../../text/problems.ts';
import { navigate } from '../navigation/router.svelte.ts';
import { personToken } from '../storage/person.svelte.ts';
import { saveSeat } from '../storage/seats.ts';
import { withPassword } from '../password/with-password.svelte.ts';

interface AutoStart {
  /** Empty when the player has to be asked. */
  name: string;
  /** A league may have numbered or generated it. */
  isLeagueName?: boolean;
  knowsFirstWord?: boolean;
}

let pending: { code: string; autoStart: AutoStart | null } | null = null;

/** Given once, for a room that was made to be raced in straight away. */
export function takeAutoStart(code: string): AutoStart | null {
  const autoStart = pending?.code === code ? pending.autoStart : null;
  pending = null;
  return autoStart;
}

export function enterRoom(code: string, autoStart: AutoStart | null): void {
  pending = { code, autoStart };
  navigate(roomPath({ code }));
}

/** Makes a room and goes there. */
export class NewRoom {
  isBusy = $state(false);
  error = $state('');

  /** With `autoStart`, the player joins and the race starts. Resolves with the code. */
  async open(
    create: (token: string, password?: string) => Promise<Created>,
    autoStart: AutoStart | null = null,
    token = personToken(),
  ): Promise<string | null> {
    if (this.isBusy) return null;
    this.isBusy = true;
    this.error = '';
    const created = await withPassword((password) => create(token, password));
    this.isBusy = false;
    if (!created.ok) {
      this.error = problemText(created.error);
      return null;
    }
    const { code } = created;
    saveSeat(code, { token, name: null, isHost: true, knowsFirstWord: autoStart?.knowsFirstWord ?? false });
    enterRoom(code, autoStart);
    return code;
  }
}
