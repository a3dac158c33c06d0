import { adventureText } from '../../text/index'
import { setTabTitle } from '../../ui/chrome'
import { GATE } from '../../ui/loading'
import { presentMe } from '../../ui/presentMe'

/** A tab must be in the main package; its content is the adventure's `adventure-hub`. */
export default Component({
  properties: {},
  data: { ...GATE, drawing: 0 },
  methods: {
    async onShow(): Promise<void> {
      setTabTitle(adventureText().hub.title)
      await presentMe(this, () => ({ drawing: this.data.drawing + 1 }))
    },
  },
})
