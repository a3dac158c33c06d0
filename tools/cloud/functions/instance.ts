import { Worker } from 'node:worker_threads'
import { PlatformError } from '../errors'
import type { Clock } from '../clock'
import type { Limits } from '../limits'
import { Deadline } from './deadline'
import { workerEnvironment } from './environment'
import type { CallMessage, WorkerMessage, WorkerSetup } from './messages'

export interface InstanceOptions extends Omit<WorkerSetup, 'time'> {
  /** The compiled `worker.ts`. */
  script: string
  /** The function's own environment variables. */
  variables: Record<string, string>
  clock: Clock
  limits: Limits
  log(line: string): void
  onBlocked(target: string): void
}

export interface Returned {
  /** What the function returned. */
  json: string
  /** How long it ran, without any cold start or wait for an instance. */
  ms: number
}

/**
 * One worker thread with one function loaded. It serves one call at a time, and is used again:
 * 开发/云服务/云开发/开发指引/核心能力/云函数/运行机制.md
 */
export class Instance {
  alive = true
  private readonly worker: Worker
  private readonly loaded: Promise<unknown>
  private deadline?: Deadline
  private pending?: { resolve(json: string): void; reject(refusal: PlatformError): void }

  constructor(private readonly options: InstanceOptions) {
    const { script, bundle, gateway, clock, limits } = options
    this.worker = new Worker(script, {
      eval: true,
      workerData: { bundle, gateway, time: clock.read() } satisfies WorkerSetup,
      env: { ...workerEnvironment(gateway), ...options.variables },
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: limits.memoryMb },
    })
    this.worker.on('message', (message: WorkerMessage) => this.receive(message))
    this.worker.on('error', (error) => this.crash(error?.message ?? String(error)))
    this.worker.on('exit', (code) => this.crash(`it exited with code ${code}`))
    this.loaded = this.doneWithin(limits.loadMs)
  }

  /** Rejects with TIMEOUT or CRASHED, after which the instance is dead. */
  async call(message: Omit<CallMessage, 'time'>): Promise<Returned> {
    await this.loaded
    if (!this.alive) throw new PlatformError('CRASHED', 'The function crashed as it started')
    const start = performance.now()
    this.worker.postMessage({ ...message, time: this.options.clock.read() } satisfies CallMessage)
    const json = await this.doneWithin(this.options.limits.callMs)
    return { json, ms: performance.now() - start }
  }

  /** Leaves a wait out of the running call's time. */
  async excuse(wait: Promise<void>): Promise<void> {
    await this.deadline?.pauseDuring(wait)
  }

  /** Kills the thread, failing its call if it has one. */
  async stop(
    reason = new PlatformError('STOPPED', 'The local cloud is shutting down'),
  ): Promise<void> {
    this.alive = false
    this.pending?.reject(reason)
    await this.worker.terminate()
  }

  private doneWithin(ms: number): Promise<string> {
    const deadline = new Deadline(ms, () => this.fail('TIMEOUT', `The function ran over ${ms} ms`))
    this.deadline = deadline
    return new Promise<string>((resolve, reject) => {
      this.pending = { resolve, reject }
    }).finally(() => deadline.cancel())
  }

  private receive(message: WorkerMessage): void {
    if (message.type === 'done') this.pending?.resolve(message.json)
    else if (message.type === 'log') this.options.log(message.line)
    else this.options.onBlocked(message.target)
  }

  private crash(cause: string): void {
    this.fail('CRASHED', `The function crashed: ${cause}`)
  }

  private fail(code: 'TIMEOUT' | 'CRASHED', message: string): void {
    if (!this.alive) return
    this.options.log(message)
    void this.stop(new PlatformError(code, message))
  }
}
