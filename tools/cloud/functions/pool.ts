import { PlatformError } from '../errors'
import type { Limits } from '../limits'
import type { Instance } from './instance'

/** A bounded set of instances shared by all functions. Calls past the bound wait their turn. */
export class Pool {
  /** The longest idle comes first. */
  private idle: { name: string; instance: Instance }[] = []
  private readonly busy = new Set<Instance>()
  private readonly waiting: (() => void)[] = []
  private turnsTaken = 0
  private generation = 0
  private closed = false

  constructor(
    private readonly create: (name: string) => Instance,
    private readonly limits: Limits,
  ) {}

  /** Lends `use` an instance of the function: a warm one if there is one. */
  async lend<Result>(name: string, use: (instance: Instance) => Promise<Result>): Promise<Result> {
    await this.takeTurn()
    try {
      if (this.closed) throw new PlatformError('STOPPED', 'The local cloud has shut down')
      const { generation } = this
      const instance = this.takeWarm(name) ?? this.startCold(name)
      this.busy.add(instance)
      return await use(instance).finally(() => {
        this.busy.delete(instance)
        if (generation === this.generation) this.idle.push({ name, instance })
        else void instance.stop()
      })
    } finally {
      this.passTurn()
    }
  }

  /** Later calls load their bundles afresh. Running calls finish on the old code. */
  async retireAll(): Promise<void> {
    this.generation++
    await Promise.all(this.idle.splice(0).map(({ instance }) => instance.stop()))
  }

  async close(): Promise<void> {
    this.closed = true
    await Promise.all([this.retireAll(), ...[...this.busy].map((instance) => instance.stop())])
  }

  private async takeTurn(): Promise<void> {
    if (this.turnsTaken < this.limits.workers) {
      this.turnsTaken++
    } else if (this.waiting.length < this.limits.waitingCalls) {
      await new Promise<void>((resolve) => this.waiting.push(resolve))
    } else {
      throw new PlatformError('BUSY', `${this.waiting.length} calls are already waiting`)
    }
  }

  private passTurn(): void {
    const next = this.waiting.shift()
    if (next) next()
    else this.turnsTaken--
  }

  private takeWarm(name: string): Instance | undefined {
    this.idle = this.idle.filter(({ instance }) => instance.alive)
    const index = this.idle.findLastIndex((entry) => entry.name === name)
    return index < 0 ? undefined : this.idle.splice(index, 1)[0].instance
  }

  private startCold(name: string): Instance {
    const isFull = this.busy.size + this.idle.length >= this.limits.workers
    if (isFull) void this.idle.shift()?.instance.stop()
    return this.create(name)
  }
}
