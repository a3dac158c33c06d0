import type { Tap } from '../../../ui/events'
import { isHastyChoice, type Touch } from '../../../ui/taps'
import { SIDES, type Position } from '../../../utils/forest/vocabulary'
import type { TreeTiles } from '../../forest/grove'
import { NO_TARGETS } from '../../forest/marks'
import { forestText } from '../../text/index'

type SlotEvent = Tap<{ tree: number; position: Position }>

/** One player's forest. Each tree has the test id `tree-<seat>-<index>`. */
export default Component({
  properties: {
    seat: Number,
    trees: { type: Array, value: [] as TreeTiles[] },
    /** The slot that has just been filled, as `<seat>-<tree>-<position>`. */
    landed: String,
    targets: { type: Object, value: NO_TARGETS },
  },
  data: { sides: [...SIDES], t: { groveEmpty: '', newTree: '' } },
  lifetimes: {
    attached(): void {
      const { groveEmpty, newTree } = forestText().table
      this.setData({ t: { groveEmpty, newTree } })
    },
  },
  methods: {
    onSlot(touch: Touch & SlotEvent): void {
      if (!isHastyChoice(touch)) this.triggerEvent('pick', touch.currentTarget.dataset)
    },
    onLongPress({ currentTarget }: SlotEvent): void {
      this.triggerEvent('inspect', currentTarget.dataset)
    },
    onEnter({ currentTarget }: SlotEvent): void {
      this.triggerEvent('inspect', { ...currentTarget.dataset, hovering: true })
    },
    onLeave(): void {
      this.triggerEvent('leave')
    },
  },
})
