// What the player had just entered waits here, through an update's restart or, for a move, while offline.

import { RuleError } from '../utils/core/errors'
import type { StoredDocument } from '../utils/core/formats'
import { isList, isObject } from '../utils/core/json'
import { openOrSetAside } from './setAside'
import { erase, write } from './storage'

export interface Call {
  name: string
  action: string
  input: Record<string, unknown>
  /** The same on each retry. */
  callId?: string
}

const KEY = 'held-calls'

/** The calls that carry work which is stored nowhere else, with the fields that say what each is about. */
const SUBJECTS: Readonly<Record<string, string[] | undefined>> = {
  'adventure.answer': ['ticket'],
  'matches.move': ['id'],
  'importQuestions.paste': ['classId'],
  'importQuestions.mend': ['draftId', 'row'],
  'importQuestions.editQuestion': ['id'],
}

let held: Call[] | undefined

function subjectOf({ name, action, input }: Call): string | undefined {
  const fields = SUBJECTS[`${name}.${action}`]
  return fields && JSON.stringify([name, action, ...fields.map((field) => input[field])])
}

function readCalls({ calls }: StoredDocument): Call[] {
  if (isList(calls) && calls.every((call) => isObject(call) && isObject(call.input)))
    return calls as Call[]
  throw new RuleError('BAD_FORMAT', 'It holds no list of calls')
}

function keep(calls: Call[]): void {
  held = calls
  if (calls.length > 0) write(KEY, { calls })
  else erase(KEY)
}

/** Oldest first. */
export function heldCalls(): readonly Call[] {
  return held ?? (held = openOrSetAside(KEY, readCalls).value ?? [])
}

/** Keeps a call if it is of a kind worth keeping, in place of an earlier one about the same thing. */
export function hold(call: Call): void {
  const subject = subjectOf(call)
  if (subject) keep([...heldCalls().filter((each) => subjectOf(each) !== subject), call])
}

export function release(call: Call): void {
  keep(heldCalls().filter((each) => each !== call))
}
