// 开发/云服务/云开发/开发指引/核心能力/数据库/权限管理/安全规则.md

import type { AccessRule, CollectionDeclarations } from '../../../cloudfunctions/common/collections'
import { PlatformError } from '../errors'
import { undeclaredCollection } from '../database/errors'
import type { Fields } from '../database/types'

/** Throws unless the collection exists and `allows` accepts its rule. */
export function requireAccess(
  collections: CollectionDeclarations,
  collection: string,
  need: 'read' | 'write',
  allows: (rule: AccessRule) => boolean,
): void {
  if (!Object.hasOwn(collections, collection)) throw undeclaredCollection(collection)
  const rule = collections[collection].access[need]
  if (allows(rule)) return
  throw new PlatformError(
    'DATABASE_PERMISSION_DENIED',
    `The ${need} rule of "${collection}" is: ${rule}`,
  )
}

/**
 * CloudBase judges the query and not its results: a rule about a field allows only a query that
 * itself pins that field to the caller.
 */
export function allowsQuery(rule: AccessRule, where: Fields, openid: string): boolean {
  return typeof rule === 'boolean' ? rule : where[fieldOf(rule)] === openid
}

export function allowsNewDocument(rule: AccessRule, document: Fields, openid: string): boolean {
  if (typeof rule === 'boolean') return rule
  const value = document[fieldOf(rule)]
  return rule.startsWith('doc.') ? value === openid : Array.isArray(value) && value.includes(openid)
}

/** Fills in `'{openid}'`, which is how a client, not knowing its own id, names itself. */
export function withOpenid(fields: Fields, openid: string): Fields {
  const fillIn = (_: string, value: unknown): unknown => (value === '{openid}' ? openid : value)
  return JSON.parse(JSON.stringify(fields), fillIn) as Fields
}

function fieldOf(rule: string): string {
  return rule.replace(/^(auth\.openid in )?doc\.| == auth\.openid$/g, '')
}
