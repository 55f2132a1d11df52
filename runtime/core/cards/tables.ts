import { sql } from "drizzle-orm";
import { index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Door } from "../../contract/definitions.ts";
import type { CardState } from "../../contract/envelope.ts";
import { apiKeys, members } from "../../identity/tables.ts";
import { instant, json } from "../../storage/columns.ts";
import { references, runtimePolicy, standardColumns } from "../../storage/workspace-table.ts";
import type { Proposal } from "../handler.ts";

/**
 * It failed, its outcome is unknown, its mail missed someone or a remote tool answered with an error, and no owner has
 * dismissed that. Written without parameters, so that a prepared statement can use the partial index below.
 */
export const NEEDS_ATTENTION = `(dismissed_at is null and (state in ('failed', 'outcome_unknown') or cardinality(unreached) > 0 or coalesce(result @> '{"untrusted": true, "is_error": true}', false)))`;
export const cardNeedsAttention = sql.raw(NEEDS_ATTENTION);

/** The part of a key's leash that put a write on a card. */
export type HeldBy = "write_mode" | "hourly_cap";

export const cards = pgTable(
  "svc_cards",
  {
    ...standardColumns(),
    tool: text().notNull(),
    /** The modules whose data it shows. A member who is denied any of them does not see it. */
    modules: text().array().notNull(),
    state: text().$type<CardState>().notNull(),
    member_id: uuid().notNull(),
    key_id: uuid(),
    door: text().$type<Door>().notNull(),
    /** The run that filed it, and that run's `originId`. */
    run_id: uuid(),
    origin_id: uuid(),
    held_by: text().$type<HeldBy>(),
    receipt_id: uuid().notNull(),
    /** The receipt of its execution, to which its changes are credited. */
    executed_receipt_id: uuid(),
    input: json().notNull(),
    summary: text().notNull(),
    preview: json<NonNullable<Proposal["preview"]>>().notNull(),
    recipients: text().array().notNull(),
    rests_on: json<NonNullable<Proposal["restsOn"]>>().notNull(),
    basis: json(),
    target: text(),
    expires_at: instant().notNull(),
    /** When a mail told the owners of it. */
    notified_at: instant(),
    decided_by: uuid(),
    decided_at: instant(),
    /** Why it was rejected or withdrawn, or approved without a click. */
    reason: text(),
    result: json(),
    error: json<{ code: string; message: string }>(),
    /** The recipients that the mail server refused while it took the mail for others. */
    unreached: text().array().notNull().default(sql`'{}'`),
    /** When its execution ended, however it did. */
    finished_at: instant(),
    dismissed_by: uuid(),
    dismissed_at: instant(),
  },
  (table) => [
    primaryKey({ name: "svc_cards_pk", columns: [table.workspace_id, table.id] }),
    index("svc_cards_state").on(table.workspace_id, table.state, table.id),
    index("svc_cards_member").on(table.workspace_id, table.member_id, table.id),
    index("svc_cards_tool").on(table.workspace_id, table.tool, table.id),
    index("svc_cards_key").on(table.workspace_id, table.key_id, table.id).where(sql`key_id is not null`),
    index("svc_cards_keyless").on(table.workspace_id, table.member_id, table.id).where(sql`key_id is null`),
    index("svc_cards_run").on(table.workspace_id, table.run_id, table.id).where(sql`run_id is not null`),
    index("svc_cards_receipt").on(table.workspace_id, table.receipt_id),
    index("svc_cards_target").on(table.workspace_id, table.target).where(sql`target is not null`),
    index("svc_cards_attention").on(table.workspace_id, table.id).where(cardNeedsAttention),
    references(table.member_id, members),
    references(table.key_id, apiKeys),
    references(table.decided_by, members),
    references(table.dismissed_by, members),
    runtimePolicy(),
  ],
);

export type Card = Omit<typeof cards.$inferSelect, "workspace_id">;

/** A card expires at its time, whether or not the job that marks it so has run yet. */
export const cardIsWaiting = sql`(${cards.state} = 'pending' and ${cards.expires_at} > now())`;
