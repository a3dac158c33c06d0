import { callAsPlayer } from '../../../services/player'
import { adventureText } from '../../../text/index'
import { setTitle } from '../../../ui/chrome'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import type { MistakeEntry } from '../../../utils/api/adventure'
import { mapText, pageText, quizText } from '../../text/index'

interface Row extends Pick<
  MistakeEntry,
  'id' | 'skill' | 'stem' | 'options' | 'answer' | 'explanation'
> {
  /** Empty while the answer, which has the unit, is shown. */
  unit: string
  isDue: boolean
  when: string
}

function rowOf(entry: MistakeEntry, now: number): Row {
  const { id, skill, stem, options, unit, due, answer, explanation } = entry
  const { mistakes, dueIn, unitOf } = pageText()
  const isDue = due <= now
  return {
    id,
    stem,
    options,
    unit: unit && !answer ? unitOf(unit) : '',
    isDue,
    skill: mapText().skillName(skill),
    when: isDue ? mistakes.due : dueIn(due - now),
    answer: answer && quizText().rightAnswer(answer + unit),
    explanation: answer ? explanation : mistakes.hidden,
  }
}

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: pageText().mistakes,
    rows: [] as Row[],
    next: 0,
  },
  methods: {
    onShow(): Promise<void> {
      setTitle(adventureText().hub.mistakes)
      render(this, { t: pageText().mistakes })
      return this.fetch(0)
    },
    onMore(): Promise<void> {
      return withSpinner(this.fetch(this.data.next))
    },
    fetch(skip: number): Promise<void> {
      return load(
        this,
        callAsPlayer('adventure', 'mistakes', { skip }),
        ({ entries, next, now }) => ({
          rows: [...this.data.rows.slice(0, skip), ...entries.map((entry) => rowOf(entry, now))],
          next: next ?? 0,
        }),
      )
    },
    onReview(): void {
      open('quiz')
    },
  },
})
