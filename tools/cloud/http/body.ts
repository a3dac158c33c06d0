import type { Context } from 'hono'
import { PlatformError } from '../errors'
import { isFields, type Fields } from '../database/types'

const UTF8 = new TextDecoder('utf-8', { fatal: true })

/** The request's body as a JSON object. */
export async function readJson(context: Context, maxBytes: number): Promise<Fields> {
  const bytes = await readBytes(context.req.raw, maxBytes)
  let body: unknown
  try {
    body = JSON.parse(UTF8.decode(bytes))
  } catch (error) {
    throw new PlatformError('BAD_JSON', `The body is not JSON: ${(error as Error).message}`)
  }
  if (!isFields(body)) throw new PlatformError('BAD_JSON', 'The body must be a JSON object')
  return body
}

/** The excess is read and dropped: a client that is cut off while sending never sees the refusal. */
export async function readBytes(request: Request, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  function write(chunk: Uint8Array): void {
    size += chunk.length
    if (size <= maxBytes) chunks.push(chunk)
  }
  await request.body?.pipeTo(new WritableStream({ write }))
  if (size > maxBytes)
    throw new PlatformError('TOO_LARGE', `The body is larger than ${maxBytes} bytes`)
  return Buffer.concat(chunks)
}
