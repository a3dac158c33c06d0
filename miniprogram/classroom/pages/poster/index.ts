import { callAsPlayer } from '../../../services/player'
import { adventureText, appText, boardText } from '../../../text/index'
import { posterFile } from '../../../ui/canvas'
import { setTitle } from '../../../ui/chrome'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { goBack } from '../../../ui/routes'
import { sharePicture } from '../../../ui/share'
import type { Board, BoardRow } from '../../../utils/api/club'
import { last } from '../../../utils/core/lists'
import { success, type Reply } from '../../../utils/core/reply'
import { drawPoster, type Poster } from '../../drawPoster'
import { classText } from '../../text/index'

/** A teacher is sent every row, but a poster shows the upper half, as pupils see it. */
function posterOf(className: string, { top, week, absence }: Board): Poster {
  const { heading, cheer } = classText().poster
  const isUpper = ({ rank, score }: BoardRow): boolean =>
    rank === 1 || (rank <= Math.ceil(top.length / 2) && score > last(top).score)
  const shown = absence === 'teacher' ? top.filter(isUpper) : top
  return {
    className,
    heading,
    period: boardText().weekName(week),
    footer: [cheer, appText().common.appName],
    lines: shown.map(({ rank, alias, score }) => ({
      rank,
      score,
      animal: alias.animal,
      name: adventureText().nameOf({ alias }),
    })),
  }
}

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: classText().poster,
    classId: '',
    weeks: 0,
    picture: '',
  },
  methods: {
    onLoad({ id = '', weeksAgo = '0' }: Record<string, string | undefined>): void {
      setTitle(classText().poster.title)
      render(this, {
        t: classText().poster,
        classId: id,
        weeks: Number(weeksAgo),
      })
    },
    onReady(): Promise<void> {
      return load(this, this.makePicture(), (picture) => ({ picture }))
    },
    /** Gives no path for a week in which nobody has scored. */
    async makePicture(): Promise<Reply<string>> {
      const { classId, weeks } = this.data
      const [mine, board] = await Promise.all([
        callAsPlayer('club', 'mine', {}),
        callAsPlayer('club', 'board', { type: 'weekly_exp', classId, weeksAgo: weeks }),
      ])
      if (!mine.ok) return mine
      if (!board.ok) return board
      if (board.data.top.length === 0) return success('')
      const className = mine.data.classes.find(({ id }) => id === classId)?.name ?? ''
      return posterFile(this, (canvas) => drawPoster(canvas, posterOf(className, board.data)))
    },
    onBack(): void {
      goBack()
    },
    onShare(): void {
      sharePicture(this.data.picture)
    },
  },
})
