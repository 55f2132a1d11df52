import { sql } from "drizzle-orm";
import { index, integer, text, uuid } from "drizzle-orm/pg-core";
import { instant, json, members, references, workspaceTable } from "svc";
import type { WebhookAttempt, WebhookDeliveryStatus, WebhookStatus } from "../../generated/types.ts";

export const endpoints = workspaceTable(
  "webhooks_endpoints",
  {
    url: text().notNull(),
    events: text().array().notNull(),
    status: text().$type<WebhookStatus>().notNull().default("active"),
    disabled_reason: text(),
    failing_since: instant(),
    member_id: uuid(),
    /** When that member chose the URL, or took it over. */
    chosen_at: instant().notNull().default(sql`now()`),
    /** Encrypted, as are the retiring ones. */
    secret: text().notNull(),
    /** Oldest first. */
    retiring_secrets: json<{ secret: string; until: string }[]>().notNull().default(sql`'[]'`),
  },
  (table) => [references(table.member_id, members)],
);

/** A delivery is changed only under its endpoint's lock. */
export const deliveries = workspaceTable(
  "webhooks_deliveries",
  {
    webhook_id: uuid().notNull(),
    event: text().notNull(),
    /** Text rather than JSON, so that every attempt has the same bytes. */
    body: text().notNull(),
    status: text().$type<WebhookDeliveryStatus>().notNull().default("waiting"),
    /** Rises with each attempt that starts. A job with an earlier turn has been done or replaced. */
    turn: integer().notNull().default(0),
    /** Its place in the retry schedule. */
    failures: integer().notNull().default(0),
    attempts: json<WebhookAttempt[]>().notNull().default(sql`'[]'`),
    next_attempt_at: instant(),
    stopped_reason: text(),
  },
  (table) => [
    references(table.webhook_id, endpoints).onDelete("cascade"),
    index("webhooks_deliveries_log").on(table.workspace_id, table.webhook_id, table.id),
    index("webhooks_deliveries_status").on(table.workspace_id, table.webhook_id, table.status, table.id),
  ],
);
