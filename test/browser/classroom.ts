// What the browser tests of classes arrange through the cloud, and do on a phone.

import { CONSENT_VERSION } from '../../miniprogram/utils/api/adventure'
import type { Phone, Stage } from './support'

/** Enrols a player, and gives their way to call a function. */
export async function enrolled({ url }: Stage, player: string) {
  async function call(name: string, action: string, input: object) {
    const request = { method: 'POST', headers: { 'x-openid': player } }
    const body = JSON.stringify({ action, ...input })
    const reply = await (await fetch(`${url}/cloud/${name}`, { ...request, body })).json()
    if (!reply.ok) throw new Error(`${action}: ${reply.message}`)
    return reply.data
  }
  await call('adventure', 'enrol', { grade: 3, consent: CONSENT_VERSION })
  return call
}

/** A teacher's new class, 三年二班, with these questions as its set 第一课. */
export async function classWithSet(stage: Stage, teacher: string, text: string) {
  const teach = await enrolled(stage, teacher)
  const { id: classId, code } = await teach('club', 'create', { name: '三年二班', request: 'r' })
  const { id: draftId } = await teach('importQuestions', 'paste', { classId, request: 'r', text })
  const labels = { name: '第一课', subject: 'science', grade: 3, difficulty: 'easy' }
  await teach('importQuestions', 'confirm', { draftId, labels })
  await teach('importQuestions', 'step', { draftId })
  return { classId, code, teach }
}

export async function tapAll(phone: Phone, ...controls: string[]) {
  for (const control of controls) await phone.tap(control)
}

/** Taps the page's share button, and gives the card that it sends. */
export async function shareCard(phone: Phone) {
  const sent = (await phone.sharedCards()).length
  await tapAll(phone, 'invite', 'wx-modal-confirm')
  let cards = await phone.sharedCards()
  while (cards.length === sent) cards = await phone.sharedCards()
  return cards[sent]
}
