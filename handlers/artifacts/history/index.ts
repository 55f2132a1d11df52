// An undo deletes no Artifact and no revision. It archives what was created, and brings old content back as a new revision.
import { and, or, sql } from "drizzle-orm";
import { historyOf, type JobTransaction, type Reversal, ToolError } from "svc";
import { erasureNote, type HistoryViewer, recordMeets } from "svc/internal";
import type { ArtifactKind, ContractSignature, FileFacts } from "../../../generated/types.ts";
import { audienceOf } from "../access/audience.ts";
import { admits, isVisible, visibleAmong } from "../access/visibility.ts";
import { deleteArtifact } from "../jobs/expire.ts";
import { KINDS } from "../kinds.ts";
import { artifactRows } from "../rows.ts";
import { artifacts, grants, relations } from "../tables.ts";
import { holdTree } from "../tree.ts";
import { checkAccess, noteAccess } from "./access.ts";
import { checkArtifact, revertArtifact } from "./artifact.ts";

const ARTIFACT = "artifacts.artifact";

const shared = { group: "artifacts", lock: (transaction: JobTransaction) => holdTree(transaction, "change") };

/** What came with a new Artifact stays with it in the archive. */
const cameWithArtifact = ({ linked }: Pick<Reversal, "linked">) =>
  linked.some(({ resource, action }) => resource === ARTIFACT && action === "created");

/** An erased Artifact has no title and no grants. Those who saw it must still learn that it went. */
const wasInAudience = (memberId: string) =>
  sql`(${artifacts.title} is null and ${erasureNote(artifacts.id)} @> ${JSON.stringify({ audience: [memberId] })}::jsonb)`;

const artifactHistory = historyOf(
  artifacts,
  {
    ...shared,
    resource: ARTIFACT,
    labels: { one: "file", many: "files" },
    readers: ["artifact_get", "artifact_list"],
    fields: [
      "kind",
      "title",
      "description",
      "category",
      "parent_folder_id",
      "inheritance_mode",
      "owner_user_id",
      "retention_class",
      "expires_at",
      "lifecycle_state",
      "base_revision_id",
      "file",
      "signature",
    ],
    title: "title",
    visible: (ctx) => isVisible(ctx, or(admits(ctx.member.id), wasInAudience(ctx.member.id))),
    revert: revertArtifact,
    check: checkArtifact,
  },
  {
    derived: ["access_root_id"],
    keptWhenErased: ["kind", "modules"],
    async erase(id, transaction) {
      const audience = await audienceOf(transaction, await artifactRows.lock(transaction, id));
      await deleteArtifact(id, transaction);
      return { audience };
    },
    removal: "archived",
    redact: hideFolders,
    knownAs: sql`json_build_object('path', '/files/' || ${artifacts}.id)`,
    wording: {
      kind: { label: "Kind", value: (kind) => KINDS[kind as ArtifactKind] },
      title: { label: "Name" },
      inheritance_mode: {
        label: "Who sees it",
        value: (mode) => (mode === "inherit" ? "Those who see its folder" : "Chosen members"),
      },
      owner_user_id: { label: "Owner" },
      retention_class: false,
      expires_at: { label: "Deleted on" },
      lifecycle_state: { label: "Archived", value: (state) => (state === "archived" ? "yes" : "no") },
      base_revision_id: {
        label: "Content",
        value: (_, side) => (side === "before" ? "The earlier version" : "A new version"),
      },
      file: { label: "File", value: (file) => (file as FileFacts).filename },
      signature: { label: "Signed by", value: (signature) => (signature as ContractSignature).signer_email },
    },
  },
);

/** As in an Artifact's own answer, a folder that the caller may not see reads as the root. */
async function hideFolders(sides: Record<string, unknown>[], ctx: HistoryViewer): Promise<void> {
  const inFolders = sides.filter(({ parent_folder_id }) => typeof parent_folder_id === "string");
  const visible = await visibleAmong(
    ctx,
    inFolders.map(({ parent_folder_id }) => parent_folder_id as string),
  );
  for (const side of inFolders)
    if (!visible.has(side.parent_folder_id as string)) side.parent_folder_id = null;
}

const grantHistory = historyOf(grants, {
  ...shared,
  resource: "artifacts.grant",
  labels: { one: "grant of access", many: "grants of access" },
  readers: ["artifact_access_get"],
  fields: ["artifact_id", "member_id"],
  visible: (ctx) => recordMeets(artifacts, grants.artifact_id, isVisible(ctx)),
  async revert(reversal, transaction) {
    const { action, before, current } = reversal;
    if (cameWithArtifact(reversal)) return reversal.pass();
    // Sharing replaces all of an Artifact's grants.
    if (action === "created" && !current)
      throw new ToolError("STATE_CONFLICT", "Its access has been changed since.");
    await noteAccess(reversal, transaction, (current ?? before).artifact_id as string);
    await reversal.apply();
  },
  check: ({ record, previous, memo }, transaction) =>
    checkAccess(memo, transaction, (record ?? previous)?.artifact_id as string),
});

const relationHistory = historyOf(relations, {
  ...shared,
  resource: "artifacts.relation",
  labels: { one: "relation", many: "relations" },
  readers: ["artifact_relation_list"],
  fields: ["from_artifact_id", "relation_type", "to_artifact_id", "author_user_id", "revoked_at"],
  visible: (ctx) =>
    and(
      ...[relations.from_artifact_id, relations.to_artifact_id].map((end) =>
        recordMeets(artifacts, end, isVisible(ctx)),
      ),
    ),
  async revert(reversal) {
    await (cameWithArtifact(reversal) ? reversal.pass() : reversal.apply());
  },
});

export const histories = [artifactHistory, grantHistory, relationHistory];
