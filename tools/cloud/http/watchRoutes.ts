import { Hono, type Context } from 'hono'
import { stream } from 'hono/streaming'
import * as v from 'valibot'
import { parseInput } from '../../../cloudfunctions/common/input'
import { PlatformError } from '../errors'
import type { Limits } from '../limits'
import type { Watcher, Watches } from '../watch/index'
import type { Snapshot } from '../watch/snapshots'
import { AnyFields } from './clientDoor'
import { readCall, readOpenid } from './routes'

/** A line of the stream, after the first, which is `{ line }`. */
export type WatchMessage = { watch: number } & (
  { snapshot: Snapshot } | { error: { errCode: number; errMsg: string } }
)

interface Line {
  openid: string
  watchers: Map<number, Watcher>
  send: (message: WatchMessage) => void
}

const Request = v.variant('action', [
  v.object({
    action: v.literal('open'),
    watch: v.number(),
    collection: v.string(),
    where: AnyFields,
  }),
  v.object({ action: v.literal('close'), watch: v.number() }),
])

/**
 * `POST /watch` opens a line: a stream of JSON lines that carries all of a phone's watches, as a
 * browser has only six connections to an origin. `POST /watch/<line>` opens or closes one on it.
 */
export function createWatchRoutes(watches: Watches, limits: Limits): Hono {
  const lines = new Map<string, Line>()

  function openLine(context: Context): Response {
    const openid = readOpenid(context)
    context.header('content-type', 'application/x-ndjson')
    return stream(context, async (output) => {
      const line = crypto.randomUUID()
      const watchers = new Map<number, Watcher>()
      const send = (message: object): void => void output.writeln(JSON.stringify(message))
      lines.set(line, { openid, watchers, send })
      send({ line })
      await new Promise<void>((resolve) => output.onAbort(resolve))
      lines.delete(line)
      for (const watcher of watchers.values()) watcher.close()
    })
  }

  return new Hono().post('/watch', openLine).post('/watch/:line', async (context) => {
    const { openid, body } = await readCall(context, limits)
    const request = parseInput(Request, body)
    const line = lines.get(context.req.param('line'))
    if (line?.openid !== openid) throw new PlatformError('NOT_FOUND', 'You have no such line open')
    const { watch } = request
    line.watchers.get(watch)?.close()
    line.watchers.delete(watch)
    if (request.action === 'open') {
      const watcher = watches.watch(request.collection, request.where, openid, {
        onChange: (snapshot) => line.send({ watch, snapshot }),
        onError: ({ errCode, errMsg }) => line.send({ watch, error: { errCode, errMsg } }),
      })
      line.watchers.set(watch, watcher)
    }
    return context.json({ ok: true, data: null })
  })
}
