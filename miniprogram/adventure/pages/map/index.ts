import type { ChoiceOption } from '../../../components/choice/index'
import { currentMe } from '../../../services/player'
import { setTitle } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { lookOf, NO_LOOK } from '../../../ui/looks'
import { GATE } from '../../../ui/loading'
import { presentMe } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { open } from '../../../ui/routes'
import { stageById } from '../../../utils/adventure/maps'
import { nextStage } from '../../../utils/adventure/stages'
import {
  bandOf,
  BANDS,
  SUBJECTS,
  type Band,
  type Subject,
} from '../../../utils/adventure/vocabulary'
import { isOneOf } from '../../../utils/core/lists'
import { mayBegin } from '../../leaveStage'
import { briefingOf, NO_BRIEFING, zonesOf, type Zone } from '../../path'
import { mapText, pageText } from '../../text/index'

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: pageText().map,
    theme: 'math' as Subject,
    bands: [] as ChoiceOption[],
    /** Empty until the pupil's own band is known. */
    band: '',
    zones: [] as Zone[],
    look: NO_LOOK,
    next: NO_BRIEFING,
    scrollTo: '',
    briefing: NO_BRIEFING,
  },
  methods: {
    onLoad({ subject }: { subject?: string }): void {
      if (isOneOf(SUBJECTS, subject)) render(this, { theme: subject })
    },
    async onShow(): Promise<void> {
      const { theme: subject } = this.data
      await presentMe(this, (me) => {
        const band = (Number(this.data.band) || bandOf(me.profile.grade)) as Band
        setTitle(mapText().mapNames[subject][band - 1][0])
        return {
          t: pageText().map,
          bands: BANDS.map((each) => ({ value: `${each}`, label: pageText().bands[each - 1] })),
          band: `${band}`,
          zones: zonesOf(me.profile, subject, band),
          look: lookOf(me),
          next: briefingOf(me.profile, nextStage(me.profile, subject, band)),
          briefing: NO_BRIEFING,
        }
      })
      render(this, { scrollTo: `to-${this.data.next.id}` })
    },
    onBand({ detail }: Emitted<{ value: string }>): Promise<void> {
      render(this, { band: detail.value })
      return this.onShow()
    },
    onStop({ currentTarget }: Tap<{ id: string }>): void {
      const [me, stage] = [currentMe(), stageById(currentTarget.dataset.id)]
      if (me && stage) render(this, { briefing: briefingOf(me.profile, stage) })
    },
    onClose(): void {
      render(this, { briefing: NO_BRIEFING })
    },
    async begin(stage: string): Promise<void> {
      if (await mayBegin(stage)) open('quiz', { stage })
    },
    onGo(): Promise<void> {
      return this.begin(this.data.briefing.id)
    },
    async onNext(): Promise<void> {
      const { next } = this.data
      if (next.needs.length > 0) render(this, { briefing: next })
      else await this.begin(next.id)
    },
    onPractise(): void {
      open('quiz', { subject: this.data.theme })
    },
  },
})
