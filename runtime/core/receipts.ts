import { getTableName } from "drizzle-orm";
import { v7 as newId } from "uuid";
import type { Door, Risk } from "../contract/definitions.ts";
import { batched } from "../storage/batched.ts";
import type { Database } from "../storage/database.ts";
import { query } from "../storage/driver.ts";
import { inserter } from "../storage/statement.ts";
import { type Outcome, receipts } from "./tables.ts";

export type ReceiptRow = typeof receipts.$inferSelect;

/** The part of a receipt that an answer carries. */
export interface Receipt {
  id: string;
  tool: string;
  risk: Risk;
  at: string;
  request_id: string;
}

interface Receipted {
  caller: { door: Door; workspace: { id: string }; member?: { id: string }; key?: { id: string } };
  tool: { name: string; risk: Risk };
  requestId: string;
  inputHash?: string;
}

export function newReceipt(
  { caller, tool, requestId, inputHash }: Receipted,
  outcome: Outcome,
  errorCode?: string,
): ReceiptRow {
  return {
    workspace_id: caller.workspace.id,
    id: newId(),
    tool: tool.name,
    risk: tool.risk,
    at: new Date().toISOString(),
    request_id: requestId,
    member_id: caller.member?.id ?? null,
    key_id: caller.key?.id ?? null,
    door: caller.door,
    input_hash: inputHash ?? null,
    outcome,
    error_code: errorCode ?? null,
  };
}

export function shownReceipt({ id, tool, risk, at, request_id }: ReceiptRow): Receipt {
  return { id, tool, risk, at, request_id };
}

/** For a call with a transaction of its own. */
export const insertReceipt = inserter(receipts);

export type ReceiptWriter = (receipt: ReceiptRow) => Promise<void>;

const TABLE = getTableName(receipts);
const INSERT_MANY = `insert into ${TABLE} select * from json_populate_recordset(null::${TABLE}, $1)`;

/** For reads, refusals and failures. Concurrent ones share a commit, and each caller waits for it. */
export function receiptWriter(database: Database): ReceiptWriter {
  return batched<ReceiptRow, void>(async (rows) => {
    await database.acrossWorkspaces.run(query(INSERT_MANY, JSON.stringify(rows)));
    return [];
  });
}
