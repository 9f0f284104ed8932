import type { PlayerView, RoomView } from '../../../../shared/protocol/views.ts';
import type { KnownLetters } from '../../../connection/letters.ts';
import type { Size } from '../screen.ts';

/** What the middle of the screen is drawn from, in any phase. */
export interface ViewContext {
  room: RoomView;
  me: PlayerView | undefined;
  size: Size;
  page: number;
  letters: KnownLetters | null;
}
