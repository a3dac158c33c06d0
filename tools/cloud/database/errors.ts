import { PlatformError } from '../errors'

// The SDKs and their callers recognise these by their codes. wx-server-sdk's table has the failed
// request and the missing collection, and `const/code.js` of @cloudbase/database has the conflict.
// The other codes and the bracketed prefixes are our assumptions.

export function requestFailed(message: string): PlatformError {
  return new PlatformError('DATABASE_REQUEST_FAILED', message)
}

export function duplicateKey(collection: string, index: string): PlatformError {
  return new PlatformError(
    'DATABASE_DUPLICATE_WRITE',
    `[FailedOperation.Insert] E11000 duplicate key error collection: ${collection} index: ${index}`,
  )
}

export function tooLarge(what: string, maxBytes: number): PlatformError {
  return requestFailed(`${what} is too large: the limit is ${maxBytes} bytes`)
}

export function undeclaredCollection(collection: string): PlatformError {
  return new PlatformError(
    'DATABASE_COLLECTION_NOT_EXIST',
    `[ResourceNotFound] Declare "${collection}" in cloudfunctions/common/collections.ts`,
  )
}

export function transactionConflict(): PlatformError {
  return new PlatformError(
    'DATABASE_TRANSACTION_CONFLICT',
    '[ResourceUnavailable.TransactionConflict] Another writer got there first',
  )
}

export function transactionFailed(message: string): PlatformError {
  return new PlatformError('DATABASE_TRANSACTION_FAIL', message)
}

export function transactionEnded(): PlatformError {
  return transactionFailed('[ResourceUnavailable.TransactionNotExist] The transaction has ended')
}
