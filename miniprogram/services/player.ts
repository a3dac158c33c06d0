// This player, as the cloud last described them. The copy on the device is only for showing.

import type { AdventureEvent } from '../utils/adventure/events'
import type { Me, Update } from '../utils/api/adventure'
import type { ClassSummary } from '../utils/api/club'
import { dayKey, MINUTE_MS } from '../utils/core/calendar'
import { isObject } from '../utils/core/json'
import { failure, success, type Failure, type Reply } from '../utils/core/reply'
import { callCloud } from './cloud'
import { erase, readCopy, write } from './storage'
import { within } from './within'

interface Known {
  me: Me
  hidesGames: boolean
  /** Absent until this phone has heard of their classes. */
  isPupil?: boolean
}

const KEY = 'me'
const FRESH_MS = 5 * MINUTE_MS
const GAMES_FRESH_MS = MINUTE_MS / 2
/** The games need no network, so a slow one must not keep them shut. */
const GAMES_PATIENCE_MS = 1000

let known: Known | null | undefined
let askedAt = -Infinity
let clockSkew = 0
let loading: Promise<Failure | null> | null = null
let untold: AdventureEvent[] = []

/** Puts this phone's calls and news in order, which neither a clock nor an account's `version` can. */
let moments = 0
const lastMoment = { me: 0, classes: 0, deletion: 0, doubt: 0 }

function stored(): Known | null {
  if (known !== undefined) return known
  const value = readCopy(KEY)
  const isUsable = isObject(value?.me)
  return (known = isUsable ? (value as unknown as Known) : null)
}

export function currentMe(): Me | null {
  return stored()?.me ?? null
}

/** Whether one of the player's classes has put the card games away. */
export function gamesAreHidden(): boolean {
  return stored()?.hidesGames ?? false
}

/** The server's time, whatever the phone's clock says. */
export function serverNow(): number {
  return Date.now() + clockSkew
}

/**
 * Keeps what the reply to a call sent at `sentAt` says of the player, unless newer news has come. A call
 * sent after the last news is the newer whatever its `version`, which a new account starts afresh.
 */
function learn(me: Me | null, sentAt: number): void {
  const isOvertaken = lastMoment.me > sentAt
  if (!me) return isOvertaken ? undefined : forgetMe()
  if (lastMoment.deletion > sentAt) return
  if (isOvertaken && me.version < (currentMe()?.version ?? 0)) return
  lastMoment.me = ++moments
  clockSkew = me.now - Date.now()
  write(KEY, (known = { ...stored(), me, hidesGames: gamesAreHidden() }))
}

/** Writes only what is news, and nothing for a guest. */
function note(fact: 'hidesGames' | 'isPupil', value: boolean): void {
  const before = stored()
  if (before && value !== (before[fact] ?? false))
    write(KEY, (known = { ...before, [fact]: value }))
}

function noteGamesHidden(hidesGames: boolean): void {
  lastMoment.classes = ++moments
  note('hidesGames', hidesGames)
}

/** Whether this phone has last heard that the player is a pupil of some class. */
export function isKnownPupil(): boolean {
  return stored()?.isPupil ?? false
}

export function notePupil(isPupil: boolean): void {
  note('isPupil', isPupil)
}

/** Takes up what a fresh list of the player's classes says about homework and the card games. */
export function noteClasses(classes: readonly ClassSummary[]): void {
  const attended = classes.filter(({ role }) => role === 'pupil')
  notePupil(attended.length > 0)
  noteGamesHidden(attended.some(({ settings }) => settings.hidesGames))
}

export function forgetMe(): void {
  if (currentMe()) lastMoment.deletion = ++moments
  known = null
  erase(KEY)
}

/** Makes the next `loadMe` ask the cloud. */
export function doubtMe(): void {
  lastMoment.doubt = ++moments
  askedAt = -Infinity
}

/**
 * `callCloud`, which also keeps the player that a reply describes, unless a newer one is known, and what
 * the call has earned, until that is told.
 */
export const callAsPlayer: typeof callCloud = async (name, action, input) => {
  const sentAt = ++moments
  const reply = await callCloud(name, action, input)
  if (reply.ok && isObject(reply.data) && reply.data.me) learn(reply.data.me as Me, sentAt)
  if (!reply.ok && reply.code === 'NO_CONSENT') learn(null, sentAt)
  if (reply.ok && name === 'adventure')
    untold.push(...((reply.data as Partial<Update> | null)?.events ?? []))
  return reply
}

async function askCloud(): Promise<Failure | null> {
  const sentAt = ++moments
  const reply = await callCloud('adventure', 'open', {})
  if (!reply.ok) return reply
  if (lastMoment.doubt < sentAt) askedAt = Date.now()
  learn(reply.data?.me ?? null, sentAt)
  if (reply.data && lastMoment.classes < sentAt) noteGamesHidden(reply.data.hidesGames)
  untold.push(...(reply.data?.events ?? []))
  return null
}

/** A clock that has been set back says nothing of how long ago it was. */
function wasAskedWithin(ms: number): boolean {
  return Date.now() >= askedAt && Date.now() - askedAt < ms
}

function isFresh(): boolean {
  const me = currentMe()
  return wasAskedWithin(FRESH_MS) && (!me || me.profile.today.key >= dayKey(serverNow()))
}

/**
 * Asks the cloud at most once in five minutes, and on a new day. If that fails, the last copy will do.
 * A guest gets `NO_CONSENT`.
 */
export async function loadMe(): Promise<Reply<Me>> {
  if (!isFresh()) loading = loading ?? askCloud().finally(() => (loading = null))
  const setback = await loading
  const me = currentMe()
  return me ? success(me) : (setback ?? failure('NO_CONSENT', 'The player is a guest'))
}

/** For the way into a game: `gamesAreHidden`, after asking the cloud unless it has just answered. */
export async function checkGamesHidden(): Promise<boolean> {
  if (!loading && !wasAskedWithin(GAMES_FRESH_MS)) doubtMe()
  await within(GAMES_PATIENCE_MS, loadMe())
  return gamesAreHidden()
}

/** What calls other than answers have earned since this was last asked. */
export function takeVisitEvents(): AdventureEvent[] {
  const events = untold
  untold = []
  return events
}
