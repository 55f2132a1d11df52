import { boolean, index, integer, text, uuid } from "drizzle-orm/pg-core";
import { json, type Row, rowsOf, workspaceTable } from "svc";
import type { ImportColumn, ImportStatus } from "../../generated/types.ts";
import type { ReadOptions } from "./kinds/shape.ts";
import type { Findings } from "./tally.ts";

export const imports = workspaceTable(
  "imports_imports",
  {
    /** The tool that started it. Whoever may not call that cannot see it. */
    tool: text().notNull(),
    /** Of the tools whose work it may do on the side, those that its starter could call. */
    other_tools: text().array().notNull(),
    member_id: uuid().notNull(),
    key_id: uuid(),
    /** Of the call that started it. Its changes are credited to these, also after it has waited on a card. */
    receipt_id: uuid(),
    run_id: uuid(),
    artifact_id: uuid().notNull(),
    filename: text().notNull(),
    options: json<ReadOptions>().notNull(),
    dry_run: boolean().notNull(),
    skip_invalid: boolean().notNull(),
    status: text().$type<ImportStatus>().notNull().default("checking"),
    error: text(),
    /** The card on which its key's leash made it wait. From then on its blob is a kept one. */
    card: json<{ id: string; url: string }>(),
    /** An owner approved it, so its key's leash does not hold it. */
    is_approved: boolean().notNull().default(false),
    /** The checked records, a batch on each line. */
    blob_id: uuid(),
    total: integer().notNull().default(0),
    /** While it is `importing`, how many of the records are committed. */
    done: integer().notNull().default(0),
    columns: json<ImportColumn[]>().notNull().default([]),
    findings: json<Findings>().notNull(),
    /** What its importer keeps from one batch to the next. */
    memory: json<Record<string, string>>().notNull().default({}),
  },
  (table) => [index("imports_imports_member").on(table.workspace_id, table.member_id, table.id)],
);

export type ImportRow = Row<typeof imports>;

export const importRows = rowsOf(imports, { noun: "import" });

export const isWaiting = ({ status, card, is_approved }: ImportRow) =>
  status === "importing" && card !== null && !is_approved;
