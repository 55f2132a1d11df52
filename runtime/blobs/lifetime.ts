import type { JobHandle, JobTransaction } from "../jobs/enqueue.ts";
import { rowsOf } from "../storage/rows.ts";
import type { Writer } from "../storage/statement.ts";
import type { StoredBlob } from "./store.ts";
import { keptBlobs } from "./tables.ts";

export const blobRows = rowsOf(keptBlobs, { noun: "blob" });

/** Queued before a blob is written and when it is dropped, so no crash or rollback leaves bytes behind. */
export const REMOVE_UNKEPT_BLOB: JobHandle<{ id: string }> = {
  name: "svc.remove_unkept_blob",
  timeoutSeconds: 45,
  concurrency: 2,
};

/** Makes a blob that was just written permanent, if the transaction commits. */
export async function keepBlob(transaction: Writer, { id, size_bytes, sha256 }: StoredBlob): Promise<void> {
  await blobRows.insert(transaction, { id, size_bytes, sha256 });
}

/** Removes a kept blob, if the transaction commits. */
export async function dropBlob(transaction: JobTransaction, id: string): Promise<void> {
  await blobRows.remove(transaction, id);
  discardBlob(transaction, id);
}

/** Removes a blob that was never kept, without waiting for its time to run out. */
export function discardBlob({ enqueue }: JobTransaction, id: string): void {
  enqueue(REMOVE_UNKEPT_BLOB, { id });
}
