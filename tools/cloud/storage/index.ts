import { randomUUID } from 'node:crypto'
import { PlatformError } from '../errors'

/**
 * Which clients each preset admits. The names are @cloudbase/manager-node's, and the rules are in
 * 开发/云服务/云开发/开发指引/核心能力/存储/存储安全规则.md.
 */
const PRESETS = {
  READONLY: { read: 'all', write: 'creator' },
  PRIVATE: { read: 'creator', write: 'creator' },
  ADMINWRITE: { read: 'all', write: 'none' },
  ADMINONLY: { read: 'none', write: 'none' },
} as const

export type StorageAccess = keyof typeof PRESETS

interface StoredFile {
  bytes: Buffer
  /** Null for a file that a function uploaded. */
  creator: string | null
}

const BUCKET = 'cloud://local.storage/'
const MAX_PATH_BYTES = 850
const ARROW_CONTROLS = ['\x18', '\x19', '\x1a', '\x1b']

/** 开发/云服务/云开发/开发指引/核心能力/存储/文件名命名限制.md */
export function fileIdOf(cloudPath: string): string {
  const isAllowed =
    !/^$|^\/|\/\//.test(cloudPath) &&
    Buffer.byteLength(cloudPath) <= MAX_PATH_BYTES &&
    !ARROW_CONTROLS.some((control) => cloudPath.includes(control))
  if (isAllowed) return BUCKET + cloudPath
  throw new PlatformError(
    'INVALID_PARAM',
    `A cloudPath has 1 to ${MAX_PATH_BYTES} bytes, no empty folder, and none of the characters 24 to 27`,
  )
}

/** Cloud storage, in memory. Functions use `files`; a client's calls are under the access rule. */
export class Storage {
  /** By file id. */
  readonly files = new Map<string, StoredFile>()
  /** The ids of files about which a function's requests fail, each inside a successful answer. */
  readonly failing = new Set<string>()
  /** Counts the requests of clients and functions, which the plan bills. */
  requests = 0
  private readonly signed = new Map<string, string>()

  constructor(private readonly access: StorageAccess) {}

  upload(cloudPath: string, bytes: Buffer, openid: string): string {
    this.requests++
    const fileId = fileIdOf(cloudPath)
    this.permit('write', this.files.get(fileId) ?? { creator: openid }, openid)
    this.files.set(fileId, { bytes, creator: openid })
    return fileId
  }

  download(fileId: string, openid: string): Buffer {
    this.requests++
    const file = this.files.get(fileId)
    if (!file) throw new PlatformError('NOT_FOUND', 'There is no such file')
    this.permit('read', file, openid)
    return file.bytes
  }

  /** A secret that stands for a file in an address given to a function. */
  sign(fileId: string): string {
    const signature = randomUUID()
    this.signed.set(signature, fileId)
    return signature
  }

  signedFor(signature: string): string {
    const fileId = this.signed.get(signature)
    if (fileId) return fileId
    throw new PlatformError('PERMISSION_DENIED', 'The address is not signed')
  }

  private permit(use: 'read' | 'write', file: Pick<StoredFile, 'creator'>, openid: string): void {
    const rule = PRESETS[this.access][use]
    if (rule === 'all' || (rule === 'creator' && file.creator === openid)) return
    throw new PlatformError(
      'PERMISSION_DENIED',
      `The storage rule does not let you ${use} this file`,
    )
  }
}
