import { logFailure } from '../common/log'

export type HasTime = () => boolean

/** Does a small piece of its work, and says whether there was any. */
export type Chore = (now: number, hasTime: HasTime) => Promise<boolean>

/** `cutShort`: the tick's time ran out. Such a chore, like one that has failed, goes on at the next. */
export type Progress = 'done' | 'cutShort' | 'failed'

async function doChore(
  name: string,
  chore: Chore,
  now: number,
  hasTime: HasTime,
): Promise<Progress> {
  try {
    do {
      if (!hasTime()) return 'cutShort'
    } while (await chore(now, hasTime))
    return 'done'
  } catch (error) {
    logFailure(error, name)
    return 'failed'
  }
}

/** Works at the chores side by side, so that one that throws, or waits, holds up no other. */
export function doChores(
  chores: Readonly<Record<string, Chore>>,
  now: number,
  hasTime: HasTime,
): Promise<Progress[]> {
  return Promise.all(
    Object.entries(chores).map(([name, chore]) => doChore(name, chore, now, hasTime)),
  )
}
