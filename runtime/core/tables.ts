import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { Door, Risk } from "../contract/definitions.ts";
import { bytes, instant, json } from "../storage/columns.ts";
import {
  createdColumn,
  runtimeOnlyPolicy,
  runtimePolicy,
  workspaceColumn,
} from "../storage/workspace-table.ts";

export type Outcome = "ok" | "approval_required" | "described" | "refused" | "failed";

/** A receipt's id tells its time to within this, unless the clock stepped back or the process stalled. */
export const RECEIPT_DRIFT_MS = 20;
export const receiptIsStray = sql.raw(`svc_drift(id, at) > ${RECEIPT_DRIFT_MS}`);

// Rows that every call writes have no foreign keys: checking one would lock the same member's row each time.

export const receipts = pgTable(
  "svc_receipts",
  {
    workspace_id: workspaceColumn(),
    id: uuid().notNull(),
    tool: text().notNull(),
    risk: text().$type<Risk>().notNull(),
    at: instant().notNull(),
    request_id: uuid().notNull(),
    member_id: uuid(),
    key_id: uuid(),
    run_id: uuid(),
    door: text().$type<Door>().notNull(),
    /** Null for a refusal, since the body is not read. */
    input_hash: text(),
    outcome: text().$type<Outcome>().notNull(),
    error_code: text(),
    /** The card or key that the call was about. */
    subject_id: uuid(),
  },
  (table) => [
    primaryKey({ name: "svc_receipts_pk", columns: [table.workspace_id, table.id] }),
    // Ids rise with time, so this also gives a key's last use, and no call has to update the key's row.
    index("svc_receipts_key").on(table.workspace_id, table.key_id, table.id).where(sql`key_id is not null`),
    index("svc_receipts_run").on(table.workspace_id, table.run_id, table.id).where(sql`run_id is not null`),
    // Every call writes to the next two indexes, so one serves the filters on all four of its columns, by a skip scan.
    index("svc_receipts_kind").on(
      table.workspace_id,
      table.tool,
      table.risk,
      table.door,
      table.outcome,
      table.id,
    ),
    index("svc_receipts_request").on(table.workspace_id, table.request_id),
    index("svc_receipts_keyless")
      .on(table.workspace_id, table.member_id, table.id)
      .where(sql`key_id is null`),
    index("svc_receipts_stray").on(table.workspace_id, table.at).where(receiptIsStray),
    runtimePolicy(),
  ],
);

/** How much of each allowance the servers have drawn in its current minute. `key_id` names a key or a member. */
export const rateWindows = pgTable(
  "svc_rate_windows",
  {
    key_id: uuid().primaryKey(),
    drawn: bigint({ mode: "number" }).notNull(),
    ends_at: instant().notNull(),
  },
  () => [runtimeOnlyPolicy()],
);

/** How many records a capped key changed in one second. They count against its cap until `expires_at`. */
export const keyUsage = pgTable(
  "svc_key_usage",
  {
    workspace_id: workspaceColumn(),
    key_id: uuid().notNull(),
    expires_at: instant().notNull(),
    records: integer().notNull(),
  },
  (table) => [
    primaryKey({ name: "svc_key_usage_pk", columns: [table.workspace_id, table.key_id, table.expires_at] }),
    runtimePolicy(),
  ],
);

/** A row is either a lease, while a staged call prepares, or the stored answer. Both end at `expires_at`. */
export const idempotencyKeys = pgTable(
  "svc_idempotency_keys",
  {
    workspace_id: workspaceColumn(),
    /** For a run's call, the run's id, so that no key of its member's can collide with it. */
    member_id: uuid().notNull(),
    key: text().notNull(),
    tool: text().notNull(),
    input_hash: text().notNull(),
    request_id: uuid().notNull(),
    status: smallint(),
    body: text(),
    expires_at: instant().notNull(),
  },
  (table) => [
    primaryKey({
      name: "svc_idempotency_keys_pk",
      columns: [table.workspace_id, table.member_id, table.key],
    }),
    runtimePolicy(),
  ],
);

/** The whole `data` of an answer that the clamp cut. */
export const continuations = pgTable(
  "svc_continuations",
  {
    workspace_id: workspaceColumn(),
    id: uuid().notNull(),
    member_id: uuid().notNull(),
    tool: text().notNull(),
    /** The input and the clamped data, kept only for a tool that rechecks access. */
    original: json<Record<"input" | "data", Record<string, unknown>>>(),
    /** Whether any of it is marked as a third party's words. */
    is_untrusted: boolean().notNull().default(false),
    /** JSON text as UTF-16, so that Postgres can slice it at JavaScript's offsets. */
    content: bytes().notNull(),
    expires_at: instant().notNull(),
  },
  (table) => [
    primaryKey({ name: "svc_continuations_pk", columns: [table.workspace_id, table.id] }),
    runtimePolicy(),
  ],
);

/** Events, committed with the change that they tell of. */
export const outbox = pgTable(
  "svc_outbox",
  {
    workspace_id: workspaceColumn(),
    id: uuid().notNull(),
    event: text().notNull(),
    data: json().notNull(),
    /** The receipt of the call that emitted the event. It is null if a job emitted it. */
    receipt_id: uuid(),
    created_at: createdColumn(),
    dispatched_at: instant(),
  },
  (table) => [
    primaryKey({ name: "svc_outbox_pk", columns: [table.workspace_id, table.id] }),
    runtimePolicy(),
  ],
);

/** A console form that is being acted on, or has been. */
export const sentForms = pgTable(
  "svc_sent_forms",
  {
    key_hash: text().primaryKey(),
    /** The request that is acting on it, for as long as that renews `leased_until`. */
    holder: uuid(),
    leased_until: instant(),
    successes: integer().notNull().default(0),
    /** The latest success, encrypted under a key that only the form holds. */
    outcome: text(),
    succeeded_at: instant(),
    expires_at: instant().notNull(),
  },
  () => [runtimeOnlyPolicy()],
);

/** A console form that came after its session had ended, until its author has signed in again. */
export const keptForms = pgTable(
  "svc_kept_forms",
  {
    id: uuid().primaryKey(),
    email: text().notNull(),
    /** Where it was posted, and its fields, encrypted. */
    content: text().notNull(),
    is_shown: boolean().notNull().default(false),
    expires_at: instant().notNull(),
  },
  (table) => [index("svc_kept_forms_email").on(table.email), runtimeOnlyPolicy()],
);
