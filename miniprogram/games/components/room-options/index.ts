import type { ChoiceOption } from '../../../components/choice/index'
import { callAsPlayer } from '../../../services/player'
import type { Emitted } from '../../../ui/events'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { replaceWith } from '../../../ui/routes'
import { PACES, type Pace } from '../../../utils/api/matches'
import type { GameId } from '../../../utils/core/game'
import type { TableSetup } from '../../../utils/core/record'
import { playingClasses, requestForRoom } from '../../online/links'
import { sendToGo } from '../../online/sending'
import { roomText } from '../../text/index'

/** What a room needs besides a table's set-up, and the button that opens it. The first seat is the host's. */
export default Component({
  properties: { game: String, setup: Object },
  data: {
    ...GATE,
    t: roomText().online,
    paceWords: roomText().paces,
    paces: [] as ChoiceOption[],
    pace: PACES[0] as Pace,
    audiences: [] as ChoiceOption[],
    classId: '',
    isSending: false,
  },
  lifetimes: {
    attached(): void {
      const { online, paces } = roomText()
      render(this, {
        t: online,
        paceWords: paces,
        paces: PACES.map((value) => ({ value, label: paces[value].label })),
      })
      void this.offerClasses()
    },
  },
  methods: {
    offerClasses(): Promise<void> {
      return load(this, playingClasses(), (playing) => {
        const classes = playing.map(({ id, name }) => ({ value: id, label: name }))
        return {
          audiences: [...classes, { value: '', label: this.data.t.anyone }],
          classId: classes[0]?.value ?? '',
        }
      })
    },
    onPace({ detail }: Emitted<{ value: Pace }>): void {
      render(this, { pace: detail.value })
    },
    onAudience({ detail }: Emitted<{ value: string }>): void {
      render(this, { classId: detail.value })
    },
    async onOpen(): Promise<void> {
      const { pace, classId } = this.data
      const { rules, boxes, seats } = this.data.setup as TableSetup
      const opened = await sendToGo(this, () =>
        callAsPlayer('matches', 'create', {
          game: this.data.game as GameId,
          rules,
          boxes,
          seats: seats.slice(1).map((kind) => (kind === 'person' ? 'empty' : kind)),
          pace,
          classId: classId || undefined,
          request: requestForRoom(),
        }),
      )
      if (opened) replaceWith('room', { id: opened.room.id })
    },
  },
})
