import { RuleError } from './errors'
import { isIntegerIn, isObject } from './json'

export type StoredDocument = Record<string, unknown>

/** Turns a document of one format into the next. The first of a chain takes format 1. */
export type Migration = (document: StoredDocument) => StoredDocument

/** For a format that only adds optional fields. */
export const unchanged: Migration = (document) => document

export function currentFormat(migrations: readonly Migration[]): number {
  return migrations.length + 1
}

/** Brings anything that was stored, on a device or in the database, up to today's format. */
export function upgrade(stored: unknown, migrations: readonly Migration[]): StoredDocument {
  if (!isObject(stored) || !isIntegerIn(stored.format, 1, Infinity)) {
    throw new RuleError('BAD_FORMAT', 'It has no format version')
  }
  const format = currentFormat(migrations)
  if (stored.format > format) {
    throw new RuleError('NEWER_VERSION', `Format ${stored.format} needs a newer version of the app`)
  }
  const migrated = migrations
    .slice(stored.format - 1)
    .reduce((document, next) => next(document), stored)
  return { ...migrated, format }
}
