import { randomUUID } from 'node:crypto'
import { Hono } from 'hono'
import type { Clock } from '../clock'
import type { Database } from '../database/types'
import { asRefusal, PlatformError } from '../errors'
import { readJson } from '../http/body'
import { listen } from '../http/listen'
import type { Limits } from '../limits'
import { answerStorage, createSignedRoutes, isStorageRequest } from '../storage/gateway'
import type { Storage } from '../storage/index'
import type { WeChat } from '../wechat/index'
import { readForm } from './form'
import { Session, type Call } from './session'
import { readRequest } from './wire'

export interface Gateway {
  port: number
  /** Runs `use` with a session whose credential is good until it settles. */
  withSession<Result>(call: Call, use: (session: Session) => Promise<Result>): Promise<Result>
  close(): Promise<void>
}

/** The server that the SDKs take for CloudBase's. It has a port of its own, for workers alone. */
export async function startGateway(
  database: Database,
  storage: Storage,
  wechat: WeChat,
  clock: Clock,
  limits: Limits,
): Promise<Gateway> {
  const sessions = new Map<string, Session>()

  const routes = new Hono().post('/admin', async (context) => {
    const secretId = context.req.header('authorization')?.match(/Credential=([^/]+)/)?.[1]
    const session = sessions.get(secretId ?? '')
    if (!session)
      throw new PlatformError('UNAUTHENTICATED', 'The gateway serves running functions only')

    // Only open APIs come as forms.
    if (context.req.header('content-type')?.startsWith('multipart/form-data')) {
      const { apiName, requestData } = readForm(Buffer.from(await context.req.arrayBuffer()))
      const answer = wechat.answer(apiName.toString(), requestData, session.call)
      return context.body(new Uint8Array(answer))
    }

    // The SDK reads a failure from the `code` of a 200.
    const requestId = randomUUID()
    try {
      const body = await readJson(context, limits.databaseRequestBytes)
      const answer = isStorageRequest(body)
        ? answerStorage(body, storage, new URL(context.req.url).origin)
        : await session.answer(readRequest(body, clock.now()))
      return context.json({ requestId, ...answer })
    } catch (error) {
      const { code, message } = asRefusal(error, 'DATABASE_REQUEST_FAILED')
      return context.json({ requestId, code, message })
    }
  })

  const listener = await listen(0)
  listener.serve(routes, createSignedRoutes(storage, limits))

  return {
    port: listener.port,
    close: listener.close,
    async withSession(call, use) {
      const session = new Session(call, database, limits)
      sessions.set(session.secretId, session)
      try {
        return await use(session)
      } finally {
        sessions.delete(session.secretId)
        await session.close()
      }
    },
  }
}
