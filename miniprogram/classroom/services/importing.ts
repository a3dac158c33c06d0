// Question files on their way in and out.

import {
  MAX_PASTED_LENGTH,
  type DraftSummary,
  type ImportingApi,
  type Workbook,
} from '../../utils/api/importing'
import { failure, type Reply } from '../../utils/core/reply'
import { FILE_LIMITS } from '../../utils/teaching/index'
import { callCloud, newRequest } from '../../services/cloud'
import { saveFile, type LocalFile } from '../../services/files'

/** The class, and perhaps the set, that questions are meant for. */
export interface Destination {
  classId: string
  setId?: string
}

/** Null when the teacher backs out. Every kind is offered, so that a wrong one can be explained. */
export async function chooseChatFile(): Promise<Reply<LocalFile> | null> {
  try {
    const [file] = (await wx.chooseMessageFile({ count: 1, type: 'file' })).tempFiles
    if (file.size > FILE_LIMITS.bytes) return failure('FILE_TOO_LARGE', 'The file is too large')
    return { ok: true, data: file }
  } catch (error) {
    const { errMsg, message } = error as { errMsg?: string; message?: string }
    const cause = errMsg ?? message ?? ''
    return cause.includes('cancel') ? null : failure('CANNOT_CHOOSE', cause)
  }
}

export async function sendFile(to: Destination, file: LocalFile): Promise<Reply<DraftSummary>> {
  const input = { ...to, request: newRequest(), fileName: file.name }
  const expected = await callCloud('importQuestions', 'expectFile', input)
  if (!expected.ok) return expected
  const { draftId, cloudPath } = expected.data
  try {
    await wx.cloud.uploadFile({ cloudPath, filePath: file.path })
  } catch {
    return failure('UNREACHABLE', 'The file could not be uploaded')
  }
  const read = await callCloud('importQuestions', 'read', { draftId })
  if (read.ok || read.code !== 'UNREACHABLE') return read
  // A call that ran out of time has not deleted the upload.
  void callCloud('importQuestions', 'discard', { draftId })
  return failure('READ_CUT_SHORT', read.message)
}

/** Text too long for a call travels as a file of this name. */
export async function sendText(
  to: Destination,
  text: string,
  name: string,
): Promise<Reply<DraftSummary>> {
  if (text.length <= MAX_PASTED_LENGTH)
    return callCloud('importQuestions', 'paste', { ...to, request: newRequest(), text })
  const written = saveFile('pasted.txt', `\ufeff${text}`, 'utf8')
  return written.ok ? sendFile(to, { ...written.data, name }) : written
}

/** Writes a workbook to the phone, or several if one reply cannot hold it all. */
async function saveWorkbooks(
  title: string,
  fetchFrom: (from: number) => Promise<Reply<Workbook>>,
): Promise<Reply<LocalFile[]>> {
  const files: LocalFile[] = []
  for (let from: number | null = 0; from !== null;) {
    const reply: Reply<Workbook> = await fetchFrom(from)
    if (!reply.ok) return reply
    const part = files.length > 0 ? ` (${files.length + 1})` : ''
    const written = saveFile(`${title}${part}.xlsx`, reply.data.base64, 'base64')
    if (!written.ok) return written
    files.push(written.data)
    from = reply.data.next
  }
  return { ok: true, data: files }
}

export function saveSet(setId: string, title: string): Promise<Reply<LocalFile[]>> {
  return saveWorkbooks(title, (from) => callCloud('importQuestions', 'exportSet', { setId, from }))
}

export function saveReport(
  input: ImportingApi['exportReport']['input'],
  title: string,
): Promise<Reply<LocalFile[]>> {
  return saveWorkbooks(title, () => callCloud('importQuestions', 'exportReport', input))
}

export function saveTemplate(title: string): Promise<Reply<LocalFile[]>> {
  return saveWorkbooks(title, () => callCloud('importQuestions', 'template', {}))
}
