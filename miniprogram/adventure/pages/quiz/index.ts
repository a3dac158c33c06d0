import { callAsPlayer } from '../../../services/player'
import { changeSettings, settings } from '../../../services/settings'
import { adventureText, appText } from '../../../text/index'
import { choose, toast, wordFailure } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { render } from '../../../ui/render'
import { goBack } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import { isHasty, noteTap, type Touch } from '../../../ui/taps'
import { REPORT_REASONS } from '../../../utils/api/adventure'
import { activityFrom } from '../../quiz/activity'
import { isTeachers } from '../../quiz/card'
import { EMPTY_QUIZ, QuizRound } from '../../quiz/round'
import { quizText } from '../../text/index'

const rounds = perInstance<QuizRound>()

export default Component({
  properties: {},
  data: { ...EMPTY_QUIZ, t: quizText().page, end: quizText().ending, common: appText().common },
  methods: {
    onLoad(query: Record<string, string | undefined>): Promise<void> {
      render(this, { t: quizText().page, end: quizText().ending, common: appText().common })
      rounds.set(this, new QuizRound(activityFrom(query), (changes) => render(this, changes)))
      return this.onNext()
    },
    /** What stood in the way may have gone meanwhile, as quiet hours do when a guardian lifts them. */
    async onShow(): Promise<void> {
      if (this.data.phase === 'failed') await this.onNext()
    },
    round(): QuizRound {
      return rounds.get(this) as QuizRound
    },
    onNext(): Promise<void> {
      return this.round().next()
    },
    async onPick(touch: Tap<{ index: number }> & Touch): Promise<void> {
      const round = this.round()
      if (!isHasty(touch, round.enteredAt)) await round.pick(touch.currentTarget.dataset.index)
    },
    onType({ detail }: Emitted<{ value: string }>): void {
      this.round().type(detail.value)
    },
    onFill({ currentTarget, detail }: Tap<{ index: number }> & Emitted<{ value: string }>): void {
      this.round().fill(currentTarget.dataset.index, detail.value)
    },
    onSubmit(): Promise<void> {
      return this.round().submit()
    },
    onPinyin(): void {
      changeSettings({ pinyin: !settings().pinyin })
      this.round().redraw()
    },
    async onReport(): Promise<void> {
      const { question } = this.round()
      const choice = await choose(
        REPORT_REASONS.map((reason) => ({ reason, label: adventureText().reportReasons[reason] })),
      )
      if (!choice || !question) return
      const reply = await withSpinner(
        callAsPlayer('adventure', 'report', {
          ticket: question.ticket,
          reason: choice.reason,
        }),
      )
      const { toldTeacher, reported } = this.data.t
      toast(!reply.ok ? wordFailure(reply) : isTeachers(question) ? toldTeacher : reported)
    },
    noteTap,
    onBack(): void {
      goBack()
    },
  },
})
