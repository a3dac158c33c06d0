// Rooms, clients and whole games, for the tests and the benchmark of `matches`.

import { replayDealt } from '../../cloudfunctions/common/dealer'
import type { Match } from '../../cloudfunctions/common/matches'
import { Table } from '../../cloudfunctions/matches/table'
import type { MatchesApi, RoomSetup, Snapshot } from '../../miniprogram/utils/api/matches'
import { chooseMove } from '../../miniprogram/utils/bots/index'
import type { GameId } from '../../miniprogram/utils/core/game'
import { unpack } from '../../miniprogram/utils/core/packed'
import { patched } from '../../miniprogram/utils/core/patch'
import { pick, seededRandom, type Random } from '../../miniprogram/utils/core/random'
import { gameById } from '../../miniprogram/utils/games'
import type { TestFaults } from './cloud'
import { openidOf, type Club } from './club'

export const ROOM: RoomSetup = {
  game: 'forest',
  rules: 'house',
  boxes: [],
  pace: 'live',
  seats: ['empty'],
}
export const MOST_SEATS: Record<GameId, number> = { forest: 5, vale: 4 }

export const nameOf = (openid: string) => openid.split('-')[1]

/** A phone's picture of a match, built from nothing but replies. */
export class Client {
  latest?: Snapshot
  view?: object
  events: unknown[] = []
  step?: number

  constructor(
    readonly name: string,
    readonly id: string,
  ) {}

  get about() {
    return { id: this.id, step: this.step }
  }

  get poll() {
    return { ...this.about, version: this.latest?.version }
  }

  get isToMove() {
    const room = this.latest?.room
    return room?.stage === 'playing' && room.actor === room.seat
  }

  /** Ignores a reply that is older than what it has, or that starts from another step. */
  take(snapshot: Snapshot | null) {
    if (!snapshot || snapshot.version <= (this.latest?.version ?? 0)) return
    const { table } = snapshot
    if (table && table.since !== null && table.since !== this.step) return
    this.latest = snapshot
    if (!table) return
    const isWhole = table.since === null
    this.view = isWhole ? table.view : patched(this.view!, table.view)
    this.events = [...(isWhole ? [] : this.events), ...unpack(table.events)]
    this.step = table.step
  }

  /** The input of a `move`: an easy bot's decisions, up to a reveal or the turn's end. */
  nextMove(random: Random) {
    const { game: id, seat } = this.latest!.room
    const game = gameById(id)
    const state = game.sample(this.view, random)
    const moves: unknown[] = []
    for (let isRevealed = false; !isRevealed && game.actor(state) === seat;) {
      moves.push(chooseMove(game, game.view(state, seat), 'easy', random))
      isRevealed = game.apply(state, moves.at(-1), random)
    }
    return { ...this.about, moves }
  }
}

export type Matches = ReturnType<typeof matchesOn>

