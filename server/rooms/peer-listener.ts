import type { PeerListener } from '../store/peers.ts';
import type { RoomPresence } from '../presence/room-presence.ts';
import type { FanOut } from './broadcast/fan-out.ts';
import type { RoomLog } from './room-log.ts';

interface Deps {
  log: RoomLog;
  presence: RoomPresence;
  fanOut: FanOut;
  /** Has the runner look at the room again. */
  wake: () => void;
}

/** Turns news from other nodes into work for one room. A heartbeat with no news wakes nothing. */
export function peerListener({ log, presence, fanOut, wake }: Deps): PeerListener {
  return {
    headcount: () => presence.headcount,
    version: () => log.version,
    onEntry(entry) {
      log.noteEntry(entry);
      wake();
    },
    onHeadcounts(headcounts, isComplete) {
      if (presence.updateNodes(headcounts, isComplete)) wake();
    },
    onHeartbeat(version) {
      fanOut.setOutage(version === null);
      // Nobody can reconnect during an outage, so nobody is timed out for it.
      if (version === null) return presence.restartGraces();
      log.noteVersion(version);
      if (log.hasNews) wake();
    },
    onReactions: (counts) => fanOut.reactions.add(counts),
    onReconnect() {
      log.markStale();
      wake();
    },
  };
}
