import type { Emitted, Tap } from '../../../ui/events'
import { render } from '../../../ui/render'
import { isHastyChoice, type Touch } from '../../../ui/taps'
import { vale, type CardIndex } from '../../../utils/vale/index'
import { valeLesson } from '../../guide/vale'
import { valeAdviser } from '../../hint/vale'
import { tableAt, tablePage, type TableQuery } from '../../table/page'
import { valeText } from '../../text/index'
import { ValeTable } from '../../vale/controller'
import { detailOf } from '../../vale/faces'
import { EMPTY_SCREEN } from '../../vale/screen'

export default Component({
  behaviors: [tablePage],
  properties: {},
  data: { ...EMPTY_SCREEN, t: valeText().table },
  methods: {
    onLoad(query: TableQuery): void {
      render(this, { t: valeText().table })
      this.sitAt(
        {
          game: vale,
          foregone: () => null,
          adviser: valeAdviser,
          lesson: valeLesson,
          tableFor: (session, show) => new ValeTable(session, show),
        },
        query,
      )
    },
    table(): ValeTable {
      return tableAt(this) as ValeTable
    },

    onCard({ detail }: Emitted<{ card: CardIndex }>): void {
      this.onLeave()
      if (!this.table().tapCard(detail.card)) this.onInspect({ detail })
    },
    onStone({ detail }: Emitted<{ place: number }>): void {
      this.table().tapStone(detail.place)
    },
    onOption(touch: Touch & Tap<{ id: number }>): void {
      if (!isHastyChoice(touch)) this.table().tapOption(touch.currentTarget.dataset.id)
    },
    onInspect({ detail }: Emitted<{ card: CardIndex; hovering?: boolean }>): void {
      this.inspect(
        () => render(this, { detail: detailOf(this.table().position.view, detail.card) }),
        detail.hovering,
      )
    },
  },
})
