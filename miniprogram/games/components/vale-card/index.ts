import { isHastyChoice, type Touch } from '../../../ui/taps'
import type { RuleSetName } from '../../../utils/core/game'
import { ruleSet } from '../../../utils/vale/index'
import { inspectable } from '../../table/inspectable'
import { valeText } from '../../text/index'
import { faceOf, type Face } from '../../vale/faces'

/** A creature, drawn from its index so that a page sends only that. Its test id is `<zone>-<card>`. */
export default Component({
  behaviors: [inspectable],
  properties: {
    rules: String,
    zone: String,
    cost: Number,
    mark: String,
    /** The avatar of the seat that has claimed it. */
    claim: String,
  },
  data: { face: null as Face | null, drawn: -1, printedCost: 0, recoverable: '' },
  observers: {
    'card, rules'(): void {
      const { card, drawn } = this.data
      const rules = this.data.rules as RuleSetName | ''
      if (card < 0 || !rules || card === drawn) return
      const { cost, marked } = ruleSet(rules).cards[card]
      const recoverable = marked ? valeText().card.recoverable : ''
      this.setData({ drawn: card, face: faceOf(rules, card), printedCost: cost, recoverable })
    },
  },
  methods: {
    onTap(touch: Touch): void {
      if (!isHastyChoice(touch)) this.triggerEvent('pick', { card: this.data.card })
    },
  },
})
