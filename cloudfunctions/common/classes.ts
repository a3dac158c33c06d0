// A class is one document, and the only record of who is in it.

import type { ClassSettings, Role } from '../../miniprogram/utils/api/club'
import { collection, is } from './database'
import type { Versioned } from './revise'

interface Entry {
  /** Random, and all that a client learns of who this is. */
  id: string
  /** An openid. */
  player: string
  roster: string
  /** Whether they wrote `roster` themselves, and so may correct it. */
  isSelfNamed?: boolean
}

export interface Member extends Entry {
  role: Role
}

export interface Applicant extends Entry {
  /** The group that they opened the card from, or empty. */
  group: string
  until: number
}

/** Once the account is deleted, only `id`, `hash` and `until` say anything. */
export interface Ban extends Entry {
  hash: string
  until: number
}

/** Someone who has left or been removed. Their marks are filed under `id`, which they get back. */
export interface FormerMember extends Entry {
  until: number
}

/** An applicant who has yet to read that the answer was no. */
interface Declined {
  player: string
  until: number
}

export interface Class extends Versioned {
  name: string
  code: string
  /** The id of the class's own WeChat group, or empty. */
  group: string
  settings: ClassSettings
  members: Member[]
  waiting: Applicant[]
  removed: Ban[]
  former: FormerMember[]
  declined: Declined[]
  /** For an index: every openid in the five lists. */
  people: string[]
  /** For an index: when the first entry lapses. */
  nextExpiry: number
}

export const classes = collection<Class>('classes')

const NEVER = Number.MAX_SAFE_INTEGER

/** Without the entries that have lapsed. */
export function classAsOf(current: Class, now: number): Class {
  const lasts = ({ until }: { until: number }): boolean => until > now
  return {
    ...current,
    waiting: current.waiting.filter(lasts),
    removed: current.removed.filter(lasts),
    former: current.former.filter(lasts),
    declined: current.declined.filter(lasts),
  }
}

/** The classes that have a player in any of their lists. */
export async function classesMentioning(openid: string, now: number): Promise<Class[]> {
  const found = await classes.findAll({ people: is().in([openid]) })
  return found.map((stored) => classAsOf(stored, now))
}

export function memberOf({ members }: Class, openid: string): Member | undefined {
  return members.find(({ player }) => player === openid)
}

/** The ids under which a class keeps marks. One with no member has ended, and keeps none. */
export function sheetHolders({ members, former }: Class): Set<string> {
  return new Set(members.length > 0 ? [...members, ...former].map(({ id }) => id) : [])
}

export function withIndexes(changed: Omit<Class, 'people' | 'nextExpiry'>): Class {
  const { members, waiting, removed, former, declined } = changed
  const lapsing = [...waiting, ...removed, ...former, ...declined]
  return {
    ...changed,
    people: [...new Set([...members, ...lapsing].map(({ player }) => player))].filter(Boolean),
    nextExpiry: Math.min(NEVER, ...lapsing.map(({ until }) => until)),
  }
}

export function allBut<Item extends { player: string }>(list: Item[], openid: string): Item[] {
  return list.filter(({ player }) => player !== openid)
}
