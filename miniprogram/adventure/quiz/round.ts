import { callAsPlayer, currentMe } from '../../services/player'
import { settings } from '../../services/settings'
import { playSound } from '../../services/sound'
import { setTitle, toast, wordFailure } from '../../ui/chrome'
import { GATE, type Status } from '../../ui/loading'
import { announce } from '../../ui/presentMe'
import { goBack } from '../../ui/routes'
import type { Activity } from '../../utils/adventure/vocabulary'
import type { Question, Response, Verdict } from '../../utils/api/adventure'
import { kindOf, mayPass } from '../../utils/core/codes'
import type { Failure } from '../../utils/core/reply'
import { mayBegin } from '../leaveStage'
import { mapText, quizText } from '../text/index'
import { arenaOf, endingOf, NO_ARENA, NO_ENDING, titleOf } from './arena'
import {
  blanksOf,
  emptyResponse,
  eventOf,
  feedbackOf,
  focusOf,
  isComplete,
  NO_FEEDBACK,
  optionsOf,
  stemOf,
  type Blank,
  type Option,
  type Ruby,
} from './card'

export const EMPTY_QUIZ = {
  ...GATE,
  /** `unsent`: the answer could not be delivered, and waits to be sent again. */
  phase: 'loading' as
    | 'loading'
    | 'failed'
    | 'nothingDue'
    | 'finished'
    | 'asking'
    | 'sending'
    | 'unsent'
    | 'answered'
    | 'fetching'
    | 'ended',
  failure: '',
  arena: NO_ARENA,
  kind: '',
  labels: [] as string[],
  hasPinyin: false,
  showsPinyin: false,
  stem: [] as Ruby[],
  options: [] as Option[],
  blanks: [] as Blank[],
  typed: '',
  unit: '',
  canSubmit: false,
  /** The id of what is scrolled to. */
  focus: 'top',
  feedback: NO_FEEDBACK,
  ending: NO_ENDING,
}
type Screen = typeof EMPTY_QUIZ

/** One activity's questions, one after another. */
export class QuizRound {
  question: Question | null = null
  /** When the screen last changed its meaning. */
  enteredAt = 0
  private readonly activity: Activity
  private readonly show: (changes: Partial<Screen>) => void
  private phase: Screen['phase'] = 'failed'
  private response: Response = []
  private verdict: Verdict | null = null
  private answered = 0

  constructor(activity: Activity, show: (changes: Partial<Screen>) => void) {
    this.activity = activity
    this.show = show
    setTitle(titleOf(activity))
  }

  /** Moves on from a verdict, an ending or a failure: to the stage's ending if one is due, else to a question. */
  async next(): Promise<void> {
    if (this.phase === 'answered' && this.ending) return this.end()
    if (!['answered', 'ended', 'failed'].includes(this.phase)) return
    this.enter(this.phase === 'answered' ? 'fetching' : 'loading')
    // The map has asked before the first question, but another phone may have begun a stage since.
    if (this.question && this.activity.kind === 'stage' && !(await mayBegin(this.activity.stage)))
      return goBack()
    const reply = await callAsPlayer('adventure', 'ask', { activity: this.activity })
    if (!reply.ok) return this.enter('failed', reply)

    announce()
    this.question = reply.data.question
    this.response = this.question ? emptyResponse(this.question) : []
    this.verdict = null
    const none = this.activity.kind === 'assignment' ? 'finished' : 'nothingDue'
    this.enter(this.question ? 'asking' : none)
  }

  /** A question with one right option is answered by the tap itself. */
  async pick(index: number): Promise<void> {
    if (this.phase !== 'asking' || typeof this.response === 'string') return
    const picks = this.response as number[]
    if (this.question?.kind !== 'multiple') {
      this.response = [index]
      return this.submit()
    }
    this.response = picks.includes(index)
      ? picks.filter((each) => each !== index)
      : [...picks, index]
    this.redraw()
  }

  type(text: string): void {
    if (this.phase !== 'asking') return
    this.response = text
    this.redraw()
  }

  fill(index: number, text: string): void {
    if (this.phase !== 'asking') return
    this.response = (this.response as string[]).map((each, at) => (at === index ? text : each))
    this.redraw()
  }

  async submit(): Promise<void> {
    if (!this.question || (this.phase !== 'asking' && this.phase !== 'unsent')) return
    this.enter('sending')
    const reply = await callAsPlayer('adventure', 'answer', {
      ticket: this.question.ticket,
      response: this.response,
    })
    if (!reply.ok) return this.recover(reply)
    const { verdict } = reply.data
    this.verdict = verdict
    this.answered++
    this.response = verdict.response
    playSound(eventOf(verdict.events, 'level') ? 'win' : verdict.isCorrect ? 'right' : 'wrong')
    this.enter('answered')
  }

  redraw(): void {
    const { question, response, verdict } = this
    const me = currentMe()
    if (!question || !me) return
    const { difficulties, kinds } = quizText()
    const showsPinyin = settings().pinyin
    this.show({
      arena: arenaOf(me, question, verdict, this.answered),
      kind: question.kind,
      labels: [
        difficulties[question.difficulty],
        kinds[question.kind],
        mapText().skillName(question.skill),
      ],
      hasPinyin: question.pinyin !== null,
      showsPinyin,
      stem: stemOf(question, showsPinyin),
      options: optionsOf(question, showsPinyin, response, verdict),
      blanks: blanksOf(question, response, verdict),
      typed: typeof response === 'string' ? response : '',
      unit: question.unit,
      canSubmit: isComplete(response),
      feedback: verdict ? feedbackOf(verdict, question) : NO_FEEDBACK,
      ending: this.ending ?? NO_ENDING,
      phase: this.phase,
    })
  }

  private get ending(): typeof NO_ENDING | null {
    return this.verdict && this.question && endingOf(this.verdict, this.question)
  }

  private async recover(failure: Failure): Promise<void> {
    const { code } = failure
    if (mayPass(code) || code === 'CLIENT_OUTDATED') return this.enter('unsent', failure)
    if (kindOf(code) === 'shutOut') return this.enter('failed', failure)
    toast(wordFailure(failure))
    if (kindOf(code) === 'invalid') return this.enter('asking')
    // The question has gone, as when another phone has answered it.
    this.phase = 'failed'
    await this.next()
  }

  private end(): void {
    if (this.ending?.stars || this.ending?.isHomework) playSound('win')
    this.enter('ended')
  }

  private enter(phase: Screen['phase'], failure?: Failure): void {
    this.phase = phase
    this.enteredAt = Date.now()
    this.redraw()
    const status: Status =
      phase === 'loading' ? phase : phase === 'failed' && failure ? failure.code : 'ready'
    this.show({
      phase,
      status,
      focus: focusOf(this.verdict),
      failure: failure ? wordFailure(failure) : '',
    })
  }
}
