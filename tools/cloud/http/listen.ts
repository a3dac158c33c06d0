import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { Hono, type Context } from 'hono'
import { asRefusal, statusOf, PlatformError } from '../errors'
import { sameOrigin } from './sameOrigin'

export const LOOPBACK = '127.0.0.1'

export interface Listener {
  port: number
  url: string
  /** Starts answering, with every route closed to other origins. Earlier requests wait for this. */
  serve(...routes: Hono[]): void
  close(this: void): Promise<void>
}

/** Takes a loopback port, or any free one for 0. */
export async function listen(wantedPort: number): Promise<Listener> {
  let open: (app: Hono) => void
  const app = new Promise<Hono>((resolve) => (open = resolve))
  const answer = getRequestListener(async (request, env) => (await app).fetch(request, env))
  const server = createServer((request, response) => void answer(request, response))

  try {
    await once(server.listen(wantedPort, LOOPBACK), 'listening')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error
    throw new Error(`Port ${wantedPort} is in use. Set PORT to another, or to 0 for any free one.`)
  }

  const { port } = server.address() as AddressInfo
  return {
    port,
    url: `http://${LOOPBACK}:${port}`,
    serve: (...routes) => open(combine(routes)),
    async close() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}

function combine(routes: Hono[]): Hono {
  const app = new Hono().use(sameOrigin)
  for (const group of routes) app.route('/', group)
  app.notFound((context) => {
    const { method, path } = context.req
    return refuse(context, new PlatformError('NOT_FOUND', `Nothing answers ${method} ${path}`))
  })
  return app.onError((error, context) => refuse(context, asRefusal(error, 'INTERNAL')))
}

function refuse(context: Context, refusal: PlatformError): Response {
  return context.json(refusal.toReply(), statusOf(refusal))
}
