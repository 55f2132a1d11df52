// The public API: all that a handler, a table or a generated file imports from the runtime.

export type { Blobs } from "./blobs/blobs.ts";
export { discardBlob, dropBlob, keepBlob } from "./blobs/lifetime.ts";
export type { StoredBlob } from "./blobs/store.ts";
export { type Decision, decideCard } from "./cards/decide.ts";
export { type CardGuard, type GuardedCard, withheldCards, withheldSummary } from "./cards/guards.ts";
export { notesOn } from "./cards/notes.ts";
export { overtakenBy } from "./cards/rivals.ts";
export { cardRows, cardUrl, stateOf } from "./cards/rows.ts";
export { type Card, cardIsWaiting, cardNeedsAttention, cards } from "./cards/tables.ts";
export { withdrawCardsOf } from "./cards/withdraw.ts";
export { consolePath } from "./console-path.ts";
export type { Role } from "./contract/definitions.ts";
export { CUT_MARK } from "./contract/envelope.ts";
export { isDate, isDateTime, isUuid } from "./contract/formats.ts";
export type { Validator } from "./contract/problems.ts";
export { isRecord, mapSubschemas, type Schema } from "./contract/schema.ts";
export { mayUseModule } from "./core/authorise.ts";
export type { Catalog, Tool } from "./core/catalog.ts";
export { notImplemented, ToolError } from "./core/errors.ts";
export type {
  DemoFor,
  HandlerFiles,
  HandlerFor,
  PrepareContext,
  PreviewPart,
  Proposal,
  ReadContext,
  RecheckFor,
  WriteContext,
} from "./core/handler.ts";
export type { Oversight, PriorApproval } from "./core/oversight.ts";
export { defineProject } from "./core/project.ts";
export { receipts } from "./core/tables.ts";
export { hashOfJson } from "./core/validate.ts";
export type { PageFor, PageRequest } from "./doors/console/page.ts";
export type { Key, Member, Run, Workspace } from "./identity/caller.ts";
export { emailsOf } from "./identity/emails.ts";
export { newInvitationLink } from "./identity/invitations.ts";
export { apiKeys, invitations, members, workspaces } from "./identity/tables.ts";
export { newToken } from "./identity/tokens.ts";
export type { Delegate, Rights } from "./jobs/delegate.ts";
export type {
  AfterRestore,
  CardWatcher,
  CredentialKind,
  EmittingTransaction,
  Job,
  JobContext,
  JobHandle,
  JobTransaction,
  StoredEvent,
  Subscriber,
} from "./jobs/job.ts";
export type { Sent } from "./mail.ts";
export { pacer } from "./pacer.ts";
export type { ModelSettings } from "./settings/model.ts";
export type { TranscriptionSettings } from "./settings/transcription.ts";
export { refuseIfUpdated, refuseStaleEdit } from "./stale-edit.ts";
export { cents, instant, json, tsvector } from "./storage/columns.ts";
export { choice, compares, contains, equals, type Filter, matching, searching } from "./storage/filters.ts";
export { pagesOf } from "./storage/list.ts";
export { decodeCursor, encodeCursor, Page } from "./storage/page.ts";
export { type NewRow, type Row, rowsOf } from "./storage/rows.ts";
export { type Reader, statement, type Writer } from "./storage/statement.ts";
export { BEST_BODY_SCORE, textHits } from "./storage/text-index/hits.ts";
export { lexeme, type SoughtTerm, tsqueryOf } from "./storage/text-index/lexemes.ts";
export { dropTextIndex, writeTextIndex } from "./storage/text-index/write.ts";
export { currentWorkspace, references, workspaceTable } from "./storage/workspace-table.ts";
export { minorDigitsOf, money } from "./text/money.ts";
export { nearest } from "./text/nearest.ts";
export { counted, type FieldPath, fieldName, headOf, listOf, quoted } from "./text/phrases.ts";
export { storableText } from "./text/storable.ts";
