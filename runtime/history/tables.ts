import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { instant, json } from "../storage/columns.ts";
import {
  createdColumn,
  references,
  runtimePolicy,
  standardColumns,
  workspaceColumn,
} from "../storage/workspace-table.ts";

export const ACTIONS = ["created", "updated", "deleted"] as const;
export type Action = (typeof ACTIONS)[number];

const changeId = () => bigint({ mode: "number" });

/** A change that is made this long after its transaction began is late. */
export const LATE_AFTER = sql.raw("interval '1 minute'");

/** One row for each change to a record. Only triggers insert here, and no foreign key slows them. */
export const changes = pgTable(
  "svc_changes",
  {
    workspace_id: workspaceColumn(),
    /** For any one record, ids rise in the order of its commits. All workspaces share them, so callers never see one. */
    id: changeId().notNull().generatedByDefaultAsIdentity(),
    /** Equal for the changes that one transaction made, and lower than each of their ids. */
    call_id: changeId().notNull(),
    at: createdColumn(),
    record_id: uuid().notNull(),
    table_name: text().notNull(),
    action: text().$type<Action>().notNull(),
    /** By column. An update has only the columns that it changed. */
    before: json(),
    after: json(),
    tool: text(),
    receipt_id: uuid(),
    member_id: uuid(),
    key_id: uuid(),
    run_id: uuid(),
    import_id: uuid(),
    undo_id: uuid(),
    /** For a change that an undo made, the original change that it reverses or, with `is_redo`, repeats. */
    undoes: changeId(),
    is_redo: boolean(),
    is_undone: boolean().notNull().default(false),
    /** Of an update that is undone only in part, the paths that went back. */
    undone_paths: text().array(),
    /** `at` is when the transaction began, so only a late change has an id far beyond those of its time. */
    is_late: boolean().notNull().default(sql`(clock_timestamp() > now() + ${LATE_AFTER})`),
  },
  (table) => {
    const listedBy = (name: string, column: AnyPgColumn) =>
      index(`svc_changes_${name}`).on(table.workspace_id, column, table.id);
    return [
      primaryKey({ name: "svc_changes_pk", columns: [table.workspace_id, table.id] }),
      listedBy("record", table.record_id),
      ...(["receipt", "key", "run", "import", "undo"] as const).map((name) =>
        listedBy(name, table[`${name}_id`]).where(sql.raw(`${name}_id is not null`)),
      ),
      listedBy("keyless", table.member_id).where(sql`key_id is null`),
      index("svc_changes_kind").on(table.workspace_id, table.table_name, table.action, table.id),
      index("svc_changes_time").on(table.workspace_id, table.at),
      index("svc_changes_late").on(table.workspace_id, table.id).where(sql`is_late`),
      runtimePolicy(),
    ];
  },
);

export type Change = typeof changes.$inferSelect;

/** Where a workspace's history is no longer whole, so that an old cursor is refused rather than skip changes. */
export const historyGaps = pgTable(
  "svc_history_gaps",
  {
    workspace_id: workspaceColumn().primaryKey(),
    /** The newest change that retention has deleted. */
    swept_through: changeId().notNull().default(0),
    restored_at: instant(),
  },
  () => [runtimePolicy()],
);

/** Whose changes an undo takes back. It has one of the first five members. */
export interface Selection {
  receipt_ids?: string[];
  key_id?: string;
  run_ids?: string[];
  import_id?: string;
  undo_id?: string;
  since?: string;
  until?: string;
  tables: string[];
  /** The newest change when the undo was proposed. Calls that began later are not part of it. */
  through: number;
}

/** How far an undo has got, newest change first. */
export interface Position {
  /** Every change from this id up has been dealt with. */
  below: number;
  /** So have all the changes of these calls. */
  calls: number[];
}

/** How many changes ended in each way. */
export type Tally = Record<"removed" | "restored" | "reverted" | "unchanged" | "conflicts", number>;

export const undos = pgTable(
  "svc_undos",
  {
    ...standardColumns(),
    card_id: uuid().notNull(),
    /** The receipt of the card's execution, and the owner who approved it. The undo's own changes are credited to them. */
    receipt_id: uuid().notNull(),
    member_id: uuid().notNull(),
    selection: json<Selection>().notNull(),
    status: text().$type<"running" | "completed" | "failed">().notNull().default("running"),
    total: integer().notNull(),
    done: integer().notNull().default(0),
    position: json<Position>(),
    /** By table. */
    tallies: json<Record<string, Tally>>().notNull().default({}),
  },
  (table) => [primaryKey({ name: "svc_undos_pk", columns: [table.workspace_id, table.id] }), runtimePolicy()],
);

export type Undo = Omit<typeof undos.$inferSelect, "workspace_id">;

/** A change that an undo left as it was, wholly or in part. */
export const undoConflicts = pgTable(
  "svc_undo_conflicts",
  {
    workspace_id: workspaceColumn(),
    undo_id: uuid().notNull(),
    change_id: changeId().notNull(),
    paths: text().array().notNull(),
    reason: text().notNull(),
  },
  (table) => [
    primaryKey({
      name: "svc_undo_conflicts_pk",
      columns: [table.workspace_id, table.undo_id, table.change_id],
    }),
    references(table.undo_id, undos).onDelete("cascade"),
    runtimePolicy(),
  ],
);
