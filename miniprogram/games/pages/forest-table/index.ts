import type { Emitted, Tap } from '../../../ui/events'
import { render } from '../../../ui/render'
import { isHasty, isHastyChoice, type Touch } from '../../../ui/taps'
import type { CardId } from '../../../utils/forest/cards/index'
import { cardOf, printedFacesOf, type FaceId } from '../../../utils/forest/faces'
import { forest } from '../../../utils/forestGame/index'
import { ForestTable } from '../../forest/controller'
import { detailOf } from '../../forest/faces'
import { foregoneMove } from '../../forest/foregone'
import { slotDetails, treeDetails, type SlotPlace } from '../../forest/grove'
import { EMPTY_SCREEN } from '../../forest/screen'
import { forestLesson } from '../../guide/forest'
import { forestAdviser } from '../../hint/forest'
import { tableAt, tablePage, type TableQuery } from '../../table/page'
import { forestText } from '../../text/index'

export default Component({
  behaviors: [tablePage],
  properties: {},
  data: { ...EMPTY_SCREEN, t: forestText().table },
  methods: {
    onLoad(query: TableQuery): void {
      render(this, { t: forestText().table })
      this.sitAt(
        {
          game: forest,
          foregone: foregoneMove,
          adviser: forestAdviser,
          lesson: forestLesson,
          tableFor: (session, show) => new ForestTable(session, show),
        },
        query,
      )
    },
    table(): ForestTable {
      return tableAt(this) as ForestTable
    },

    onHand({ detail }: Emitted<{ face: FaceId }>): void {
      this.onLeave()
      if (!this.table().tapHand(detail.face))
        this.onInspectCard({ detail: { card: cardOf(detail.face) } })
    },
    onClearing({ detail }: Emitted<{ face: FaceId }>): void {
      this.onLeave()
      const card = cardOf(detail.face)
      if (!this.table().tapClearing(card)) this.onInspectCard({ detail: { card } })
    },
    onDeck(touch: Touch): void {
      if (!isHasty(touch, this.table().shownAt)) this.table().tapDeck()
    },
    onSlot({ detail }: Emitted<SlotPlace>): void {
      this.onLeave()
      if (!this.table().tapTree(detail.tree)) this.onInspectSlot({ detail })
    },
    onChip(touch: Touch & Tap<{ id: string }>): void {
      if (!isHastyChoice(touch)) this.table().tapChip(touch.currentTarget.dataset.id)
    },

    onInspectCard({ detail }: Emitted<{ card: CardId; hovering?: boolean }>): void {
      const { rules } = this.table().position
      this.inspect(
        () =>
          render(this, {
            detail: printedFacesOf(detail.card).map((face) => detailOf(rules, face)),
          }),
        detail.hovering,
      )
    },
    onInspectSlot({ detail }: Emitted<SlotPlace & { hovering?: boolean }>): void {
      const { position, shown } = this.table()
      const detailsOf = detail.hovering ? slotDetails : treeDetails
      this.inspect(
        () => render(this, { detail: detailsOf(position.rules, position.scores[shown], detail) }),
        detail.hovering,
      )
    },
  },
})
