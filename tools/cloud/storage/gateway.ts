// Storage as the server SDKs use it: they ask for a signed address, then send or fetch the bytes there.
// The fields are those of `storage/index.js` in @cloudbase/node-sdk, and the codes wx-server-sdk's.

import { Hono } from 'hono'
import * as v from 'valibot'
import { parseInput } from '../../../cloudfunctions/common/input'
import { PlatformError } from '../errors'
import type { Fields } from '../database/types'
import { readBytes } from '../http/body'
import type { Limits } from '../limits'
import { fileIdOf, type Storage } from './index'

/** 开发/云服务/云开发/开发者资源/SDK 文档/文件存储/deleteFile.md, and getTempFileURL.md beside it. */
const MAX_FILES = 50
const SUCCESS = 'SUCCESS'

const Request = v.variant('action', [
  v.object({ action: v.literal('storage.getUploadMetadata'), path: v.string() }),
  v.object({
    action: v.literal('storage.batchGetDownloadUrl'),
    file_list: v.pipe(v.array(v.object({ fileid: v.string() })), v.maxLength(MAX_FILES)),
  }),
  v.object({
    action: v.literal('storage.batchDeleteFile'),
    fileid_list: v.pipe(v.array(v.string()), v.maxLength(MAX_FILES)),
  }),
])

export function isStorageRequest({ action }: Fields): boolean {
  return typeof action === 'string' && action.startsWith('storage.')
}

export function answerStorage(body: Fields, storage: Storage, origin: string): object {
  const request = parseInput(Request, body)
  storage.requests++
  const urlOf = (fileId: string): string => `${origin}/files/${storage.sign(fileId)}`
  function codeOf(fileId: string): string {
    if (storage.failing.has(fileId)) return 'STORAGE_REQUEST_FAIL'
    return storage.files.has(fileId) ? SUCCESS : 'STORAGE_FILE_NONEXIST'
  }
  switch (request.action) {
    case 'storage.getUploadMetadata': {
      const fileId = fileIdOf(request.path)
      const unused = { token: 'local', authorization: 'local', cosFileId: 'local' }
      return { data: { ...unused, fileId, url: urlOf(fileId) } }
    }
    case 'storage.batchGetDownloadUrl': {
      const addresses = request.file_list.map(({ fileid: fileID }) => {
        const code = codeOf(fileID)
        return { fileID, code, tempFileURL: code === SUCCESS ? urlOf(fileID) : '' }
      })
      return { data: { download_list: addresses } }
    }
    case 'storage.batchDeleteFile': {
      const outcomes = request.fileid_list.map((fileID) => ({ fileID, code: codeOf(fileID) }))
      for (const { fileID, code } of outcomes) if (code === SUCCESS) storage.files.delete(fileID)
      return { data: { delete_list: outcomes } }
    }
  }
}

export function createSignedRoutes(storage: Storage, limits: Limits): Hono {
  return new Hono()
    .put('/files/:signature', async (context) => {
      const fileId = storage.signedFor(context.req.param('signature'))
      const bytes = await readBytes(context.req.raw, limits.fileBytes)
      storage.files.set(fileId, { bytes, creator: null })
      return context.body('')
    })
    .get('/files/:signature', (context) => {
      const file = storage.files.get(storage.signedFor(context.req.param('signature')))
      if (!file) throw new PlatformError('NOT_FOUND', 'There is no such file')
      return context.body(new Uint8Array(file.bytes), 200, {
        'content-length': String(file.bytes.length),
      })
    })
}
