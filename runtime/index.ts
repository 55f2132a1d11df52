// The public API. docs/exports.md lists every one of these names, and a test holds the two together.

export { dropBlob, keepBlob } from "./blobs/lifetime.ts";
export { consolePath } from "./contract/console-path.ts";
export type { Role } from "./contract/definitions.ts";
export type { CardGuard } from "./core/cards/guards.ts";
export type { AfterRestore, CredentialKind } from "./core/contributions.ts";
export type { PrepareContext, Proposal, ReadContext, WriteContext } from "./core/handler.ts";
export type { Job, JobContext } from "./core/jobs/job.ts";
export type { Subscriber } from "./core/subscribers.ts";
export { notImplemented, ToolError } from "./errors/tool-error.ts";
export { historyOf, type Reversal } from "./history/declare.ts";
export type { Member } from "./identity/caller.ts";
export { activeMember, findMember } from "./identity/members.ts";
export { members } from "./identity/tables.ts";
export type { JobTransaction } from "./jobs/enqueue.ts";
export type { ScheduledRun } from "./jobs/schedule.ts";
export type { SettingCheck } from "./settings/modules.ts";
export { cents, instant, json } from "./storage/columns.ts";
export { choice, compares, contains, equals, matching, searching } from "./storage/filters.ts";
export { pagesOf } from "./storage/list.ts";
export { Page } from "./storage/page.ts";
export { type Row, rowsOf } from "./storage/rows.ts";
export { refuseIfUpdated, refuseStaleEdit } from "./storage/stale-edit.ts";
export { statement } from "./storage/statement.ts";
export { references, workspaceTable } from "./storage/workspace-table.ts";
export { money } from "./text/money.ts";
