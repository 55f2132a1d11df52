import type { Job, JobTransaction } from "../jobs/job.ts";
import type { RuntimeJobContext } from "../jobs/run.ts";
import { rowsOf } from "../storage/rows.ts";
import type { Writer } from "../storage/statement.ts";
import { keyOf, type StoredBlob } from "./store.ts";
import { keptBlobs } from "./tables.ts";

const blobRows = rowsOf(keptBlobs, { noun: "blob" });

/** Queued before a blob is written and when it is dropped, so no crash or rollback leaves bytes behind. */
export const removeUnkeptBlob: Job<{ id: string }, RuntimeJobContext> = {
  name: "svc.remove_unkept_blob",
  timeoutSeconds: 45,
  concurrency: 2,
  async run({ id }, ctx) {
    if (!(await blobRows.find(ctx, id))) await ctx.services.blobStore.remove(keyOf(ctx.workspaceId, id));
  },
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
  enqueue(removeUnkeptBlob, { id });
}
