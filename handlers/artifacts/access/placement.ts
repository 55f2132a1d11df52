import { and, eq } from "drizzle-orm";
import { type JobTransaction, type ReadContext, ToolError } from "svc";
import { quoted } from "svc/internal";
import { type ArtifactRow, artifactRows } from "../rows.ts";
import { artifacts } from "../tables.ts";
import { liesWithin } from "../tree.ts";
import { audienceOf, inherit, isWider, restrict } from "./audience.ts";
import { assertMayChangeSource } from "./inheritors.ts";
import { admits, assertActive, noSuchArtifact, type Viewer } from "./visibility.ts";

/** The folder, if this member may put something in it. Null is the root. */
export async function usableFolder(
  { db }: Pick<ReadContext, "db">,
  memberId: string,
  id?: string | null,
): Promise<ArtifactRow | null> {
  if (id === undefined || id === null) return null;
  const [folder] = await db
    .select()
    .from(artifacts)
    .where(and(admits(memberId), eq(artifacts.id, id)));
  if (!folder || folder.modules.length > 0) throw noSuchArtifact(id);
  if (folder.kind !== "folder")
    throw new ToolError(
      "INVALID_FIELD",
      `${quoted(folder.title)} is a ${folder.kind}. Name a folder, or null for the root.`,
    );
  assertActive(folder);
  return folder;
}

/** The folder, if the member may move this Artifact there. */
export async function destinationFor(
  ctx: Viewer,
  artifact: ArtifactRow,
  id: string | null,
): Promise<ArtifactRow | null> {
  assertActive(artifact);
  const folder = await usableFolder(ctx, ctx.member.id, id);
  if (folder && (await liesWithin(ctx, folder.id, artifact.id)))
    throw new ToolError("STATE_CONFLICT", "A folder cannot move into itself, or into one inside it.");
  if (artifact.inheritance_mode === "inherit" && artifact.access_root_id !== (folder?.access_root_id ?? null))
    await assertMayChangeSource(ctx, artifact);
  return folder;
}

/** Puts the Artifact in the folder, and lets nobody new in. The caller holds the tree, and has ruled out a cycle. */
export async function moveWithoutWidening(
  transaction: JobTransaction,
  artifact: ArtifactRow,
  folder: ArtifactRow | null,
): Promise<ArtifactRow> {
  const moved = await artifactRows.update(transaction, artifact.id, { parent_folder_id: folder?.id ?? null });
  if (moved.inheritance_mode === "restricted") return moved;
  const current = await audienceOf(transaction, moved);
  return current && isWider(await audienceOf(transaction, folder), current)
    ? restrict(transaction, moved, current)
    : inherit(transaction, moved, folder);
}