export function matchesOn(club: Club) {
  const call = club.callsTo('matches')
  const random = seededRandom(6)
  let requests = 0

  const run = (name: string, action: keyof MatchesApi, input = {}, faults?: TestFaults) =>
    club.run('matches', name, action, input, faults)

  const open = (host: string, setup: Partial<RoomSetup> = {}) =>
    call(host, 'create', { ...ROOM, request: `room-${requests++}`, ...setup })

  async function stored(id: string) {
    const [found] = await club.cloud.database.find('matches', { _id: id })
    return found as unknown as Match
  }

  const rewrite = (id: string, $set: object) =>
    club.cloud.database.update('matches', { _id: id }, { $set }, false)

  /** On a busy machine the bots may need more than one call. */
  async function afterBots(name: string, snapshot: Snapshot): Promise<Snapshot> {
    const { id, stage, dueAt } = snapshot.room
    if (stage !== 'playing' || dueAt > snapshot.now) return snapshot
    return afterBots(name, (await call(name, 'sync', { id }))!)
  }

  /** A legal move for whoever is to move, read from the stored match. */
  async function nextMove(id: string) {
    const match = await stored(id)
    const { game, state, moves } = new Table(match)
    const input = { id, step: moves.length, moves: [pick(game.legal(state), random)] }
    return { name: nameOf(match.seats[match.actor!].player), input }
  }

  async function move(id: string) {
    const { name, input } = await nextMove(id)
    return afterBots(name, await call(name, 'move', input))
  }

  /** Writes the rest of a random game into the store, up to a person's last move. */
  async function lastMove(id: string) {
    const match = await stored(id)
    const table = new Table(match)
    let [seat, step] = [0, 0]
    while (table.actor !== null) {
      const { player, presence } = match.seats[table.actor]
      if (player && presence === 'present') [seat, step] = [table.actor, table.moves.length]
      table.play([pick(table.game.legal(table.state), random)])
    }
    await rewrite(id, { actor: seat, 'dealt.moves': JSON.stringify(table.moves.slice(0, step)) })
    return {
      name: nameOf(match.seats[seat].player),
      input: { id, step, moves: [table.moves[step]] },
    }
  }

  async function resultOf(id: string, name: string) {
    const { results } = await club.callsTo('games')(name, 'history', { skip: 0 })
    return results.find((result) => result.match?.id === id)!
  }

  /** Fires the timer at each deadline, with nobody moving, until the match is as `isReached` wants it. */
  async function neglect(id: string, isReached: (match: Match) => boolean) {
    for (let match = await stored(id); !isReached(match); match = await stored(id)) {
      club.cloud.setTime(Math.max(club.cloud.now(), match.dueAt))
      await club.settle()
    }
  }

  return {
    call,
    run,
    open,
    stored,
    rewrite,
    nextMove,
    move,
    lastMove,
    resultOf,
    neglect,
    abandon: (id: string) => neglect(id, ({ stage }) => stage === 'over'),

    /** The code of a refusal, or 'ok'. */
    async outcome(name: string, action: keyof MatchesApi, input: object = {}) {
      const { reply } = await run(name, action, input)
      return reply.ok ? 'ok' : reply.code
    },

    /** A started match, with any bots that `setup.seats` names. Gives the people in seat order. */
    async begin([host, ...guests]: string[], { seats = [], ...setup }: Partial<RoomSetup> = {}) {
      const empty = guests.map(() => 'empty' as const)
      const { id } = (await open(host, { ...setup, seats: [...empty, ...seats] })).room
      for (const guest of guests) await call(guest, 'join', { id })
      await afterBots(host, await call(host, 'start', { id }))
      return { id, order: (await stored(id)).people.map(nameOf) }
    },

    /** Plays until the turn has passed to another person. */
    async endTurn(id: string) {
      const { actor } = await stored(id)
      let latest = await move(id)
      while (latest.room.actor === actor) latest = await move(id)
      return latest
    },

    async finish(id: string) {
      const { name, input } = await lastMove(id)
      let latest = await afterBots(name, await call(name, 'move', input))
      // Bots that move after it may not end the game as the random ones did.
      while (latest.room.stage === 'playing') latest = await move(id)
      return latest
    },

    /** Gives a function that puts everything that a match can change back as it is now. */
    async checkpoint() {
      const { database } = club.cloud
      const changeable = ['matches', 'pulses', 'players', 'results', 'deals']
      const saved = await Promise.all(changeable.map((name) => database.find(name)))
      return async () => {
        for (const [index, name] of changeable.entries()) {
          await database.remove(name, {}, true)
          if (saved[index].length > 0) await database.insert(name, saved[index])
        }
      }
    },

    async stateOf(id: string) {
      const { game, dealt } = await stored(id)
      return replayDealt(gameById(game), dealt!)
    },

    async seatOf(id: string, name: string) {
      return (await stored(id)).seats.find(({ player }) => player === openidOf(name))!
    },

    /** What a match paid a player, from their history. */
    async payOf(id: string, name: string) {
      const { match } = await resultOf(id, name)
      return match!.events.find((event) => event.type === 'match')
    },

    /** The version that a client reads in a match's pulse. */
    async pulseAt(pulse: string) {
      const [found] = await club.cloud.database.find('pulses', { _id: pulse })
      return found?.version
    },
  }
}
