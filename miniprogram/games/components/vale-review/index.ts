import type { Emitted } from '../../../ui/events'
import {
  baseScoreEvents,
  openingEvents,
  ruleSet,
  type CardIndex,
  type ValeEvent,
  type ValeView,
} from '../../../utils/vale/index'
import type { End } from '../../table/ending'
import type { ScoreRow } from '../../table/standings'
import { tableText, valeText } from '../../text/index'
import { breakdownOf } from '../../vale/breakdown'
import { detailOf, type CreatureDetail } from '../../vale/faces'

type ValeEnd = End<ValeView, ValeEvent>

/** Where one seat's points came from, and its last field. */
export default Component({
  properties: { end: Object, seat: Number },
  data: {
    rules: '',
    ending: '',
    rows: [] as ScoreRow[],
    field: [] as { card: CardIndex; cost: number }[],
    detail: null as CreatureDetail | null,
    cardTitle: '',
  },
  observers: {
    'end, seat'(end: ValeEnd | null, seat: number): void {
      if (!end) return
      const { view } = end
      const isPlayedOut = end.events.some(({ type }) => type === 'ended')
      // A match that ended early counts its base scores too, though no event has told of them.
      const events = [
        ...openingEvents(view),
        ...end.events,
        ...(isPlayedOut ? [] : baseScoreEvents(view)),
      ]
      const rules = ruleSet(view.rules)
      const byPoints = events.some((event) => event.type === 'ended' && event.by === 'points')
      this.setData({
        rules: view.rules,
        ending: isPlayedOut ? valeText().ending(view.round, byPoints) : '',
        rows: breakdownOf(rules, events, seat),
        field: view.players[seat].field.map((card) => ({ card, cost: rules.cards[card].cost })),
      })
    },
  },
  methods: {
    onCard({ detail }: Emitted<{ card: CardIndex; hovering?: boolean }>): void {
      if (detail.hovering) return
      const { view } = this.data.end as ValeEnd
      this.setData({ cardTitle: tableText().cardSheet.title, detail: detailOf(view, detail.card) })
    },
    onClose(): void {
      this.setData({ detail: null })
    },
  },
})
