import type { Job, JobTransaction } from "../jobs/job.ts";
import type { RuntimeJobContext } from "../jobs/run.ts";
import { rowsOf } from "../storage/rows.ts";
import type { Writer } from "../storage/statement.ts";
import { hasReprieve, REPRIEVE_SECONDS } from "./reprieve.ts";
import { keyOf, type StoredBlob } from "./store.ts";
import { keptBlobs } from "./tables.ts";

const blobRows = rowsOf(keptBlobs, { noun: "blob" });

/** Queued before a blob is written and when it is dropped, so no crash or rollback leaves bytes behind. */
export const removeUnkeptBlob: Job<{ id: string }, RuntimeJobContext> = {
  name: "svc.remove_unkept_blob",
  timeoutSeconds: 45,
  concurrency: 2,
  async run({ id }, ctx) {
    const { database, blobStore } = ctx.services;
    if (await blobRows.find(ctx, id)) return;
    if (!(await hasReprieve(database.driver))) return blobStore.remove(keyOf(ctx.workspaceId, id));
    await ctx.transaction(async ({ enqueue }) =>
      enqueue(removeUnkeptBlob, { id }, { delaySeconds: REPRIEVE_SECONDS }),
    );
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
