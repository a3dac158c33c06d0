import type { Tap } from '../../../ui/events'
import { isHastyChoice, type Touch } from '../../../ui/taps'
import type { RuleSetName } from '../../../utils/core/game'
import { faceOf, printedFacesOf, type FaceId } from '../../../utils/forest/faces'
import { ruleSet } from '../../../utils/forest/ruleSet'
import { lookOf, type FaceLook } from '../../forest/faces'
import { inspectable } from '../../table/inspectable'
import { cardText } from '../../text/index'

interface Half extends FaceLook {
  face: FaceId
  cost: number
}

/** A whole card, drawn from its id so that a page sends only that. See `MarkedCard`. */
export default Component({
  behaviors: [inspectable],
  properties: {
    rules: String,
    mark: String,
    halves: String,
    testid: String,
  },
  data: { layout: '', label: '', parts: [] as Half[], drawn: 0 },
  observers: {
    'card, rules'(): void {
      const { card, rules, drawn } = this.data
      if (card <= 0 || !rules || card === drawn) return
      const { faces } = ruleSet(rules as RuleSetName)
      const parts = printedFacesOf(card).map((face) => ({
        ...lookOf(faces[face]),
        face,
        cost: faces[face].species.cost,
      }))
      const label = parts.map(({ name, cost }) => `${name} ${cardText().costOf(cost)}`).join(' / ')
      this.setData({ drawn: card, layout: faces[faceOf(card, 0)].position, parts, label })
    },
  },
  methods: {
    onHalf(touch: Touch & Tap<{ face: FaceId }>): void {
      if (!isHastyChoice(touch))
        this.triggerEvent('pick', { face: touch.currentTarget.dataset.face })
    },
    onTap(touch: Touch): void {
      if (!isHastyChoice(touch)) this.triggerEvent('pick', { face: faceOf(this.data.card, 0) })
    },
  },
})
