import { serverNow } from '../../../services/player'
import type { GameResult } from '../../../utils/api/games'
import { DAYS_KEPT } from '../../../utils/api/matches'
import { DAY_MS } from '../../../utils/core/calendar'
import { solePerson } from '../../../utils/core/record'
import { MatchLink } from '../../services/matchLink'
import { openResult, type HistoryEntry } from '../../services/history'
import { uploadFinishedGames } from '../../../services/outbox'
import { copyAsJson, ignore, setTitle } from '../../../ui/chrome'
import type { Tap } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { open, replaceWith } from '../../../ui/routes'
import { titleOf } from '../../catalogue'
import { awardsOf } from '../../online/awards'
import { openRematch } from '../../online/links'
import { whileSending } from '../../online/sending'
import { openEnding, type End, type Ending } from '../../table/ending'
import { headlineOf, standingsOf, type Standing } from '../../table/standings'
import { roomText, tableText } from '../../text/index'

const endings = perInstance<Ending>()
const links = perInstance<MatchLink>()

function words(): Record<keyof ReturnType<typeof tableText>['result'] | 'export', string> {
  const { result, menu } = tableText()
  return { ...result, export: menu.export }
}

function mayBeOfferedRematch({ seats, finishedAt }: GameResult): boolean {
  return solePerson(seats) === null && serverNow() - finishedAt < DAYS_KEPT * DAY_MS
}

/** Any game's standings, above that game's own account of one seat's points. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    t: words(),
    resultId: '',
    headline: '',
    summary: '',
    upload: '',
    isStored: false,
    standings: [] as Standing[],
    seat: 0,
    game: '',
    end: null as End | null,
    isMatch: false,
    awards: [] as string[],
    again: '',
    offer: { title: '', hint: '', button: '' },
    isOffered: false,
    isHidden: false,
    isSending: false,
  },
  methods: {
    onLoad({ id = '', match }: { id?: string; match?: string }): Promise<void> {
      setTitle(words().title)
      render(this, { t: words(), resultId: decodeURIComponent(id), isMatch: Boolean(match) })
      return this.onRetry()
    },
    onShow(): void {
      render(this, { isHidden: false })
      links.get(this)?.start()
    },
    onHide(): void {
      render(this, { isHidden: true })
      links.get(this)?.stop()
    },
    onUnload(): void {
      this.onHide()
    },
    onRetry(): Promise<void> {
      const { t, resultId, isMatch } = this.data
      return load(this, openEnding(resultId, isMatch), (ending) => {
        const { end, result, status } = ending
        const { game, match } = result
        endings.set(this, ending)
        this.showResult(ending)
        if (status === 'waiting') void this.sendToCloud()
        if (match && mayBeOfferedRematch(result)) this.awaitOffer(match.id)
        return {
          game,
          end,
          seat: match?.seat ?? solePerson(result.seats) ?? result.ranks.indexOf(1),
          awards: match ? awardsOf(match) : [],
          again: match?.isDaily ? roomText().table.toDaily : t.again,
        }
      })
    },
    awaitOffer(matchId: string): void {
      const { rematchOffered: title, rematchHint: hint, joinRematch: button } = roomText().table
      const link: MatchLink = new MatchLink(matchId, {
        changed: () =>
          render(this, { offer: { title, hint, button }, isOffered: link.room?.hasRematch }),
        failed: ignore,
      })
      links.set(this, link)
      if (!this.data.isHidden) link.start()
    },
    async sendToCloud(): Promise<void> {
      await uploadFinishedGames()
      const uploaded = await openResult(this.data.resultId)
      if (uploaded.ok) this.showResult(uploaded.data)
    },
    showResult({ result, status }: HistoryEntry): void {
      const standings = standingsOf(result)
      render(this, {
        standings,
        headline: headlineOf(standings),
        summary: titleOf(result.game).summary(result),
        upload: tableText().uploadStatus[status],
        isStored: status === 'stored',
      })
    },
    onSeat({ currentTarget }: Tap<{ seat: number }>): void {
      render(this, { seat: currentTarget.dataset.seat })
    },
    onReplay(): void {
      const { game, resultId, isMatch } = this.data
      open(`${titleOf(game).id}Table`, { replay: resultId, ...(isMatch && { of: 'match' }) })
    },
    onExport(): void {
      copyAsJson(endings.get(this)?.record)
    },
    async onAgain(): Promise<void> {
      const game = titleOf(this.data.game).id
      const { result, day } = endings.get(this) as Ending
      const { match } = result
      if (!match) replaceWith(`${game}Setup`)
      else if (match.isDaily) replaceWith('daily', { game, day: String(day) })
      else await whileSending(this, () => openRematch(match.id, game))
    },
  },
})
