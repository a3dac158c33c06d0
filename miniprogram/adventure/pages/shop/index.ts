import type { ChoiceOption } from '../../../components/choice/index'
import { callAsPlayer } from '../../../services/player'
import { playSound } from '../../../services/sound'
import { adventureText } from '../../../text/index'
import { dataOrToast, setTitle } from '../../../ui/chrome'
import type { Emitted, Tap } from '../../../ui/events'
import { lookOf, NO_LOOK } from '../../../ui/looks'
import { GATE } from '../../../ui/loading'
import { announce, presentMe } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { withSpinner } from '../../../ui/spinner'
import { isHasty, type Touch } from '../../../ui/taps'
import { ITEMS, SLOTS, type ItemId, type Slot } from '../../../utils/adventure/items'
import { pageText } from '../../text/index'
import { NO_OFFER, offerOf, outfitBonuses, waresIn, type Ware } from '../../wares'

export default Component({
  properties: {},
  data: {
    ...GATE,
    hint: '',
    slots: [] as ChoiceOption[],
    shelf: 'head' as Slot,
    chosen: '' as ItemId | '',
    look: NO_LOOK,
    gold: 0,
    bonuses: [] as string[],
    wares: [] as Ware[],
    offer: NO_OFFER,
    isSending: false,
  },
  methods: {
    async onShow(): Promise<void> {
      setTitle(adventureText().hub.shop)
      const { shop, slots } = pageText()
      await presentMe(this, (me) => {
        const { profile } = me
        const { shelf, chosen } = this.data
        const triedOn = chosen ? { ...profile.worn, [ITEMS[chosen].slot]: chosen } : profile.worn
        return {
          hint: shop.pick,
          slots: SLOTS.map((value) => ({ value, label: slots[value] })),
          look: lookOf(me, triedOn),
          gold: profile.gold,
          bonuses: outfitBonuses(triedOn),
          wares: waresIn(profile, shelf),
          offer: chosen ? offerOf(profile, chosen) : NO_OFFER,
        }
      })
    },
    onShelf({ detail }: Emitted<{ value: Slot }>): Promise<void> {
      render(this, { shelf: detail.value, chosen: '' })
      return this.onShow()
    },
    async onWare(touch: Tap<{ id: ItemId }> & Touch): Promise<void> {
      if (isHasty(touch)) return
      const { id } = touch.currentTarget.dataset
      render(this, { chosen: id === this.data.chosen ? '' : id })
      await this.onShow()
    },
    async onAct(): Promise<void> {
      const item = this.data.chosen as ItemId
      const { action } = this.data.offer
      render(this, { isSending: true })
      const update = dataOrToast(
        await (action === 'buy'
          ? withSpinner(callAsPlayer('adventure', 'buy', { item }))
          : withSpinner(callAsPlayer('adventure', 'wear', { item, isOn: action === 'wear' }))),
      )
      render(this, { isSending: false })
      if (!update) return
      playSound('play')
      announce()
      render(this, { chosen: '' })
      await this.onShow()
    },
  },
})
