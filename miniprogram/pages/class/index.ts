import { boardText } from '../../text/index'
import { setTabTitle } from '../../ui/chrome'
import type { Emitted } from '../../ui/events'
import { perInstance } from '../../ui/instances'
import { enableInvites, inviteCard } from '../../ui/invite'
import { abilitiesOf, type Axis } from '../../ui/looks'
import { GATE } from '../../ui/loading'
import { presentMe } from '../../ui/presentMe'
import { render } from '../../ui/render'
import type { ClassSummary } from '../../utils/api/club'

const shownClasses = perInstance<ClassSummary | undefined>()

/** A tab must be in the main package; its content is the classroom's `class-hub`. */
export default Component({
  properties: {},
  data: { ...GATE, axes: [] as Axis[], visit: 0 },
  methods: {
    async onShow(): Promise<void> {
      setTabTitle(boardText().title)
      enableInvites()
      const me = await presentMe(this, ({ profile }) => ({ axes: abilitiesOf(profile) }))
      render(this, { visit: me ? this.data.visit + 1 : 0 })
      if (!me) shownClasses.set(this, undefined)
    },
    onScope({ detail }: Emitted<{ summary: ClassSummary | undefined }>): void {
      shownClasses.set(this, detail.summary)
    },
    onShareAppMessage(): WechatMiniprogram.Page.ICustomShareContent {
      return inviteCard(shownClasses.get(this))
    },
  },
})
