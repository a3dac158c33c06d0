import { newRequest } from '../../../services/cloud'
import { callAsPlayer, gamesAreHidden } from '../../../services/player'
import { loadTable } from '../../services/scorerTables'
import { setTitle, wordFailure } from '../../../ui/chrome'
import type { Emitted } from '../../../ui/events'
import { perInstance } from '../../../ui/instances'
import { GATE } from '../../../ui/loading'
import { presentMe } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { goBack, isAt, replaceWith } from '../../../ui/routes'
import { withSpinner } from '../../../ui/spinner'
import type { ScoringRoom } from '../../../utils/api/scorer'
import type { ErrorCode } from '../../../utils/core/codes'
import type { Reply } from '../../../utils/core/reply'
import { isEmpty } from '../../../utils/scorer/sheet'
import { enterRoom, type Brought } from '../../scorer/enterRoom'
import { playersAt, summaryOf } from '../../scorer/players'
import { scorerText } from '../../scorer/text'

const sources = perInstance<Brought>()

/** Where a room's card lands, with its `code`. From a `table`, it opens a room or asks for a code. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    t: scorerText().room,
    isFromCard: true,
    typed: '',
    request: '',
    summary: '',
    /** Whose forest can be brought along, if there is one. */
    owner: '',
    brings: false,
    isSending: false,
    failure: '',
  },
  methods: {
    onLoad({ code = '', table: id = '', seat = '0' }: Record<string, string | undefined>): void {
      render(this, { typed: code, request: newRequest() })
      const table = loadTable(id).value
      const forest = table?.sheet.forests[Number(seat)]
      if (!table || !forest) return
      sources.set(this, { table, seat: Number(seat) })
      const owner = isEmpty(forest) ? '' : playersAt(table)[Number(seat)].name
      render(this, { isFromCard: false, summary: summaryOf(table.sheet), owner, brings: !!owner })
    },
    async onShow(): Promise<void> {
      setTitle(scorerText().room.title)
      const words = { t: scorerText().room }
      if ((await presentMe(this, () => words)) && this.data.isFromCard) await this.onJoin()
    },
    onCode({ detail }: Emitted<{ value: string }>): void {
      render(this, { typed: detail.value.trim(), failure: '' })
    },
    onBring(): void {
      render(this, { brings: !this.data.brings })
    },
    onCreate(): Promise<void> {
      const { rules, boxes } = (sources.get(this) as Brought).table.sheet
      const { request } = this.data
      return this.enter(() => callAsPlayer('games', 'scorerCreate', { request, rules, boxes }))
    },
    onJoin(): Promise<void> {
      return this.enter(() => callAsPlayer('games', 'scorerJoin', { code: this.data.typed }))
    },
    async enter(call: () => Promise<Reply<ScoringRoom>>): Promise<void> {
      const { isSending, brings, isFromCard } = this.data
      if (isSending) return
      if (gamesAreHidden()) return this.fail('GAMES_HIDDEN')
      render(this, { isSending: true, failure: '' })
      const reply = await withSpinner(call())
      if (!reply.ok) return this.fail(reply.code)
      enterRoom(reply.data, (brings && sources.get(this)) || null)
      if (!isAt('scorerRoom')) return
      if (isFromCard) replaceWith('scorer')
      else goBack()
    },
    fail(code: ErrorCode): void {
      const why = this.data.isFromCard ? { status: code } : { failure: wordFailure({ code }) }
      render(this, { isSending: false, ...why })
    },
  },
})
