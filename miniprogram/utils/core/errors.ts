import type { ErrorCode } from './codes'
import type { Failure } from './reply'

/** Why the rules say no. Pages put the code into words. */
export interface Refusal<Code extends string = string> {
  code: Code
}

/**
 * A refusal, thrown. The message is for developers and logs. In a cloud function it becomes the
 * reply, details included. A game's illegal moves have codes of their own, which it names as `Code`.
 */
export class RuleError<Code extends string = ErrorCode> extends Error implements Refusal<Code> {
  readonly code: Code
  readonly details: Readonly<Record<string, unknown>>

  constructor(code: NoInfer<Code>, message: string, details: Record<string, unknown> = {}) {
    super(message)
    this.name = 'RuleError'
    this.code = code
    this.details = details
  }

  toReply(): Failure<Code> {
    return { ...this.details, ok: false, code: this.code, message: this.message }
  }
}

/** `instanceof`, which alone would forget that the code is one of the table's. */
export function isRuleError(error: unknown): error is RuleError {
  return error instanceof RuleError
}
