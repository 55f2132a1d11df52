import { and, eq, gt, isNull, or, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { type JobTransaction, type Reversal, ToolError } from "svc";
import type { Reverted } from "svc/internal";
import { addRevision, assertUnsigned } from "../content/revisions.ts";
import { scheduleExpiry } from "../jobs/expire.ts";
import { type ArtifactRow, artifactRows, payloadRows, revisionRows } from "../rows.ts";
import { indexMetadata, reindex } from "../search/index.ts";
import { artifacts, grants, relations } from "../tables.ts";
import { laterUpdate, liesWithin, subtreeOf } from "../tree.ts";
import { checkAccess, noteAccess } from "./access.ts";

type ArtifactReversal = Reversal<ArtifactRow>;

const conflict = (message: string) => new ToolError("STATE_CONFLICT", message);

export async function revertArtifact(reversal: ArtifactReversal, transaction: JobTransaction): Promise<void> {
  const { action, before, current } = reversal;
  if (!current) return;
  if (action === "created") return archiveCreated(reversal, transaction, current);
  // A new Artifact gets its first revision in the call that creates it.
  if (before.base_revision_id === null) return reversal.pass();
  if (before.base_revision_id) await bringBackContent(reversal, transaction, current);
  if (before.lifecycle_state === "active") await unarchive(reversal, transaction, current);
  if (before.expires_at) {
    const isWanted = current.signature || (await reversal.isFollowedBy(sql`${current.id}::uuid`));
    if (isWanted || Date.parse(before.expires_at) <= Date.now())
      throw conflict("With its old expiry it would be deleted for good.");
  }
  if (before.parent_folder_id && (await liesWithin(transaction, before.parent_folder_id, current.id)))
    throw conflict("The folder that it was in is now inside it.");
  if ("parent_folder_id" in before || "inheritance_mode" in before)
    await noteAccess(reversal, transaction, current.id);
  await reversal.apply();
}

async function archiveCreated(reversal: ArtifactReversal, { db }: JobTransaction, artifact: ArtifactRow) {
  const { id, created_at } = artifact;
  if (artifact.archived_with_id === id) return reversal.pass();
  // If it is archived with a folder, it must still get an archiving of its own, or it would come back with that folder.
  if (artifact.lifecycle_state === "archived")
    for (const field of ["lifecycle_state", "archived_with_id"] as const) reversal.skip(field);
  if (reversal.conflicts.length > 0) return;
  const isActive = (end: AnyPgColumn) =>
    sql`exists (select from ${artifacts} where ${artifacts.id} = ${end} and ${artifacts.lifecycle_state} = 'active')`;
  const isLinked = or(
    and(eq(relations.from_artifact_id, id), isActive(relations.to_artifact_id)),
    and(eq(relations.to_artifact_id, id), isActive(relations.from_artifact_id)),
  );
  const uses =
    (await db.$count(
      relations,
      and(isLinked, isNull(relations.revoked_at), gt(relations.created_at, created_at)),
    )) + (await db.$count(grants, and(eq(grants.artifact_id, id), gt(grants.created_at, created_at))));
  if (uses > 0) throw conflict("It has been shared, or linked to another file, since.");
  await db
    .update(artifacts)
    .set({ lifecycle_state: "archived", archived_with_id: id })
    .where(eq(artifacts.id, id));
}

/** A later undo may have made a revision of its own, so it is the content that must be as the change left it. */
async function bringBackContent(
  reversal: ArtifactReversal,
  transaction: JobTransaction,
  artifact: ArtifactRow,
) {
  const revisionOf = ({ base_revision_id }: Partial<ArtifactRow>) =>
    revisionRows.get(transaction, base_revision_id as string);
  const [old, written, latest] = [
    await revisionOf(reversal.before),
    await revisionOf(reversal.after),
    await revisionOf(artifact),
  ];
  if (reversal.isChangedSince("base_revision_id") || latest.content_hash !== written.content_hash) return;
  assertUnsigned(artifact);
  const { content } = await payloadRows.get(transaction, old.id);
  const authorship = { author_user_id: reversal.memberId, summary: `Undo: back to revision ${old.number}` };
  await addRevision(transaction, artifact, { payload: content }, authorship);
  reversal.skip("base_revision_id");
}

/** What was archived with a folder comes back with that folder, however much it is. */
async function unarchive(reversal: ArtifactReversal, { db }: JobTransaction, { id }: ArtifactRow) {
  const isNamedInCall = reversal.after.archived_with_id === id;
  if (isNamedInCall && reversal.conflicts.length > 0) return;
  for (const field of ["lifecycle_state", "archived_with_id"] as const) reversal.skip(field);
  if (!isNamedInCall) return;
  await db
    .update(artifacts)
    .set({ lifecycle_state: "active", archived_with_id: null, updated_at: laterUpdate })
    .where(subtreeOf(id, sql`${artifacts.archived_with_id} = ${id}`));
}

export async function checkArtifact(
  { record, previous, memo }: Reverted<ArtifactRow>,
  transaction: JobTransaction,
) {
  if (!record || !previous) return;
  const differsIn = (...fields: (keyof ArtifactRow)[]) =>
    fields.some((field) => record[field] !== previous[field]);
  const isHalfArchived = (record.lifecycle_state === "archived") !== (record.archived_with_id !== null);
  const isHalfTemporary = (record.retention_class === "temporary") !== (record.expires_at !== null);
  if (isHalfArchived || isHalfTemporary) throw conflict("It goes back only with another field, which stays.");
  if (differsIn("lifecycle_state", "parent_folder_id")) await checkArchive(transaction, record);
  await checkAccess(memo, transaction, record.id);
  if (differsIn("expires_at")) scheduleExpiry(transaction, record);
  if (differsIn("title") && !record.file) await reindex(transaction, record);
  else if (differsIn("title", "description", "category")) await indexMetadata(transaction, record);
}

/** Nothing active lies in an archived folder. */
async function checkArchive(
  transaction: JobTransaction,
  { id, lifecycle_state, parent_folder_id }: ArtifactRow,
) {
  if (lifecycle_state === "archived") {
    const isActiveInside = and(eq(artifacts.parent_folder_id, id), eq(artifacts.lifecycle_state, "active"));
    if ((await transaction.db.$count(artifacts, isActiveInside)) > 0)
      throw conflict("It holds files that stay.");
  } else if (parent_folder_id !== null) {
    const folder = await artifactRows.get(transaction, parent_folder_id);
    if (folder.lifecycle_state === "archived") throw conflict("Its folder is archived.");
  }
}
