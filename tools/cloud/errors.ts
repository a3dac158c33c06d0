// These statuses and codes are the local cloud's own. A phone gets an `errCode` instead.

import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { RuleError } from '../../miniprogram/utils/core/errors'

/** A refusal by the platform, whose codes are not the app's. */
export class PlatformError extends RuleError<Uppercase<string>> {}

/** The HTTP status of each refusal that is not a plain 400. */
const STATUSES: Record<string, ContentfulStatusCode | undefined> = {
  UNAUTHENTICATED: 401,
  FOREIGN_ORIGIN: 403,
  PERMISSION_DENIED: 403,
  DATABASE_PERMISSION_DENIED: 403,
  NOT_FOUND: 404,
  UNKNOWN_FUNCTION: 404,
  DATABASE_COLLECTION_NOT_EXIST: 404,
  TOO_LARGE: 413,
  BUSY: 429,
  INTERNAL: 500,
  CRASHED: 502,
  EXCEED_MAX_RESPONSE_SIZE: 502,
  STOPPED: 503,
  TIMEOUT: 504,
}

export function statusOf(refusal: PlatformError): ContentfulStatusCode {
  return STATUSES[refusal.code] ?? 400
}

/** A refusal as it is; any other error under `code`. */
export function asRefusal(error: unknown, code: Uppercase<string>): PlatformError {
  return error instanceof RuleError ? error : new PlatformError(code, (error as Error).message)
}
