import type { ErrorCode } from './codes'

/** A refused call. Some codes add fields, such as the number of a bad move. */
export interface Failure<Code extends string = ErrorCode> {
  ok: false
  /** UPPER_SNAKE and stable: pages choose their words by it. */
  code: Code
  /** The cause in English, for developers. */
  message: string
  [detail: string]: unknown
}

/** What every cloud function answers. */
export type Reply<T> = { ok: true; data: T } | Failure

export function failure(code: ErrorCode, message: string): Failure {
  return { ok: false, code, message }
}

export function success<T>(data: T): Reply<T> {
  return { ok: true, data }
}
