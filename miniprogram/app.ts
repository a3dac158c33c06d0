import { sendHeldCalls } from './services/cloud'
import { uploadFinishedGames } from './services/outbox'
import { sendUnsentForests } from './services/tableSync'
import { warnOfOldWeChat } from './ui/oldWeChat'
import { openTab } from './ui/routes'
import { startTimekeeper, stopTimekeeper } from './ui/timekeeper'
import { allowUpdateReminder, watchForUpdate } from './ui/update'
import { SHIPS } from './utils/core/parts'

function sendWhatWaits(): void {
  void sendHeldCalls()
  if (SHIPS.games) void uploadFinishedGames()
  if (SHIPS.scorer) void sendUnsentForests()
}

App({
  onLaunch() {
    void warnOfOldWeChat()
    watchForUpdate()
    wx.onNetworkStatusChange(({ isConnected }) => {
      if (isConnected) sendWhatWaits()
    })
  },

  onShow() {
    allowUpdateReminder()
    startTimekeeper()
    sendWhatWaits()
  },

  onHide() {
    stopTimekeeper()
  },

  /** A card outlives the page that it names, if a release moves the page or leaves it out. */
  onPageNotFound() {
    openTab('home')
  },
})
