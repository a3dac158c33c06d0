import { newRequest } from '../../../services/cloud'
import type { ChoiceOption } from '../../../components/choice/index'
import { callAsPlayer } from '../../../services/player'
import type { Emitted } from '../../../ui/events'
import { replaceWith } from '../../../ui/routes'
import { PACES, type Pace } from '../../../utils/api/matches'
import type { GameId } from '../../../utils/core/game'
import type { TableSetup } from '../../../utils/core/record'
import { playingClasses } from '../../online/links'
import { sendToGo } from '../../online/sending'
import { roomText } from '../../text/index'

/** What a room needs besides a table's set-up, and the button that opens it. The first seat is the host's. */
export default Component({
  properties: { game: String, setup: Object },
  data: {
    t: roomText().online,
    paceWords: roomText().paces,
    paces: [] as ChoiceOption[],
    pace: PACES[0] as Pace,
    /** Empty until the player's classes are known. */
    audiences: [] as ChoiceOption[],
    classId: '',
    request: '',
    isSending: false,
  },
  lifetimes: {
    attached(): void {
      const { online, paces } = roomText()
      this.setData({
        t: online,
        paceWords: paces,
        paces: PACES.map((value) => ({ value, label: paces[value].label })),
        // One request for the life of the page, so that no retry can open a second room.
        request: newRequest(),
      })
      void this.offerClasses()
    },
  },
  methods: {
    async offerClasses(): Promise<void> {
      const playing = await playingClasses()
      const classes = (playing.ok ? playing.data : []).map(({ id, name }) => ({
        value: id,
        label: name,
      }))
      this.setData({
        audiences: [...classes, { value: '', label: this.data.t.anyone }],
        classId: classes[0]?.value ?? '',
      })
    },
    onPace({ detail }: Emitted<{ value: Pace }>): void {
      this.setData({ pace: detail.value })
    },
    onAudience({ detail }: Emitted<{ value: string }>): void {
      this.setData({ classId: detail.value })
    },
    async onOpen(): Promise<void> {
      const { pace, classId, request } = this.data
      const { rules, boxes, seats } = this.data.setup as TableSetup
      const opened = await sendToGo(this, () =>
        callAsPlayer('matches', 'create', {
          game: this.data.game as GameId,
          rules,
          boxes,
          seats: seats.slice(1).map((kind) => (kind === 'person' ? 'empty' : kind)),
          pace,
          classId: classId || undefined,
          request,
        }),
      )
      if (opened) replaceWith('room', { id: opened.room.id })
    },
  },
})
