import type { Response } from 'express';
import type { ErrorCode } from '../../shared/protocol/error-messages.ts';
import type { Failure } from '../../shared/protocol/errors.ts';
import { WINDOW_SECONDS } from '../limits/address-rates.ts';

const STATUS: Partial<Record<ErrorCode, number>> = {
  forbidden: 403,
  removed: 403,
  'not-found': 404,
  'room-not-found': 404,
  'rate-limited': 429,
  'room-damaged': 500,
  unavailable: 503,
};

export const statusOf = ({ error }: Failure) => STATUS[error.code] ?? 400;

export function refuse(response: Response, refusal: Failure, status = statusOf(refusal)): void {
  if (status === 429) response.set('Retry-After', String(WINDOW_SECONDS));
  response.status(status).json(refusal);
}
