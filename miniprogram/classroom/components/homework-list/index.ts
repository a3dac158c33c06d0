import {
  callAsPlayer,
  isKnownPupil,
  noteClasses,
  notePupil,
  serverNow,
} from '../../../services/player'
import type { Emitted } from '../../../ui/events'
import { REFRESHED_ON_SHOW } from '../../../ui/refresh'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open } from '../../../ui/routes'
import type { Task } from '../../../utils/api/assignments'
import { success, type Reply } from '../../../utils/core/reply'
import { taskRowOf, type TaskRow } from '../../assignments/rows'
import { homeworkText } from '../../text/index'

/** Someone who is not known to be a pupil of any class has no homework to miss, so is told of no failure. */
async function fetchHomework(): Promise<Reply<Task[]>> {
  const reply = await callAsPlayer('club', 'homework', {})
  if (reply.ok && reply.data.length > 0) notePupil(true)
  if (reply.ok || isKnownPupil()) return reply
  const mine = await callAsPlayer('club', 'mine', {})
  if (mine.ok) noteClasses(mine.data.classes)
  return isKnownPupil() ? reply : success([])
}

/** What the pupil has yet to finish. It takes no room when there is nothing, and keeps its rows offline. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    heading: '',
    rows: [] as TaskRow[],
    unavailable: '',
  },
  ...REFRESHED_ON_SHOW,
  methods: {
    refresh(): Promise<void> {
      const { heading, unavailable } = homeworkText()
      render(this, { heading, unavailable })
      return load(this, fetchHomework(), (tasks) => ({
        rows: tasks.map((task) => taskRowOf(task, serverNow())),
      }))
    },
    onOpen({ detail }: Emitted<{ id: string }>): void {
      open('quiz', { assignment: detail.id })
    },
  },
})
