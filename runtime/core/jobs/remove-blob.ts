import { areBlobsHeld, BLOB_HOLD_SECONDS } from "../../blobs/backup-hold.ts";
import { blobRows, REMOVE_UNKEPT_BLOB } from "../../blobs/lifetime.ts";
import { keyOf } from "../../blobs/store.ts";
import type { RuntimeJobContext } from "./context.ts";
import type { Job } from "./job.ts";

export const removeUnkeptBlob: Job<{ id: string }, RuntimeJobContext> = {
  ...REMOVE_UNKEPT_BLOB,
  async run({ id }, ctx) {
    const { database, blobStore } = ctx.services;
    if (await blobRows.find(ctx, id)) return;
    if (!(await areBlobsHeld(database.driver))) return blobStore.remove(keyOf(ctx.workspaceId, id));
    await ctx.transaction(async ({ enqueue }) =>
      enqueue(REMOVE_UNKEPT_BLOB, { id }, { delaySeconds: BLOB_HOLD_SECONDS }),
    );
  },
};
