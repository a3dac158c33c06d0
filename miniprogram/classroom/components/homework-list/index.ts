import { callAsPlayer, serverNow } from '../../../services/player'
import type { Emitted } from '../../../ui/events'
import { REFRESHED_ON_SHOW } from '../../../ui/refresh'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open } from '../../../ui/routes'
import { taskRowOf, type TaskRow } from '../../assignments/rows'
import { homeworkText } from '../../text/index'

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
      return load(this, callAsPlayer('club', 'homework', {}), (tasks) => ({
        rows: tasks.map((task) => taskRowOf(task, serverNow())),
      }))
    },
    onOpen({ detail }: Emitted<{ id: string }>): void {
      open('quiz', { assignment: detail.id })
    },
  },
})
