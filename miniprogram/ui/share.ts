// Files and pictures on their way out of the app.

import type { LocalFile } from '../services/files'
import { appText } from '../text/index'
import { MINUTE_MS } from '../utils/core/calendar'
import type { Reply } from '../utils/core/reply'
import { dataOrToast, ignore, toast } from './chrome'
import { isComputer } from './device'
import { perInstance } from './instances'
import { render, type Renderable } from './render'

/**
 * The data of a page that exports. WeChat sends a file only straight from a tap, so it is prepared by one
 * tap and sent by another. The page calls `dropExport` whenever it is shown or changes anything.
 */
export const EXPORT = { isExporting: false, exported: [] as LocalFile[] }

type Exporter = Renderable<typeof EXPORT>

interface Preparation {
  write: () => Promise<Reply<LocalFile[]>>
  at: number
  /** While the player is in a chat with one of several files. */
  isAway?: boolean
}

/** Nothing tells of a change made on another phone, so an older file is written again. */
const FRESH_MS = MINUTE_MS

const preparations = perInstance<Preparation | null>()

/** Backing out counts as a failure too, and needs no word. */
function explainWith(words: string): (failure: WechatMiniprogram.GeneralCallbackResult) => void {
  return ({ errMsg }) => {
    if (!errMsg.includes('cancel')) toast(words)
  }
}

/** Says whether the files are on offer. They are not if the export was dropped meanwhile. */
export async function prepareExport(page: Exporter, write: Preparation['write']): Promise<boolean> {
  const preparation = { write, at: Date.now() }
  preparations.set(page, preparation)
  render(page, { isExporting: true, exported: [] })
  const reply = await write()
  if (preparations.get(page) !== preparation) return false
  preparation.at = Date.now()
  render(page, { isExporting: false, exported: dataOrToast(reply) ?? [] })
  return reply.ok
}

/** Takes back what is prepared or being prepared, and any toast that points at it. */
export function dropExport(page: Exporter): void {
  if (page.data.exported.length > 0) wx.hideToast({ fail: ignore })
  preparations.set(page, null)
  render(page, EXPORT)
}

/** `dropExport` for `onShow`, which spares the other files when the player comes back from sending one. */
export function dropExportOnReturn(page: Exporter): void {
  const preparation = preparations.get(page)
  if (preparation?.isAway) preparation.isAway = false
  else dropExport(page)
}

/** A phone sends the file to a chat. A computer cannot, and saves it to its disk. */
export async function sendExport(
  page: Exporter,
  index: number,
  onSent?: () => void,
): Promise<void> {
  const { sendFailed, saveFailed, saved, exportRenewed } = appText().common
  const preparation = preparations.get(page)
  if (!preparation) return
  if (Math.abs(Date.now() - preparation.at) > FRESH_MS) {
    if (await prepareExport(page, preparation.write)) toast(exportRenewed)
    return
  }
  const { exported } = page.data
  const filePath = exported[index].path
  function success(): void {
    onSent?.()
    if (isComputer()) toast(saved)
  }
  preparation.isAway = exported.length > 1 && !isComputer()
  if (isComputer()) wx.saveFileToDisk({ filePath, success, fail: explainWith(saveFailed) })
  else wx.shareFileMessage({ filePath, success, fail: explainWith(sendFailed) })
}

export function sharePicture(path: string): void {
  wx.showShareImageMenu({ path, fail: explainWith(appText().common.sendFailed) })
}
