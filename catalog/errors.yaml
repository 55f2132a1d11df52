# yaml-language-server: $schema=../generated/errors.schema.json
INVALID_JSON:
  status: 400
  common: true
  description: The body is not a JSON object.
INVALID_FIELD:
  status: 400
  common: true
  description: A field is missing, of the wrong type or out of range, or a cursor is bad.
UNKNOWN_FIELD:
  status: 400
  common: true
  description: The body has a field that the tool does not declare.
UNAUTHENTICATED:
  status: 401
  common: true
  description: The token is absent or does not work. The answer never says why.
API_KEYS_NOT_ON_PLAN:
  status: 402
  common: true
  description: The workspace's plan has no API keys.
PLAN_REQUIRED:
  status: 402
  description: The plan does not carry the effort or working style. The message names the plans that do.
SCOPE_REQUIRED:
  status: 403
  common: true
  description: The key lacks the tool's scope. Nothing ran.
FORBIDDEN:
  status: 403
  common: true
  description: The member's role or module access does not allow it. Nothing ran.
NOT_FOUND:
  status: 404
  common: true
  description: No such route, tool or record exists in this workspace.
IDEMPOTENCY_CONFLICT:
  status: 409
  common: true
  description: The Idempotency-Key was used for a different request.
REVISION_CONFLICT:
  status: 409
  description: The record changed since it was read. Read it again.
STATE_CONFLICT:
  status: 409
  description: The record's state forbids it, or it would be a duplicate.
PAYLOAD_TOO_LARGE:
  status: 413
  common: true
  description: A documented limit is passed, such as 4 MiB for a body or 64 levels of nesting.
UNSUPPORTED_DOCUMENT:
  status: 422
  description: The file is encrypted, XFA, signed, damaged or of the wrong format. The message says which.
TEXT_NOT_FOUND:
  status: 422
  description: A text or field name that the call looks for is not there. Nothing was written.
RATE_LIMITED:
  status: 429
  common: true
  description: The key, or an ID token's member, is over its requests a minute. Retry with exponential backoff and jitter.
INTERNAL:
  status: 500
  common: true
  description: The server failed. Its log has the cause, under the request id.
UNAVAILABLE:
  status: 503
  common: true
  description: The database, or another service that the call needs, is down or busy. Retry with the same Idempotency-Key.
