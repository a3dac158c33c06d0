// One line of JSON for each failure. Messages stay out, since any may quote an id or typed text.

import { AsyncLocalStorage } from 'node:async_hooks'
import { isRuleError } from '../../miniprogram/utils/core/errors'
import type { CallContext } from './context'

interface LoggedCall {
  context: CallContext
  action: string | null
  startedAt: number
}

/** A library's or WeChat's code, such as ETIMEDOUT or 43101. */
const ERROR_CODE = /^(-?\d{1,8}|[A-Z][A-Z_]{1,63})$/
const FRAME = /(?<=^ +at ).+:\d+:\d+\)?$/gm

const calls = new AsyncLocalStorage<LoggedCall>()

/** Runs a call, whose failures are logged as its own. `action` must never be the caller's text. */
export function asLoggedCall<Result>(
  context: CallContext,
  action: string | null,
  work: () => Result,
): Result {
  return calls.run({ context, action, startedAt: performance.now() }, work)
}

function causeOf(thrown: unknown): object {
  const { name, message, stack, code, errCode } = Object(thrown) as Record<string, unknown>
  const trace = typeof stack === 'string' ? stack.replace(String(message), '') : ''
  return {
    error: thrown instanceof Error ? name : typeof thrown,
    errorCode: [errCode, code].map(String).find((each) => ERROR_CODE.test(each)),
    frames: trace.match(FRAME) ?? undefined,
  }
}

function write(level: 'warn' | 'error', code: string, more?: object): void {
  const call = calls.getStore()
  console[level](
    JSON.stringify({
      level,
      function: call?.context.function_name ?? null,
      action: call?.action ?? null,
      code,
      requestId: call?.context.request_id ?? null,
      ms: call ? Math.round(performance.now() - call.startedAt) : null,
      ...more,
    }),
  )
}

/** `during` names the step, for a failure that the call survives. */
export function logFailure(thrown: unknown, during?: string): void {
  if (isRuleError(thrown)) write('warn', thrown.code, { during })
  else write('error', 'INTERNAL', { during, ...causeOf(thrown) })
}

/** A `catch` handler for one of WeChat's open APIs, without whose answer the call can go on. */
export function openApiFailed(api: string): (thrown: unknown) => null {
  return (thrown) => {
    write('warn', 'OPEN_API_FAILED', { during: api, ...causeOf(thrown) })
    return null
  }
}
