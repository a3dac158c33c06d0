import { Hono, type Context } from 'hono'
import { nestsDeeperThan } from '../../../cloudfunctions/common/input'
import type { Fields } from '../database/types'
import { asRefusal, PlatformError } from '../errors'
import type { Runtime } from '../functions/runtime'
import { roundTrip } from '../latency'
import type { Limits } from '../limits'
import { readJson } from './body'
import type { ClientDoor } from './clientDoor'

/** On a function's reply: how many database requests the call made. */
export const REQUESTS_HEADER = 'x-database-requests'

/** Our own form. Not digits alone, which wx-server-sdk's `getWXContext` would turn into a number. */
const OPENID = /^(?!-?\d+$)[\w-]{1,64}$/

export function readOpenid(context: Context): string {
  const openid = context.req.header('x-openid') ?? ''
  if (OPENID.test(openid)) return openid
  throw new PlatformError(
    'UNAUTHENTICATED',
    'x-openid must name the caller in 1 to 64 letters, digits, _ or -, and not be a number',
  )
}

export async function readCall(
  context: Context,
  limits: Limits,
): Promise<{ openid: string; body: Fields }> {
  const openid = readOpenid(context)
  const body = await readJson(context, limits.bodyBytes)
  if (nestsDeeperThan(body, limits.bodyDepth)) {
    throw new PlatformError('TOO_DEEP', `The body nests more than ${limits.bodyDepth} levels deep`)
  }
  return { openid, body }
}

/** What a mini-program reaches through `wx.cloud`. */
export function createRoutes(runtime: Runtime, door: ClientDoor, limits: Limits): Hono {
  return new Hono()
    .post('/cloud/:name', async (context) => {
      const { openid, body } = await readCall(context, limits)
      const { json, databaseRequests } = await runtime.call(context.req.param('name'), body, openid)
      return context.body(json, 200, {
        'content-type': 'application/json',
        [REQUESTS_HEADER]: String(databaseRequests),
      })
    })
    .post('/database/:collection', async (context) => {
      const { openid, body } = await readCall(context, limits)
      const serve = (): Promise<unknown> => door(context.req.param('collection'), body, openid)
      const data = await roundTrip(limits.databaseLatencyMs, serve).catch((error) => {
        throw asRefusal(error, 'DATABASE_REQUEST_FAILED')
      })
      return context.json({ ok: true, data })
    })
}
