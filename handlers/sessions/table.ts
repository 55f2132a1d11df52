import { sql } from "drizzle-orm";
import { bigint, text, uuid } from "drizzle-orm/pg-core";
import { members, references, workspaceTable } from "svc";

/** Every change to a session or its runs holds this row's lock, which is what keeps events in order. */
export const sessions = workspaceTable(
  "agent_sessions",
  {
    member_id: uuid().notNull(),
    last_seq: bigint({ mode: "number" }).notNull().default(0),
    /** What a reader must have: all the scopes of its runs, and the modules whose data they could have seen. */
    scopes: text().array().notNull().default(sql`'{}'`),
    modules: text().array().notNull().default(sql`'{}'`),
  },
  (table) => [references(table.member_id, members)],
);
