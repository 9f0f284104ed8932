import type { ConnectionStatus } from '../../connection/room-connection.ts';

export const CONNECTION_NOTICES: Partial<Record<ConnectionStatus, string>> = {
  reconnecting: 'Reconnecting…',
  waiting: 'Waiting for the server…',
};
