import type { ChoiceOption } from '../../../components/choice/index'
import { callAsPlayer } from '../../../services/player'
import { adventureText, appText } from '../../../text/index'
import type { Line } from '../../../components/board-rows/index'
import { setTitle } from '../../../ui/chrome'
import type { Emitted } from '../../../ui/events'
import { shareCard } from '../../../ui/invite'
import { GATE, load } from '../../../ui/loading'
import { asPlayer } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { GAME_EMOJI } from '../../online/rows'
import { open, urlOf } from '../../../ui/routes'
import type { Daily, DailyRow } from '../../../utils/api/matches'
import { GAME_IDS, type GameId } from '../../../utils/core/game'
import { isOneOf } from '../../../utils/core/lists'
import { playingClasses } from '../../online/links'
import { sendToGo } from '../../online/sending'
import { roomText } from '../../text/index'

function lineOf(row: DailyRow, key: number): Line & { resultId: string } {
  const { rank, score, isMe, resultId, alias, lead } = row
  return {
    key,
    rank,
    score,
    isMe,
    resultId,
    animal: alias.animal,
    name: adventureText().nameOf(row),
    note: roomText().leadOf(lead),
  }
}

/** Today, yesterday, and any earlier day that a result has led to. */
function daysOf(today: number, opened: number): ChoiceOption[] {
  const days = [today, today - 1, ...(opened > 0 && opened < today - 1 ? [opened] : [])]
  return days.map((day) => ({
    value: day === today ? '' : String(day),
    label: roomText().dayName(day, today),
  }))
}

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: roomText().daily,
    gameId: 'forest' as GameId,
    emoji: '',
    classes: [] as ChoiceOption[],
    classId: '',
    days: [] as ChoiceOption[],
    /** Empty for today, whichever day that is. */
    day: '',
    openedDay: 0,
    matchId: '',
    stage: '' as Daily['stage'] | '',
    title: '',
    note: '',
    lines: [] as ReturnType<typeof lineOf>[],
    isSending: false,
  },
  methods: {
    onLoad({ game, day = '' }: { game?: string; day?: string }): void {
      const gameId = isOneOf(GAME_IDS, game) ? game : this.data.gameId
      setTitle(`${roomText().list.daily} · ${appText().gameNames[gameId]}`)
      const openedDay = Math.max(0, parseInt(day) || 0)
      render(this, { gameId, emoji: GAME_EMOJI[gameId], openedDay, day: String(openedDay || '') })
    },
    onShow(): Promise<void> {
      render(this, { t: roomText().daily })
      return load(this, asPlayer(playingClasses), (playing) => {
        const classes = playing.map(({ id, name }) => ({ value: id, label: name }))
        const chosen = classes.find(({ value }) => value === this.data.classId) ?? classes[0]
        render(this, { classes })
        return this.showBoard(chosen?.value ?? '', this.data.day)
      })
    },
    onClass({ detail }: Emitted<{ value: string }>): Promise<void> {
      return this.showBoard(detail.value, this.data.day)
    },
    onDay({ detail }: Emitted<{ value: string }>): Promise<void> {
      return this.showBoard(this.data.classId, detail.value)
    },
    showBoard(classId: string, day: string): Promise<void> {
      if (classId !== this.data.classId || day !== this.data.day)
        render(this, { stage: '', lines: [], note: appText().common.loading })
      render(this, { classId, day })
      const input = {
        game: this.data.gameId,
        classId: classId || undefined,
        day: Number(day) || undefined,
      }
      return load(this, callAsPlayer('matches', 'daily', input), (board) => {
        const { daily, earlierDaily, finishedCount } = roomText()
        const { stage, matchId, finished, rows, today } = board
        const isToday = board.day === today
        const canSee = isToday || stage === 'playing'
        const isSecret = canSee && finished > 0 && rows.length === 0
        return {
          stage,
          matchId,
          day: isToday ? '' : day,
          days: daysOf(today, this.data.openedDay),
          title: (isToday ? daily : earlierDaily)[stage],
          lines: rows.map(lineOf),
          note: !classId ? daily.noClass : isSecret ? finishedCount(finished) : '',
        }
      })
    },
    async onPlay(): Promise<void> {
      const { gameId: game, stage, matchId } = this.data
      if (stage === 'playing') return open('room', { id: matchId })
      const begun = await sendToGo(this, () => callAsPlayer('matches', 'playDaily', { game }))
      if (begun) open('room', { id: begun.room.id })
    },
    onLine({ detail }: Emitted<{ index: number }>): void {
      open(`${this.data.gameId}Table`, {
        replay: this.data.lines[detail.index].resultId,
        of: 'match',
      })
    },
    onShareAppMessage(): WechatMiniprogram.Page.ICustomShareContent {
      const { gameId: game, lines, day } = this.data
      const { dailyBoast, invitation } = roomText()
      const name = appText().gameNames[game]
      const mine = lines.find(({ isMe }) => isMe)
      return shareCard(
        mine && !day ? dailyBoast(name, mine.score) : invitation(name),
        urlOf('daily', { game }),
      )
    },
  },
})
