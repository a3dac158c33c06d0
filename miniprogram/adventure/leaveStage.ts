import { currentMe } from '../services/player'
import { ask } from '../ui/chrome'
import { stageById } from '../utils/adventure/maps'
import { mapText, pageText } from './text/index'

/** Whether to begin this stage. The pupil is asked first if that would discard answers to another. */
export async function mayBegin(id: string): Promise<boolean> {
  const run = currentMe()?.profile.run
  const underWay = run && run.stage !== id && stageById(run.stage)
  if (!underWay || run.right + run.wrong === 0) return true
  const { title, warning, confirm } = pageText().discard
  return ask(title, warning(mapText().stagePlace(underWay), run.right + run.wrong), confirm)
}
