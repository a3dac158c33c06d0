// The card games: matches, the daily deal, games played on the phone, and scoring rooms.

import type { GameResult } from '../../miniprogram/utils/api/games'
import type { Snapshot } from '../../miniprogram/utils/api/matches'
import type { GameId } from '../../miniprogram/utils/core/game'
import { below, MAX_SEED } from '../../miniprogram/utils/core/random'
import { gameById } from '../../miniprogram/utils/games'
import { forestOf } from '../scorer/support'
import { dealt, playedOn } from '../support/forestGames'
import { dealt as dealtVale } from '../support/valeGames'
import { Client } from '../support/matches'
import { tolerating, type Phone } from './phone'

/** How the last person to sit down behaves, after a few moves. */
export type Ending = 'playsOn' | 'resigns' | 'timesOut' | 'everyoneLeaves'

const MOVES_BEFORE_ENDING = 6

/** A phone at a table. */
class Sitter extends Client {
  constructor(
    readonly phone: Phone,
    first: Snapshot,
  ) {
    super(phone.openid, first.room.id)
    this.take(first)
  }

  async sync() {
    this.take(await this.phone.call('matches', 'sync', this.poll))
  }

  /** A move that the clock has overtaken is refused, and claims nothing. */
  async move() {
    const { phone, id } = this
    const { moves } = this.nextMove(phone.random)
    const step = this.step!
    const late = tolerating('STALE', 'NOT_YOUR_TURN', 'NOT_PLAYING')
    const snapshot = await phone.call('matches', 'move', { id, step, moves }).catch(late)
    if (!snapshot) return this.sync()
    this.take(snapshot)
    phone.claim(`move ${step} of ${id}`, {
      collection: 'matches',
      where: { _id: id },
      read: ([match]) => JSON.parse(match?.dealt.moves ?? '[]').slice(step, step + moves.length),
      expected: moves,
      isFleeting: true,
    })
  }
}

async function play(everyone: Sitter[], ending: Ending) {
  let present = everyone
  const last = everyone.at(-1)!
  const { cloud } = last.phone.network
  for (const { phone, id } of everyone) phone.unpaidMatches.add(id)
  for (let moves = 0; present.length > 0; moves++) {
    if (moves === MOVES_BEFORE_ENDING && ending !== 'playsOn') {
      if (ending === 'resigns') await last.phone.call('matches', 'resign', last.about)
      present = ending === 'everyoneLeaves' ? [] : everyone.slice(0, -1)
      continue
    }
    const [newest] = present.toSorted((a, b) => b.latest!.version - a.latest!.version)
    const { stage, actor, dueAt, seats } = newest.latest!.room
    if (stage === 'over') return
    const mover = present.find(({ latest }) => latest!.room.seat === actor)
    if (mover) {
      if (mover.latest!.version < newest.latest!.version) await mover.sync()
      if (mover.isToMove) await mover.move()
      continue
    }
    if (actor !== null && seats[actor].kind === 'person') cloud.now = Math.max(cloud.now, dueAt)
    await newest.sync()
  }
}

export async function playMatch([host, ...guests]: Phone[], game: GameId, ending: Ending) {
  // A seat that is still empty at the start goes to a bot.
  const withBot = ending === 'resigns' && host.chance(0.2)
  const room = await host.call('matches', 'create', {
    request: host.newRequest(),
    game,
    rules: host.chance(0.5) ? 'house' : 'published',
    boxes: [],
    pace: ending === 'everyoneLeaves' && host.chance(0.5) ? 'slow' : 'live',
    seats: [...guests, ...(withBot ? [null] : [])].map(() => 'empty' as const),
  })
  const { id, code } = room.room
  for (const guest of guests) await guest.call('matches', 'join', { code })
  const sitters = [new Sitter(host, await host.call('matches', 'start', { id }))]
  for (const guest of guests)
    sitters.push(new Sitter(guest, (await guest.call('matches', 'sync', { id }))!))
  await play(sitters, ending)
}

export async function playDaily(phone: Phone, game: GameId, ending: Ending) {
  const begun = await phone.call('matches', 'playDaily', { game })
  await play([new Sitter(phone, begun)], ending)
  await phone.call('matches', 'daily', { game })
}

async function wholeHistory(phone: Phone, skip = 0): Promise<GameResult[]> {
  const { results, more } = await phone.call('games', 'history', { skip })
  return more ? [...results, ...(await wholeHistory(phone, skip + results.length))] : results
}

/** A match pays whether or not its players are there, and their history says what. */
export async function collectPay(phone: Phone) {
  if (phone.unpaidMatches.size === 0) return
  for (const { match, finishedAt } of await wholeHistory(phone)) {
    if (!match || !phone.unpaidMatches.delete(match.id)) continue
    phone.account.earn(match.events, finishedAt)
    noteResult(phone)
  }
}

export async function resignEverywhere(phone: Phone) {
  for (const id of phone.unpaidMatches) await phone.call('matches', 'resign', { id })
}

function noteResult(phone: Phone) {
  const [where, expected] = [{ owner: phone.openid }, ++phone.gamesStored]
  phone.claim('the number of results', { collection: 'results', where, expected })
}

export async function submitGame(phone: Phone, game: GameId) {
  const deal = (game === 'vale' ? dealtVale : dealt)({ seed: below(MAX_SEED, phone.random) })
  const record = playedOn<unknown, unknown>(gameById(game), deal, () => false)
  const { id, scores } = await phone.call('games', 'submit', { record })
  noteResult(phone)
  const read = ([result]: any[]) => [result?.scores, result?.record.moves]
  const expected = [scores, record.moves]
  phone.claim(`the game ${id}`, { collection: 'results', where: { _id: id }, read, expected })
  await phone.call('games', 'statistics', {})
}

/** Once no match is left to pay, the statistics must count each game once, unless it was abandoned. */
export async function checkStatistics(phone: Phone) {
  const { careers } = await phone.call('games', 'statistics', {})
  const abandoned = (await wholeHistory(phone)).filter(({ match }) => match?.isAbandoned)
  const counted = careers.reduce((sum, { games }) => sum + games, 0)
  phone.ledger.check(
    `${phone.openid}: the count of games`,
    counted,
    phone.gamesStored - abandoned.length,
  )
}

/** Everyone enters their forest at once, a tree at a time. */
export async function scoreTogether([host, ...guests]: Phone[]) {
  const options = { request: host.newRequest(), rules: 'published', boxes: [] } as const
  const { id: room, code } = await host.call('games', 'scorerCreate', options)
  await Promise.all(guests.map((guest) => guest.call('games', 'scorerJoin', { code })))
  const enter = async (phone: Phone) => {
    for (const revision of [1, 2]) {
      const forest = forestOf(Array(revision).fill({ center: 'birch' }), below(9, phone.random))
      await phone.call('games', 'scorerWrite', { room, revision, forest })
      phone.claim(`the forest in ${room}`, {
        collection: 'scoringRooms',
        where: { _id: room },
        read: ([found]) => found?.seats.find(({ player }) => player === phone.openid)?.forest,
        expected: forest,
        isFleeting: true,
      })
    }
  }
  await Promise.all([host, ...guests].map(enter))
  await host.call('games', 'scorerRead', { room, version: 0 })
}
