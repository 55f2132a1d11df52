import { boolean, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "../../storage/columns.ts";
import { runtimeOnlyPolicy } from "../../storage/workspace-table.ts";

/** A form that is being acted on, or has been. */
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

/** A form that came after its session had ended, until its author has signed in again. */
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
