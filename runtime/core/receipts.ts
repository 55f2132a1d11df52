import { getTableColumns, getTableName, type SQL } from "drizzle-orm";
import { v7 as newId } from "uuid";
import type { Door, Risk } from "../contract/definitions.ts";
import { isDiskFull } from "../errors/disk-full.ts";
import type { Logger } from "../log/logger.ts";
import type { Author } from "../storage/author.ts";
import { batched } from "../storage/batched.ts";
import type { Database } from "../storage/database.ts";
import { type Query, query } from "../storage/driver.ts";
import { inserter, insertSelect, placeholdersFor } from "../storage/statement.ts";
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
  caller: { door: Door; workspace: { id: string } } & Partial<
    Record<"member" | "key" | "run", { id: string }>
  >;
  tool: { name: string; risk: Risk };
  requestId: string;
  inputHash?: string;
  cardId?: string;
  subjectId?: string;
}

export function newReceipt(
  { caller, tool, requestId, inputHash, cardId, subjectId }: Receipted,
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
    run_id: caller.run?.id ?? null,
    door: caller.door,
    input_hash: inputHash ?? null,
    outcome,
    error_code: errorCode ?? null,
    subject_id: cardId ?? subjectId ?? null,
  };
}

/** Who the changes of the call with this receipt are credited to. */
export function authorOf({ tool, id, member_id, key_id, run_id }: ReceiptRow): Author {
  return {
    tool,
    receipt_id: id,
    member_id: member_id ?? undefined,
    key_id: key_id ?? undefined,
    run_id: run_id ?? undefined,
  };
}

export function shownReceipt({ id, tool, risk, at, request_id }: ReceiptRow): Receipt {
  return { id, tool, risk, at, request_id };
}

const insert = inserter(receipts);

/** The insert for a call that has a transaction. A read's may use the disk's reserve, so that reads go on when it is full. */
export function insertReceipt(receipt: ReceiptRow): Query {
  return { ...insert(receipt), mayUseReserve: receipt.risk === "R0" };
}

/** The insert as a part of a larger statement, whose placeholders start with `receipt.`. */
export function storingReceipt(from: SQL): SQL {
  return insertSelect(
    receipts,
    placeholdersFor(receipts, Object.keys(getTableColumns(receipts)), "receipt."),
    from,
  );
}

export type ReceiptWriter = (receipt: ReceiptRow) => Promise<void>;

const TABLE = getTableName(receipts);
const INSERT_MANY = `insert into ${TABLE} select * from json_populate_recordset(null::${TABLE}, $1)`;
/** A retry skips rows that exist, because a commit that seemed to fail may have gone through. */
const INSERT_AGAIN = `${INSERT_MANY} on conflict do nothing`;
const MOST_HELD = 50_000;
const HELD_PER_COMMIT = 1000;
const RETRY_MS = 1000;

/**
 * For reads, refusals and failures. Concurrent ones share a commit, and each caller waits for it. If the disk is too
 * full even for them, they are held in memory until there is room, so that reads go on.
 */
export function receiptWriter(database: Database, log: Logger): ReceiptWriter {
  const held: ReceiptRow[] = [];
  const store = (text: string, rows: ReceiptRow[]) =>
    database.acrossWorkspaces.run({ ...query(text, JSON.stringify(rows)), mayUseReserve: true });
  const retryLater = () => void setTimeout(() => storeHeld().catch(retryLater), RETRY_MS).unref();

  async function storeHeld(): Promise<void> {
    while (held.length > 0) {
      const rows = held.slice(0, HELD_PER_COMMIT);
      await store(INSERT_AGAIN, rows);
      held.splice(0, rows.length);
    }
  }

  return batched<ReceiptRow, void>(async (rows) => {
    await store(INSERT_MANY, rows).catch((error) => {
      if (!isDiskFull(error) || held.length >= MOST_HELD) throw error;
      if (held.length === 0) {
        log.error(
          "the disk is too full for receipts: they wait in memory, so make room before you stop this server",
        );
        retryLater();
      }
      held.push(...rows);
    });
    return [];
  });
}
