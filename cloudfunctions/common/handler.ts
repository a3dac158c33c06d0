import * as v from 'valibot'
import type { OutputOf } from '../../miniprogram/utils/api/index'
import { isRuleError, RuleError } from '../../miniprogram/utils/core/errors'
import { GAME_IDS } from '../../miniprogram/utils/core/game'
import type { Reply } from '../../miniprogram/utils/core/reply'
import { isTimer, openidOf, type CallContext } from './context'
import { checkLimits, Id, parseInput } from './input'
import { asLoggedCall, logFailure } from './log'
import { callLimiter } from './rate'
import { checkVersions, SentVersions } from './versions'

/** Who is calling and when, by the platform's word and never the client's. */
export interface Caller {
  openid: string
  now: number
  /** The client's own name for this call, the same on each retry of it. */
  callId?: string
}

export type Action<Data = unknown> = (input: unknown, caller: Caller) => Promise<Data>

/** The actions of a function, each giving what its part of `utils/api` promises. */
export type Actions<Api> = { [Name in keyof Api]: Action<OutputOf<Api[Name]>> }

/** What a cloud function exports. It never throws. */
export type Main = (event: unknown, context?: CallContext) => Promise<Reply<unknown>>

export interface ServeOptions {
  /** Whether a client needs the same card-game rules too, and not only the same API. */
  runsGames?: boolean
}

const Envelope = v.object({ action: v.string(), versions: SentVersions, callId: v.optional(Id) })

/** The envelope, and what WeChat adds to an event. */
const NOT_INPUT = [...Object.keys(Envelope.entries), 'userInfo', 'tcbContext']

/** An action that runs only on input that passes its schema. */
export function action<Schema extends v.GenericSchema, Data>(
  schema: Schema,
  run: (input: v.InferOutput<Schema>, caller: Caller) => Data | Promise<Data>,
): Action<Data> {
  return async (input, caller) => run(parseInput(schema, input), caller)
}

/** For events of the form `{ action, ...input }`. */
export function serve(
  actions: Readonly<Record<string, Action>>,
  { runsGames = false }: ServeOptions = {},
): Main {
  const spendCall = callLimiter()
  const relevantVersions = ['api' as const, ...(runsGames ? GAME_IDS : [])]
  const Known = v.object({ action: v.picklist(Object.keys(actions)) })

  return (event, context = {}) => {
    const name = v.is(Known, event) ? event.action : null
    return replyTo(context, name, async () => {
      const caller = identify(context)
      spendCall(caller.openid, caller.now)
      checkLimits(event)
      const { versions, callId } = parseInput(Envelope, event)
      checkVersions(versions, relevantVersions)
      if (name === null) {
        const known = Object.keys(actions).join(', ')
        throw new RuleError('UNKNOWN_ACTION', `The action must be one of: ${known}`)
      }
      const input = Object.entries(event as object).filter(([key]) => !NOT_INPUT.includes(key))
      return actions[name](Object.fromEntries(input), { ...caller, callId })
    })
  }
}

/** For a function that only its timer may run, whatever an event claims to be. */
export function serveTimer(tick: (now: number) => Promise<unknown>): Main {
  return (_event, context = {}) =>
    replyTo(context, 'timer', () => {
      if (isTimer(context)) return tick(Date.now())
      throw new RuleError('TIMER_ONLY', 'Only its timer may run this function')
    })
}

function replyTo(
  context: CallContext,
  actionName: string | null,
  work: () => Promise<unknown>,
): Promise<Reply<unknown>> {
  return asLoggedCall(context, actionName, async (): Promise<Reply<unknown>> => {
    try {
      return { ok: true, data: (await work()) ?? null }
    } catch (error) {
      logFailure(error)
      if (isRuleError(error)) return error.toReply()
      return { ok: false, code: 'INTERNAL', message: 'The function failed unexpectedly' }
    }
  })
}

function identify(context: CallContext): Caller {
  const openid = openidOf(context)
  if (openid === undefined) {
    throw new RuleError('UNAUTHENTICATED', 'The call carries no WeChat identity')
  }
  return { openid, now: Date.now() }
}
