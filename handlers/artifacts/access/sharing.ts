import { eq } from "drizzle-orm";
import { members, refuseIfUpdated, ToolError } from "svc";
import { currentWorkspace, quoted } from "svc/internal";
import type { InheritanceMode } from "../../../generated/types.ts";
import { type ArtifactRow, artifactRows } from "../rows.ts";
import { audienceOf } from "./audience.ts";
import { assertMayChangeSource, assertMayShare } from "./inheritors.ts";
import { type Viewer, visibleAmong } from "./visibility.ts";

interface Sharing {
  expected_updated_at?: string;
  inheritance_mode?: InheritanceMode;
  add?: string[];
  remove?: string[];
}

/** Where the Artifact's access would come from: its folder, which is null at the root, or an audience of its own. */
export async function planSharing(
  ctx: Viewer,
  artifact: ArtifactRow,
  { add = [], remove = [], inheritance_mode: mode = artifact.inheritance_mode, expected_updated_at }: Sharing,
): Promise<{ folder: ArtifactRow | null } | { audience: string[] }> {
  if (artifact.is_locked) throw conflict("This is a locked draft, which cannot be shared.");
  if (mode === artifact.inheritance_mode) await assertMayShare(ctx, artifact);
  else await assertMayChangeSource(ctx, artifact);
  refuseIfUpdated("Artifact", artifact, expected_updated_at);

  if (mode === "inherit") {
    if (add.length + remove.length > 0)
      throw conflict(
        "An Artifact that inherits has its folder's access. Share the folder, or set inheritance_mode to restricted.",
      );
    const { parent_folder_id: parentId } = artifact;
    if (parentId !== null && (await visibleAmong(ctx, [parentId])).size === 0)
      throw conflict("Move it to the root or to one of your folders first, or you would lose it.");
    return { folder: parentId === null ? null : await artifactRows.get(ctx, parentId) };
  }

  const find = await memberFinder(ctx);
  const removed = remove.map((name, index) => find(name, `remove[${index}]`).id);
  if (removed.includes(ctx.member.id))
    throw new ToolError("INVALID_FIELD", "remove must not name you, or you would lose it.");
  const added = add.map((name, index) => {
    const { id, email, status } = find(name, `add[${index}]`);
    if (status === "active") return id;
    throw conflict(
      `${email} is deactivated, so nothing can be shared with them. Have them reactivated first.`,
    );
  });
  const kept = (artifact.inheritance_mode === "restricted" && (await audienceOf(ctx, artifact))) || [
    ctx.member.id,
  ];
  return { audience: [...kept, ...added].filter((id) => !removed.includes(id)) };
}

const conflict = (message: string) => new ToolError("STATE_CONFLICT", message);

async function memberFinder({ db }: Viewer) {
  const { id, email, status, workspace_id } = members;
  const people = await db
    .select({ id, email, status })
    .from(members)
    .where(eq(workspace_id, currentWorkspace));
  return (name: string, field: string) => {
    const person = people.find(({ id, email }) => [id, email].includes(name.toLowerCase()));
    if (person) return person;
    throw new ToolError("NOT_FOUND", `${field} is ${quoted(name)}, who is no member of this workspace.`);
  };
}
