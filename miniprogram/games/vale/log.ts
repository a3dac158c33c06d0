// Events as words.

import { openingEvents, UNSEEN, type ValeEvent, type ValeView } from '../../utils/vale/index'
import type { SeatIdentity } from '../table/seats'
import { valeText } from '../text/index'
import { nameOf, verbsOf } from './faces'

/** A game's events from its start, without the deal, and with each round beginning a new line. */
export function storyOf(view: ValeView, history: readonly ValeEvent[]): ValeEvent[] {
  const story: ValeEvent[] = []
  const events = openingEvents(view).concat(history)
  events.forEach((event, index) => {
    if (event.type === 'round') {
      story.push({ type: 'turn', seat: event.seat, phase: 'ACTION' }, event)
    } else if (event.type === 'moved') {
      const next = events[index + 1] as ValeEvent | undefined
      const isSeen = event.card === UNSEEN && next?.type === 'saw'
      if (event.how !== 'dealt') story.push(isSeen ? { ...event, card: next.card } : event)
    } else if (event.type !== 'saw' && event.type !== 'activated' && event.type !== 'ended') {
      story.push(event)
    }
  })
  return story
}

export function wordEvent(
  { rules }: ValeView,
  identities: readonly SeatIdentity[],
  event: ValeEvent,
): string {
  const { happenings, moved, losses, pointReasons, refusals, pipsOf, stonesOf } = valeText()
  switch (event.type) {
    case 'round':
      return happenings.round(event.round)
    case 'claimed':
      return happenings.claimed(nameOf(event.card))
    case 'moved':
      return moved(
        event.how,
        event.card === UNSEEN ? happenings.unseenCard : nameOf(event.card),
        verbsOf(rules),
      )
    case 'reshuffled':
      return happenings.reshuffled(event.count)
    case 'gained':
      return event.how === 'sold'
        ? happenings.sold(pipsOf(event.stones))
        : happenings.earned(nameOf(event.source), stonesOf(event.stones))
    case 'lost':
      return losses[event.how] + pipsOf(event.stones)
    case 'points': {
      const source = event.source === null ? pointReasons[event.reason] : nameOf(event.source)
      return happenings.points(source, event.amount, event.total)
    }
    case 'baseScore':
      return happenings.baseScore(nameOf(event.source), event.amount)
    case 'copied':
      return happenings.copied(nameOf(event.source), nameOf(event.card))
    case 'targeted':
      return happenings.targeted(nameOf(event.source), identities[event.target].name)
    case 'failed':
      return happenings.failed(nameOf(event.source), refusals[event.obstacle])
    case 'turn':
    case 'saw':
    case 'activated':
    case 'ended':
      return ''
  }
}
