// The parts of the screen that WeChat draws: title, tab bar, toasts and dialogs.

import { appText } from '../text/index'
import type { ErrorCode } from '../utils/core/codes'
import type { Refusal } from '../utils/core/errors'
import type { Reply } from '../utils/core/reply'

/** The Chinese characters that a toast's two lines hold on a narrow phone. WeChat cuts off the rest. */
const TOAST_LENGTH = 28
const TOAST_MS = { least: 1500, perCharacter: 150 }

/** As a `fail` callback, for a call that can be done without. With none, its promise would reject. */
export function ignore(): void {}

/** Null unless it is confirmed. Some phones report a dismissal as a failure. */
function modal(options: WechatMiniprogram.ShowModalOption): Promise<{ content?: string } | null> {
  const { confirm, cancel } = appText().common
  return new Promise((resolve) => {
    wx.showModal({
      confirmText: confirm,
      cancelText: cancel,
      ...options,
      success: (answer) => resolve(answer.confirm ? answer : null),
      fail: () => resolve(null),
    })
  })
}

export function setTitle(title: string): void {
  wx.setNavigationBarTitle({ title, fail: ignore })
}

/** For tab pages only: WeChat refuses to label the tab bar from any other. */
export function setTabTitle(title: string): void {
  setTitle(title)
  appText().tabs.forEach((text, index) => wx.setTabBarItem({ index, text, fail: ignore }))
}

/** Stays long enough to be read. What is too long for a toast gets a dialog. */
export function toast(title: string): void {
  const length = title.replace(/[^ -~]/g, '..').length / 2
  if (length > TOAST_LENGTH) return tell('', title)
  const duration = Math.max(TOAST_MS.least, length * TOAST_MS.perCharacter)
  wx.showToast({ title, icon: 'none', duration, fail: ignore })
}

export function tell(title: string, content: string): void {
  void modal({ title, content, showCancel: false, confirmText: appText().common.ok })
}

/** WeChat allows `confirmText` four characters. */
export async function ask(title: string, content: string, confirmText: string): Promise<boolean> {
  return (await modal({ title, content, confirmText })) !== null
}

/** Null when the dialog is cancelled. */
export async function askForText(
  title: string,
  content: string,
  placeholderText: string,
): Promise<string | null> {
  const answer = await modal({ title, content, placeholderText, editable: true })
  return answer && (answer.content ?? '')
}

/** Null when the sheet is dismissed. WeChat allows six choices. */
export function choose<Choice extends { label: string }>(
  choices: readonly Choice[],
): Promise<Choice | null> {
  return new Promise((resolve) => {
    wx.showActionSheet({
      itemList: choices.map(({ label }) => label),
      success: ({ tapIndex }) => resolve(choices[tapIndex]),
      fail: () => resolve(null),
    })
  })
}

export function wordFailure({ code }: Refusal<ErrorCode>): string {
  return appText().failures[code]
}

/** Whether a call succeeded. If not, the player is told why. */
export function okOrToast<Data>(reply: Reply<Data>): reply is Reply<Data> & { ok: true } {
  if (!reply.ok) toast(wordFailure(reply))
  return reply.ok
}

/** A reply's data, or null after telling the player why there is none. */
export function dataOrToast<Data>(reply: Reply<Data>): Data | null {
  return okOrToast(reply) ? reply.data : null
}

export function copyAsJson(value: unknown): void {
  copy(JSON.stringify(value))
}

/** WeChat itself says that it has copied. It fails for a player who declines the privacy notice. */
export function copy(data: string): void {
  wx.setClipboardData({ data, fail: () => toast(appText().common.copyFailed) })
}
