import type { Context, Next } from 'hono'
import { PlatformError } from '../errors'

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i

/** Keeps other web pages out. Programs that are not browsers send no Origin, and pass. */
export async function sameOrigin({ req }: Context, next: Next): Promise<void> {
  // After DNS rebinding, a foreign page's Origin agrees with its Host, but that Host is not ours.
  const host = req.header('host') ?? ''
  if (!LOOPBACK_HOST.test(host)) {
    throw new PlatformError('FOREIGN_ORIGIN', 'The Host must be 127.0.0.1 or localhost')
  }

  // A script, image or frame is fetched with no Origin. Only following a link here is harmless.
  const origin = req.header('origin')
  const isEmbedded =
    ['cross-site', 'same-site'].includes(req.header('sec-fetch-site') ?? '') &&
    req.header('sec-fetch-dest') !== 'document'
  if (isEmbedded || (origin !== undefined && origin !== `http://${host}`)) {
    throw new PlatformError('FOREIGN_ORIGIN', 'Requests from other web origins are refused')
  }
  await next()
}
