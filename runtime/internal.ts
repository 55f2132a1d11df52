// `svc/internal`: what the built-in modules and generated files need beyond the manual. It may change in any release.

export type { Blobs } from "./blobs/blobs.ts";
export { discardBlob } from "./blobs/lifetime.ts";
export type { StoredBlob } from "./blobs/store.ts";
export { findNonFinite } from "./client/route.ts";
export type { Catalog, Tool } from "./contract/catalog.ts";
export { registry } from "./contract/catalog.ts";
export { type Effect, isPublic } from "./contract/definitions.ts";
export { describeSchema } from "./contract/describe.ts";
export { CUT_MARK } from "./contract/envelope.ts";
export { isDate, isDateTime, isUuid } from "./contract/formats.ts";
export {
  allows,
  alternativesOf,
  descriptionOf,
  isFreeText,
  isStructured,
  looksLikeJson,
  scalarFromText,
  takesAnything,
} from "./contract/from-text.ts";
export { isOneOrSeveral } from "./contract/one-or-several.ts";
export type { Validator } from "./contract/problems.ts";
export { descriptionFor, purposeOf } from "./contract/purpose.ts";
export type {
  FieldDefinition,
  Identity,
  IndexDefinition,
  OperationDefinition,
  Reference,
  ResourceDefinition,
} from "./contract/resource.ts";
export {
  IMPORTED_NAME_LENGTH,
  isDeleteScope,
  isWritable,
  keyFieldOf,
  linkNameOf,
  MEMBER,
  readersOf,
} from "./contract/resource.ts";
export { isRecord, listedValues, mapSubschemas, resolve, type Schema, typesOf } from "./contract/schema.ts";
export { schemaWithin, wholeSchema } from "./contract/short-schema.ts";
export { narrowedTo, variantsOf } from "./contract/variants.ts";
export { accessOf, allModules, isGranted } from "./core/authorise.ts";
export type { Oversight, PriorApproval } from "./core/call.ts";
export { decideCard } from "./core/cards/decide.ts";
export type { CardNotifier } from "./core/cards/file.ts";
export {
  activeOwners,
  type GuardedCard,
  mayRead,
  withheldCards,
  withheldSummary,
} from "./core/cards/guards.ts";
export { obstacleTo } from "./core/cards/obstacle.ts";
export { LOST_RIGHT } from "./core/cards/recheck.ts";
export { cardRows, cardUrl, stateOf } from "./core/cards/rows.ts";
export { overtakenBy } from "./core/cards/same-target.ts";
export { type Card, cardIsWaiting, cardNeedsAttention, cards } from "./core/cards/tables.ts";
export { withdrawCardsOf, withdrawWaitingCard } from "./core/cards/withdraw.ts";
export { CallContext } from "./core/context.ts";
export type { CardWatcher, JobsFor } from "./core/contributions.ts";
export { notesOn, shownOn } from "./core/executor.ts";
export type { DemoFor, HandlerFiles, HandlerFor, PreviewPart, RecheckFor } from "./core/handler.ts";
export type { Delegate, Rights } from "./core/jobs/delegate.ts";
export { countAgainstCap, isCapped, OverCap, usageOf, usedOfCap } from "./core/leash/cap.ts";
export { isLeashed, stricter } from "./core/leash/write-mode.ts";
export { parseJsonBody } from "./core/parse-json.ts";
export { defineProject } from "./core/project.ts";
export type { StoredEvent } from "./core/subscribers.ts";
export type { SwitchedOn } from "./core/switched-on.ts";
export { RECEIPT_DRIFT_MS, receiptIsStray, receipts } from "./core/tables.ts";
export { hashOfJson, validateInput } from "./core/validate.ts";
export type { AnyPage, PageFor, PageRequest, PublicDocument, Query } from "./doors/console/page.ts";
export type { Field as RecordField } from "./doors/console/records/field.ts";
export { ADDED, CHANGED, fieldOf, labelOf, SEARCH, usualColumns } from "./doors/console/records/field.ts";
export type { Kind as RecordKind, StoredKinds } from "./doors/console/records/kind.ts";
export { leashFields, readLeash, writeModeInWords } from "./doors/console/ui/leash.ts";
export { grantableScopes } from "./doors/console/ui/scopes.ts";
export { BACK, RUN } from "./doors/console/ui/tool-links.ts";
export { type Authors, isAmong, isMadeBy, isWithin, withExecutions } from "./history/authors.ts";
export type { Reverted, Viewer as HistoryViewer } from "./history/declare.ts";
export { ERASURE, eraseRecord, erasureNote } from "./history/erase.ts";
export { pageOfChanges } from "./history/feed.ts";
export { type Change, changes, LATE_AFTER, type Tally, type Undo, undoConflicts } from "./history/tables.ts";
export { type Tracked, trackedTables } from "./history/tracked.ts";
export { isUndoable, lastingTools } from "./history/undo/due.ts";
export { type Conflict, type Forecast, forecastUndo, MOST_NAMED_CONFLICTS } from "./history/undo/forecast.ts";
export { emptyTally, startUndo, undoRows } from "./history/undo/job.ts";
export { shownFields } from "./history/undo/paths.ts";
export { asDeclared, asFields, knownRecords, type ShownChange, shownChanges } from "./history/values.ts";
export { isChangeVisible, lastKnownRow, readableTables, recordMeets } from "./history/visibility.ts";
export { pathByMember, pathsToOwn, rangeInPerson } from "./identity/by-member.ts";
export type { Key, Run, Workspace } from "./identity/caller.ts";
export { isUnusedInvitation, newInvitationLink } from "./identity/invitations.ts";
export { PLANS } from "./identity/plans.ts";
export { apiKeys, invitations, workspaces } from "./identity/tables.ts";
export { newToken } from "./identity/tokens.ts";
export type { EmittingTransaction, JobHandle } from "./jobs/enqueue.ts";
export type { Sent } from "./outbound/mail.ts";
export { USER_AGENT } from "./outbound/user-agent.ts";
export { lockBulkWrites } from "./resources/bulk-lock.ts";
export { violationOf } from "./resources/conflicts.ts";
export { filteredBy } from "./resources/filters.ts";
export { generatedHandler, type TransferHandlers } from "./resources/operations.ts";
export { resourceRows } from "./resources/rows.ts";
export {
  type ComputedColumn,
  type DefaultedColumn,
  type NullableColumn,
  type RequiredColumn,
  resourceOf,
  tableOf,
} from "./resources/table.ts";
export { firstProblem, isUnchanged, normalised } from "./resources/values.ts";
export type { ModuleSettings } from "./settings/modules.ts";
export { givenValue, insertEach, updateEach } from "./storage/bulk.ts";
export { DatabaseError } from "./storage/driver.ts";
export type { Filter } from "./storage/filters.ts";
export { along, conditionOf } from "./storage/filters.ts";
export { firstRows, type Narrowing, rowsNamedBy } from "./storage/first-rows.ts";
export { searches, searchIndexes } from "./storage/folded-text.ts";
export {
  allOf,
  type IndexPath,
  type IndexRange,
  pathOf,
  rangeOfKinds,
  rangeOfValue,
} from "./storage/index-paths.ts";
export { decodeCursor, encodeCursor } from "./storage/page.ts";
export { selectWithinBudget } from "./storage/page-budget.ts";
export { AS_IF_MANY, pin, unseen, unseenLimit } from "./storage/planner-hints.ts";
export type { NewRow, Rows } from "./storage/rows.ts";
export { placeholdersFor, type Reader, type Writer } from "./storage/statement.ts";
export {
  BOUND_WORKSPACE,
  currentWorkspace,
  ISOLATION_POLICY,
  isolationPolicy,
  workspaceColumn,
} from "./storage/workspace-table.ts";
export { minorDigitsOf } from "./text/money.ts";
export { nearest } from "./text/nearest.ts";
export {
  abridged,
  counted,
  type FieldPath,
  fieldName,
  headOf,
  isBlank,
  listOf,
  quoted,
} from "./text/phrases.ts";
export { storableText } from "./text/storable.ts";
export { dayInWords, localDay, localTime, startOfDay, timeInWords, timeZoneNamed } from "./text/time-zone.ts";
