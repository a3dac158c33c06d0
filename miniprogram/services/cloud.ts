import type { CloudApi, InputOf, OutputOf } from '../utils/api/index'
import { isErrorCode, kindOf, stopsOthers, type ErrorKind } from '../utils/core/codes'
import { isObject } from '../utils/core/json'
import { failure, type Reply } from '../utils/core/reply'
import { VERSIONS } from '../utils/core/versions'
import { ENV_ID } from './environment'
import { heldCalls, hold, release, type Call } from './heldCalls'
import { within } from './within'

/**
 * Every write is safe to repeat, so a call that got no answer is simply made again. A busy cloud is there
 * and is serving someone, so it is worth more patience.
 */
const RETRY_AFTER_MS: Partial<Record<ErrorKind, readonly number[]>> = {
  unanswered: [300, 1200],
  busy: [300, 600, 1200, 2000, 2000, 2000],
}

/** A call that has taken this long counts as unanswered. An operator may give a file a minute to be read. */
function patienceFor({ action }: Call): number {
  return action === 'read' ? 65_000 : 15_000
}

let started = false
let callsMade = 0
let isOutdated = false
let outdatedListener: (() => void) | undefined
let catchingUp: Promise<void> | null = null

export function startCloud(): void {
  if (!started) wx.cloud.init({ env: ENV_ID || undefined })
  started = true
}

/** `listener` hears of each call that the cloud refuses because this release is too old. */
export function onOutdated(listener: () => void): void {
  outdatedListener = listener
}

async function send({ name, action, input, callId }: Call): Promise<Reply<unknown>> {
  const data = { action, versions: VERSIONS, callId, ...input }
  try {
    startCloud()
    const { result } = await wx.cloud.callFunction({ name, data })
    if (isObject(result) && (result.ok === true || isErrorCode(result.code)))
      return result as Reply<unknown>
    return failure('INTERNAL', 'The function gave no reply that this release knows')
  } catch (error) {
    const { errMsg } = error as Partial<WechatMiniprogram.GeneralCallbackResult>
    return failure('UNREACHABLE', errMsg ?? 'The cloud did not answer')
  }
}

async function callOnce(call: Call): Promise<Reply<unknown>> {
  const reply =
    (await within(patienceFor(call), send(call))) ??
    failure('UNREACHABLE', 'The cloud did not answer in time')
  if (!reply.ok && reply.code === 'CLIENT_OUTDATED') {
    isOutdated = true
    hold(call)
    outdatedListener?.()
  }
  return reply
}

async function sendEachHeldCall(): Promise<void> {
  for (const call of heldCalls()) {
    const reply = await callOnce(call)
    // A deleted account's calls must not wait for the next one.
    if (!reply.ok && stopsOthers(reply.code) && reply.code !== 'NO_CONSENT') return
    release(call)
  }
}

/** Sends what an update or the network has held up. The cloud refuses whatever has been overtaken. */
export function sendHeldCalls(): Promise<void> | null {
  if (!isOutdated && heldCalls().length > 0)
    catchingUp = catchingUp ?? sendEachHeldCall().finally(() => (catchingUp = null))
  return catchingUp
}

function isOnline(): Promise<boolean> {
  return wx.getNetworkType().then(
    ({ networkType }) => networkType !== 'none',
    () => true,
  )
}

/** Never rejects: a call that gets no answer comes back as the failure `UNREACHABLE`. */
export async function callCloud<Name extends keyof CloudApi, Action extends keyof CloudApi[Name]>(
  name: Name,
  action: Action,
  input: InputOf<CloudApi[Name][Action]>,
): Promise<Reply<OutputOf<CloudApi[Name][Action]>>> {
  const earlier = sendHeldCalls()
  if (earlier) await earlier
  const call = { name, action, input, callId: `${Date.now()}-${callsMade++}` } as Call
  const deadline = Date.now() + patienceFor(call)
  let reply = await callOnce(call)
  const retries: Partial<Record<ErrorKind, number>> = {}
  while (!reply.ok && Date.now() < deadline) {
    const kind = kindOf(reply.code)
    const made = retries[kind] ?? 0
    const ms = RETRY_AFTER_MS[kind]?.[made]
    if (ms === undefined || !(await isOnline())) break
    retries[kind] = made + 1
    // Calls that collided must not come back together.
    const spread = kind === 'busy' ? 0.5 + Math.random() : 1
    await new Promise((resolve) => setTimeout(resolve, ms * spread))
    reply = await callOnce(call)
  }
  return reply as Reply<OutputOf<CloudApi[Name][Action]>>
}

/** Names one attempt to create something, so that its retries create nothing more. */
export function newRequest(): string {
  return `${Date.now()}-${Math.random()}`
}
