// A player's rights over their own data.

import { SHIPS } from '../../utils/core/parts'
import { success, type Reply } from '../../utils/core/reply'
import { callCloud } from '../../services/cloud'
import { removeFiles, saveFile, type LocalFile } from '../../services/files'
import { forgetFinishedGames } from '../../services/outbox'
import { forgetMe } from '../../services/player'
import { forgetSummary } from '../../services/tallies'

const EXPORT_FILE_NAME = 'forest-club-data.json'

/** Writes everything that the cloud holds about the player to a file. */
export async function exportMyData(): Promise<Reply<LocalFile[]>> {
  const everything: Record<string, unknown[]> = {}
  for (let page = 0, more = true; more; page++) {
    const reply = await callCloud('club', 'exportData', { page })
    if (!reply.ok) return reply
    for (const [name, rows] of Object.entries(reply.data.data))
      everything[name] = [...(everything[name] ?? []), ...rows]
    more = reply.data.more
  }
  const written = saveFile(EXPORT_FILE_NAME, JSON.stringify(everything), 'utf8')
  return written.ok ? success([written.data]) : written
}

/** The device's exports go too, and so do its games, which would be sent again after a new consent. */
export async function deleteMyAccount(): Promise<Reply<null>> {
  const reply = await callCloud('club', 'deleteAccount', {})
  if (reply.ok) {
    forgetMe()
    if (SHIPS.games) {
      forgetFinishedGames()
      forgetSummary()
    }
    removeFiles()
  }
  return reply
}
