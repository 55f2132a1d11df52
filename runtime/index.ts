// The public API: all that a handler, a table or a generated file imports from the runtime.

export { type Decision, decideCard } from "./cards/decide.ts";
export { cardRows, cardUrl, stateOf } from "./cards/rows.ts";
export { type Card, cardIsWaiting, cards } from "./cards/tables.ts";
export { withdrawCardsOf } from "./cards/withdraw.ts";
export type { Role } from "./contract/definitions.ts";
export { isDate, isDateTime, isUuid } from "./contract/formats.ts";
export type { Validator } from "./contract/problems.ts";
export { mayUseModule } from "./core/authorise.ts";
export { notImplemented, ToolError } from "./core/errors.ts";
export type {
  DemoFor,
  HandlerFiles,
  HandlerFor,
  PreviewPart,
  Proposal,
  ReadContext,
  RecheckFor,
  WriteContext,
} from "./core/handler.ts";
export { defineProject } from "./core/project.ts";
export { receipts } from "./core/tables.ts";
export type { PageFor, PageRequest } from "./doors/console/page.ts";
export type { Key, Member, Workspace } from "./identity/caller.ts";
export { newInvitationLink } from "./identity/invitations.ts";
export { apiKeys, invitations, members, workspaces } from "./identity/tables.ts";
export { newToken } from "./identity/tokens.ts";
export type { Job, JobContext, JobTransaction, StoredEvent, Subscriber } from "./jobs/job.ts";
export type { Sent } from "./mail.ts";
export { cents, instant, json } from "./storage/columns.ts";
export { choice, compares, contains, equals, type Filter, matching, searching } from "./storage/filters.ts";
export { pagesOf } from "./storage/list.ts";
export type { Page } from "./storage/page.ts";
export { type NewRow, type Row, rowsOf } from "./storage/rows.ts";
export { type Reader, statement, type Writer } from "./storage/statement.ts";
export { currentWorkspace, references, workspaceTable } from "./storage/workspace-table.ts";
export { money } from "./text/money.ts";
export { nearest } from "./text/nearest.ts";
export { counted, fieldName, headOf, listOf, quoted, storableText } from "./text/phrases.ts";
