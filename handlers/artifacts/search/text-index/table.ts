import { sql } from "drizzle-orm";
import {
  boolean,
  customType,
  index,
  integer,
  pgPolicy,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { BOUND_WORKSPACE, ISOLATION_POLICY, workspaceColumn } from "svc/internal";

/** Search terms, written as lexemes with spaces between them. */
export const tsvector = customType<{ data: string }>({ dataType: () => "tsvector" });

// Under row-level security, a query's own `@@` cannot use an index, since the operator is not leakproof. A policy's
// can. So `svc_text_hits` hands its query to the policy through a setting, and at other times every row matches.
const MATCHES = `terms @@ (select coalesce(nullif(current_setting('svc.text_query', true), ''), 'a | !a')::tsquery)`;
// As an array, the workspace fits the same GIN index, and gives the planner no reason to walk the primary key.
const IS_OWN = `array[workspace_id] @> (select array[${BOUND_WORKSPACE}])`;

/**
 * An Artifact's terms, which take one row unless there are too many for one.
 * The table and `svc_text_hits` were created by the runtime's migrations, hence their prefix.
 */
export const textIndex = pgTable(
  "svc_text_index",
  {
    workspace_id: workspaceColumn(),
    owner_id: uuid().notNull(),
    part: integer().notNull(),
    /** Some words of a search may be in another row, so this row matches if it has any of them. */
    is_partial: boolean().notNull(),
    digest: text().notNull(),
    terms: tsvector().notNull(),
  },
  (table) => [
    primaryKey({ name: "svc_text_index_pk", columns: [table.workspace_id, table.owner_id, table.part] }),
    // Every search would read the whole list of pending entries, and the embedded database never vacuums it.
    index("svc_text_index_terms")
      .using("gin", table.terms, sql`(array[workspace_id])`)
      .with({ fastupdate: "off" }),
    pgPolicy(ISOLATION_POLICY, { using: sql.raw(`${IS_OWN} and ${MATCHES}`) }),
  ],
);
