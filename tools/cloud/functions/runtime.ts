import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { runInThisContext } from 'node:vm'
import { build } from 'esbuild'
import type { FunctionAccess } from '../../../cloudfunctions/common/functions'
import { PlatformError } from '../errors'
import type { Clock } from '../clock'
import type { Gateway } from '../gateway/server'
import type { Call } from '../gateway/session'
import type { Faults } from '../gateway/trace'
import { LOOPBACK } from '../http/listen'
import type { Limits } from '../limits'
import type { WeChat } from '../wechat/index'
import { readConfig, type FunctionConfig } from './config'
import { callContext, type Origin } from './context'
import { APP_ID } from './environment'
import { Instance, type Returned } from './instance'
import { Pool } from './pool'

export interface RuntimeOptions {
  bundles: string
  access: FunctionAccess
  variables: Record<string, string>
  gateway: Gateway
  wechat: WeChat
  clock: Clock
  limits: Limits
  log: (line: string) => void
}

export interface CallResult extends Returned {
  databaseRequests: number
}

export interface Runtime {
  /** Calls a function as a mini-program would. Rejects with a `PlatformError` if it does not return. */
  call(name: string, event: object, openid: string, faults?: Faults): Promise<CallResult>
  /** Calls a function from outside WeChat, as the cloud console does: no access rule, no player. */
  callFromConsole(name: string, event: object, faults?: Faults): Promise<CallResult>
  /** Fires a function's timer trigger now, due or not. */
  tick(name: string, faults?: Faults): Promise<CallResult>
  /** Each function's `config.json`. */
  configs(): ReadonlyMap<string, FunctionConfig>
  /** Switches to the bundles that are now on disk. */
  reload(): void
  /** Every connection that the guard has refused. */
  blockedConnections: string[]
  close(): Promise<void>
}

/** Runs built functions in worker threads, each call with its own session at the gateway. */
export async function startRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { bundles, access, gateway, wechat, clock, limits } = options
  const script = await compileWorker()
  const blockedConnections: string[] = []
  let configs = functionsIn(bundles)

  // Functions run in UTC: 开发/云服务/云开发/开发指引/核心能力/云函数/注意事项.md
  // Threads share the process's time zone. Under jest, this module's `process` is only a copy.
  runInThisContext("process.env.TZ = 'UTC'")

  const pool = new Pool((name) => {
    const log = (line: string): void => options.log(`[${name}] ${line}`)
    return new Instance({
      script,
      variables: options.variables,
      bundle: path.resolve(bundles, name, 'index.js'),
      gateway: { host: LOOPBACK, port: gateway.port },
      clock,
      limits,
      log,
      onBlocked(target) {
        blockedConnections.push(target)
        log(`Blocked a connection: ${target}`)
      },
    })
  }, limits)

  function configOf(name: string): FunctionConfig {
    const config = configs.get(name)
    if (config) return config
    const names = [...configs.keys()].join(', ')
    throw new PlatformError('UNKNOWN_FUNCTION', `The function must be one of: ${names}`)
  }

  function invoke(
    name: string,
    event: object,
    origin: Origin,
    faults: Faults,
  ): Promise<CallResult> {
    const permissions = configOf(name).permissions.openapi
    const openid = typeof origin === 'object' ? origin.openid : undefined
    // Our assumption: a client can supply its own `userInfo`, so no function may rely on it.
    const json = JSON.stringify({ userInfo: { appId: APP_ID, openId: openid }, ...event })
    return pool.lend(name, (instance) =>
      gateway.withSession(
        {
          openid,
          permissions,
          isOutsideWeChat: origin === 'console',
          ...inflict(faults, instance),
        },
        async (session) => ({
          ...(await instance.call({ json, context: callContext(name, origin, session.secretId) })),
          databaseRequests: session.requests,
        }),
      ),
    )
  }

  return {
    blockedConnections,
    configs: () => configs,
    async call(name, event, openid, faults = {}) {
      // Every client here has an openid, and so passes `auth != null`.
      if ((Object.hasOwn(access, name) ? access[name] : access['*']).invoke === false) {
        throw new PlatformError(
          'PERMISSION_DENIED',
          `The access rule of "${name}" admits no client`,
        )
      }
      if (Buffer.byteLength(JSON.stringify(event)) > limits.eventBytes) {
        throw new PlatformError('TOO_LARGE', `A call's data is at most ${limits.eventBytes} bytes`)
      }
      wechat.noteVisit(openid)
      const result = await invoke(name, event, { openid }, faults)
      if (Buffer.byteLength(result.json) <= limits.replyBytes) return result
      throw new PlatformError(
        'EXCEED_MAX_RESPONSE_SIZE',
        `A reply is at most ${limits.replyBytes} bytes`,
      )
    },
    callFromConsole: async (name, event, faults = {}) => invoke(name, event, 'console', faults),
    async tick(name, faults = {}) {
      const [trigger] = configOf(name).triggers
      if (!trigger) throw new Error(`The config.json of "${name}" declares no trigger`)
      const Time = new Date(clock.now()).toISOString().replace(/\.\d+/, '')
      // The event's fields are our assumption, and no function reads them.
      const event = { Type: 'Timer', TriggerName: trigger.name, Time, Message: '' }
      return invoke(name, event, 'timer', faults)
    },
    reload() {
      configs = functionsIn(bundles)
      void pool.retireAll()
    },
    close: () => pool.close(),
  }
}

function inflict(faults: Faults, instance: Instance): Pick<Call, 'beforeRequest' | 'afterWrite'> {
  return {
    beforeRequest(request) {
      const hold = faults.beforeRequest?.(request)
      return hold && instance.excuse(hold)
    },
    afterWrite(writes) {
      if (writes !== faults.killAfterWrite) return true
      void instance.stop(new PlatformError('KILLED', `The call was killed after write ${writes}`))
      return false
    },
  }
}

function functionsIn(bundles: string): Map<string, FunctionConfig> {
  const names = existsSync(bundles) ? readdirSync(bundles) : []
  return new Map(names.map((name) => [name, readConfig(path.join(bundles, name)).config]))
}

/** A worker gets plain JavaScript, so it needs no TypeScript loader and starts sooner. */
async function compileWorker(): Promise<string> {
  const entryPoints = [path.join(__dirname, 'worker.ts')]
  const { outputFiles } = await build({ entryPoints, bundle: true, platform: 'node', write: false })
  return outputFiles[0].text
}
