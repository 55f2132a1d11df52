import { and, count, eq, inArray } from "drizzle-orm";
import { currentWorkspace, type Reader } from "svc/internal";
import type { Artifact, ArtifactAccess, ArtifactRendition, ArtifactRevision } from "../../generated/types.ts";
import { emailsOf } from "../workspace/index.ts";
import { activeMembersOf, audienceOf, mayShare } from "./access/audience.ts";
import { type Viewer, visibleAmong } from "./access/visibility.ts";
import { payloadOf, revisionOf } from "./content/revisions.ts";
import { isOutdated, type RenditionRow, renditionsOf } from "./export/renditions.ts";
import type { ArtifactRow, RevisionRow } from "./rows.ts";
import { searchTextOf } from "./search/index.ts";
import { grants } from "./tables.ts";

/** Looks up what these Artifacts' labels need, and gives a function that shows any of them as a list does. */
export async function presenterFor(
  ctx: Viewer,
  rows: ArtifactRow[],
): Promise<(row: ArtifactRow) => Artifact> {
  const roots = [...new Set(rows.flatMap((row) => row.access_root_id ?? []))];
  const audiences =
    roots.length === 0
      ? []
      : await ctx.db
          .select({ id: grants.artifact_id, size: count() })
          .from(grants)
          .where(and(eq(grants.workspace_id, currentWorkspace), inArray(grants.artifact_id, roots)))
          .groupBy(grants.artifact_id);
  const shared = new Set(audiences.filter(({ size }) => size > 1).map(({ id }) => id));
  // Whoever sees an Artifact that inherits also sees its folder.
  const doubtful = rows.flatMap(
    (row) => (row.inheritance_mode === "restricted" && row.parent_folder_id) || [],
  );
  const visibleFolders = await visibleAmong(ctx, doubtful);

  return (row) => ({
    id: row.id,
    kind: row.kind,
    title: row.title,
    description: row.description,
    category: row.category,
    parent_folder_id:
      row.inheritance_mode === "inherit" || visibleFolders.has(row.parent_folder_id ?? "")
        ? row.parent_folder_id
        : null,
    inheritance_mode: row.inheritance_mode,
    visibility_label:
      row.access_root_id === null ? "workspace" : shared.has(row.access_root_id) ? "shared" : "private",
    owner_user_id: row.owner_user_id,
    origin_svc_id: row.origin_svc_id,
    retention_class: row.retention_class,
    expires_at: row.expires_at,
    lifecycle_state: row.lifecycle_state,
    base_revision_id: row.base_revision_id,
    file: row.file,
    signature: row.signature,
    created_at: row.created_at,
    updated_at: row.updated_at,
  });
}

/** One Artifact with its content, at the named revision or else the current one. */
export async function present(
  ctx: Viewer,
  row: ArtifactRow,
  revisionId?: string,
): Promise<{ artifact: Artifact }> {
  const shownId = revisionId ?? row.base_revision_id;
  const revision = shownId === null ? undefined : await revisionOf(ctx, row, shownId);
  const payload = revision ? await payloadOf(ctx, revision) : null;
  const renditions = revision ? await renditionsOf(ctx, revision.id) : [];
  return {
    artifact: {
      ...(await presenterFor(ctx, [row]))(row),
      revision_id: revision?.id ?? null,
      payload_schema: revision?.payload_schema ?? null,
      payload_schema_version: revision?.payload_schema_version ?? null,
      canonical_payload: payload,
      renditions: renditions
        .filter((rendition) => !isOutdated(rendition, row, payload ?? {}))
        .map(presentRendition),
      search_text: await searchTextOf(ctx, row),
    },
  };
}

export function presentRendition(row: RenditionRow): ArtifactRendition {
  const { id, revision_id, format, sheet_id, file, created_at } = row;
  return { id, revision_id, format, sheet_id, file, created_at };
}

export async function presentAccess(ctx: Viewer, row: ArtifactRow): Promise<ArtifactAccess> {
  const audience = await audienceOf(ctx, row);
  return {
    inheritance_mode: row.inheritance_mode,
    visibility_label: (await presenterFor(ctx, [row]))(row).visibility_label,
    members: audience === null ? [] : await activeMembersOf(ctx, audience),
    may_share: !row.is_locked && ctx.member.role !== "viewer" && (await mayShare(ctx, row, ctx.member.id)),
  };
}

export async function revisionPresenterFor(
  ctx: Reader,
  rows: RevisionRow[],
): Promise<(row: RevisionRow) => ArtifactRevision> {
  const emailOf = await emailsOf(
    ctx,
    rows.map((row) => row.author_user_id),
  );
  return ({ blob_id, updated_at: _, ...revision }) => ({
    ...revision,
    author_email: emailOf(revision.author_user_id),
    canonical_mode: blob_id === null ? "structured" : "file",
  });
}
