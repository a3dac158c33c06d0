import { isRuleError, RuleError } from '../../miniprogram/utils/core/errors'
import type { FileRefusalCode } from '../../miniprogram/utils/teaching/index'

export const MEGABYTE = 1024 * 1024

export const READ_LIMITS = {
  /** Word spends several times as much markup on a question as Excel does. */
  unpackedDocument: 24 * MEGABYTE,
  unpackedWorkbook: 8 * MEGABYTE,
  zipEntries: 2000,
  rows: 20_000,
  columns: 256,
  lines: 100_000,
  /** Characters in one cell, line or question. */
  text: 32_767,
  workbookMs: 2500,
} as const

export function refusal(code: FileRefusalCode, message: string, line?: number): RuleError {
  return new RuleError(code, message, line === undefined ? {} : { line })
}

/** Runs a library over the file's bytes: whatever it cannot read is a damaged file. */
export function orDamaged<Result>(read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    if (isRuleError(error)) throw error
    throw refusal('DAMAGED_FILE', 'The file is damaged: open it, save it again and resend it')
  }
}

export function checkLength(length: number, line: number): void {
  if (length <= READ_LIMITS.text) return
  const message = `Line ${line} holds more than ${READ_LIMITS.text} characters in one piece`
  throw refusal('TEXT_TOO_LONG', message, line)
}

export function checkLineCount(count: number): void {
  if (count <= READ_LIMITS.lines) return
  throw refusal('TEXT_TOO_LONG', `The text has more than ${READ_LIMITS.lines} lines`)
}

export function checkRange(rows: number, columns: number): void {
  if (rows <= READ_LIMITS.rows && columns <= READ_LIMITS.columns) return
  const message = `A table may reach ${READ_LIMITS.rows} rows and ${READ_LIMITS.columns} columns`
  throw refusal('SHEET_TOO_LARGE', message)
}

/** A value from the file, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`
}
