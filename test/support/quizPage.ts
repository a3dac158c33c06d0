import type { MountedPage } from './mountPage'
import { responseTo } from './pupil'
import { tapAfterReading, type StandInCloud } from './standInCloud'

/** Answers on the quiz page, with the key read from the cloud. */
export function quizOn(cloud: () => StandInCloud) {
  async function respond(page: MountedPage, isRight: boolean) {
    const asked = cloud().player.asked!
    const response = responseTo(asked, isRight)
    const prefix = typeof response === 'string' ? 'key' : 'option'
    for (const each of response) await page.tap(`${prefix}-${each}`)
    if (['number', 'multiple'].includes(asked.question.kind)) await page.tap('submit')
  }

  async function play(page: MountedPage, right: number, wrong = 0) {
    for (let done = 0; done < right + wrong; done++) {
      await respond(page, done < right)
      await tapAfterReading(page, 'next')
    }
  }

  return { respond, play }
}
