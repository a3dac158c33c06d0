import type { ChoiceOption } from '../../components/choice/index'
import { countSetAside, everythingSetAside } from '../../services/setAside'
import { changeSettings, SCRIPTS, settings, type Settings } from '../../services/settings'
import { appText } from '../../text/index'
import { copyAsJson, setTabTitle } from '../../ui/chrome'
import type { Emitted, Tap } from '../../ui/events'
import { abilitiesOf, heroOf, NO_HERO, starsIn, type Axis } from '../../ui/looks'
import { GATE } from '../../ui/loading'
import { presentMe } from '../../ui/presentMe'
import { open, type Route } from '../../ui/routes'
import { STAGES } from '../../utils/adventure/maps'
import { SHIPS } from '../../utils/core/parts'

export default Component({
  properties: {},
  data: {
    ...GATE,
    hero: NO_HERO,
    axes: [] as Axis[],
    figures: [] as { label: string; value: number }[],
    t: appText().me,
    scripts: [] as ChoiceOption[],
    script: '',
    setAside: 0,
  },
  methods: {
    async onShow(): Promise<void> {
      const t = appText().me
      setTabTitle(t.title)
      this.setData({
        t,
        scripts: SCRIPTS.map((value) => ({ value, label: t.scripts[value] })),
        script: settings().script,
        setAside: countSetAside(),
      })
      await presentMe(this, (me) => ({
        hero: heroOf(me),
        ...(SHIPS.adventure && {
          axes: abilitiesOf(me.profile),
          figures: [
            { label: t.answered, value: me.profile.answered },
            { label: t.bestStreak, value: me.profile.bestStreak },
            { label: t.stars, value: starsIn(me.profile, STAGES) },
            { label: t.achievements, value: me.profile.achievements.length },
          ],
        }),
      }))
    },
    onOpen({ currentTarget }: Tap<{ route: Route }>): void {
      open(currentTarget.dataset.route)
    },
    onScript({ detail }: Emitted<{ value: Settings['script'] }>): void {
      changeSettings({ script: detail.value })
      void this.onShow()
    },
    onCopySetAside(): void {
      copyAsJson(everythingSetAside())
    },
  },
})
