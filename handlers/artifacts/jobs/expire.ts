import { and, eq, getTableName, isNotNull } from "drizzle-orm";
import { dropBlob, type Job, type JobTransaction } from "svc";
import { eraseRecord, type Tracked, trackedTables } from "svc/internal";
import { handDownAudience } from "../access/inheritors.ts";
import { type ArtifactRow, artifactRows } from "../rows.ts";
import { dropTextIndex } from "../search/text-index/write.ts";
import { artifacts, renditions, revisions } from "../tables.ts";
import { holdTree, laterUpdate } from "../tree.ts";

const LONGEST_DELAY_SECONDS = 365 * 24 * 60 * 60;

export function scheduleExpiry({ enqueue }: JobTransaction, { id, expires_at }: ArtifactRow): void {
  if (expires_at === null) return;
  const seconds = Math.ceil((Date.parse(expires_at) - Date.now()) / 1000);
  enqueue(expireArtifact, { id }, { delaySeconds: Math.min(Math.max(seconds, 1), LONGEST_DELAY_SECONDS) });
}

/** Deletes that one Artifact. What was in it has a retention of its own, and moves up a level. */
export const expireArtifact: Job<{ id: string }> = {
  name: "artifacts.expire",
  timeoutSeconds: 120,
  leaseSeconds: 30,
  concurrency: 1,
  run: ({ id }, ctx) =>
    ctx.transaction(async (transaction) => {
      await holdTree(transaction, "change");
      if (!(await artifactRows.find(transaction, id))) return;
      const artifact = await artifactRows.lock(transaction, id);
      if (artifact.expires_at === null || Date.parse(artifact.expires_at) > Date.now())
        return scheduleExpiry(transaction, artifact);

      // An Artifact that expires is gone for good, so its titles must not stay in the history.
      await eraseRecord(
        transaction,
        ctx.catalog,
        trackedTables(ctx.catalog).get(getTableName(artifacts)) as Tracked,
        id,
      );
    }),
};

/** The caller holds the tree. */
export async function deleteArtifact(id: string, transaction: JobTransaction): Promise<void> {
  await moveChildrenUp(transaction, await artifactRows.lock(transaction, id));
  for (const table of [revisions, renditions]) {
    const where = and(eq(table.artifact_id, id), isNotNull(table.blob_id));
    for (const { blob } of await transaction.db.select({ blob: table.blob_id }).from(table).where(where))
      await dropBlob(transaction, blob as string);
  }
  await dropTextIndex(transaction, id);
  await artifactRows.remove(transaction, id);
}

async function moveChildrenUp(transaction: JobTransaction, folder: ArtifactRow): Promise<void> {
  // They keep exactly the access that they had, since the folder above may admit fewer as well as more.
  if (folder.inheritance_mode === "restricted") await handDownAudience(transaction, folder);
  await transaction.db
    .update(artifacts)
    .set({ parent_folder_id: folder.parent_folder_id, updated_at: laterUpdate })
    .where(eq(artifacts.parent_folder_id, folder.id));
}
