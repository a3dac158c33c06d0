import { callAsPlayer, checkGamesHidden, gamesAreHidden } from '../../services/player'
import { adventureText, appText, boardText } from '../../text/index'
import { okOrToast, setTabTitle, toast } from '../../ui/chrome'
import type { Tap } from '../../ui/events'
import { heroOf, NO_HERO } from '../../ui/looks'
import { GATE } from '../../ui/loading'
import { presentMe } from '../../ui/presentMe'
import { render } from '../../ui/render'
import { open, openTab, type Route } from '../../ui/routes'
import { withSpinner } from '../../ui/spinner'
import { weeklyPrize } from '../../utils/adventure/prizes'
import type { Today } from '../../utils/adventure/profile'
import { nextStage } from '../../utils/adventure/stages'
import type { Prize } from '../../utils/api/adventure'

interface PrizeNotice {
  week: number
  title: string
  about: string
}

function noticeOf({ week, rank, gold }: Prize): PrizeNotice {
  const { payoutOf, championTitle } = adventureText()
  const title = weeklyPrize(rank).title ? ` · ${championTitle}` : ''
  return {
    week,
    title: payoutOf({ exp: 0, gold }),
    about: boardText().prizeWon(week, rank) + title,
  }
}

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: appText().home,
    names: appText().gameNames,
    hero: NO_HERO,
    prizes: [] as PrizeNotice[],
    next: { id: '', subject: '' },
    today: null as Today | null,
    hidesGames: false,
  },
  methods: {
    async onShow(): Promise<void> {
      const { common, home, gameNames } = appText()
      setTabTitle(common.appName)
      render(this, { t: home, names: gameNames, hidesGames: gamesAreHidden() })
      await presentMe(this, (me) => {
        const stage = nextStage(me.profile, me.profile.subject)
        return {
          hero: heroOf(me),
          prizes: me.prizes.slice(0, 1).map(noticeOf),
          next: { id: stage.id, subject: stage.subject },
          today: me.profile.today,
          hidesGames: gamesAreHidden(),
        }
      })
    },
    onOpen({ currentTarget }: Tap<{ route: Route }>): void {
      open(currentTarget.dataset.route)
    },
    async onGame({ currentTarget }: Tap<{ route: Route }>): Promise<void> {
      const hidesGames = await checkGamesHidden()
      render(this, { hidesGames })
      if (hidesGames) toast(appText().games.hidden)
      else open(currentTarget.dataset.route)
    },
    onAdventure(): void {
      if (this.data.status === 'ready') open('map', { subject: this.data.next.subject })
      else openTab('adventure')
    },
    async onPrize({ currentTarget }: Tap<{ week: number }>): Promise<void> {
      okOrToast(
        await withSpinner(
          callAsPlayer('adventure', 'seePrizes', { week: currentTarget.dataset.week }),
        ),
      )
      await this.onShow()
    },
  },
})
