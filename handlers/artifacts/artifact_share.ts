import { eq } from "drizzle-orm";
import { members, refuseIfUpdated, ToolError } from "svc";
import { currentWorkspace, quoted } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { audienceOf, inherit, restrict } from "./access/audience.ts";
import { assertMayChangeSource, assertMayShare, leaveOwnersTheirOwn } from "./access/inheritors.ts";
import { lockArtifact, recheckInput, type Viewer, visibleAmong } from "./access/visibility.ts";
import { present, presentAccess } from "./present.ts";
import { type ArtifactRow, artifactRows } from "./rows.ts";
import { holdTree } from "./tree.ts";

export const handler: Handler<"artifact_share"> = async (
  { artifact_id, add = [], remove = [], ...input },
  ctx,
) => {
  await holdTree(ctx, "change");
  const artifact = await lockArtifact(ctx, artifact_id);
  if (artifact.is_locked)
    throw ctx.error("STATE_CONFLICT", "This is a locked draft, which cannot be shared.");
  const mode = input.inheritance_mode ?? artifact.inheritance_mode;
  if (mode === artifact.inheritance_mode) await assertMayShare(ctx, artifact);
  else await assertMayChangeSource(ctx, artifact);
  refuseIfUpdated("Artifact", artifact, input.expected_updated_at);

  let changed: ArtifactRow;
  if (mode === "inherit") {
    if (add.length + remove.length > 0) {
      const message =
        "An Artifact that inherits has its folder's access. Share the folder, or set inheritance_mode to restricted.";
      throw ctx.error("STATE_CONFLICT", message);
    }
    const { parent_folder_id: parentId } = artifact;
    if (parentId !== null && (await visibleAmong(ctx, [parentId])).size === 0)
      throw ctx.error(
        "STATE_CONFLICT",
        "Move it to the root or to one of your folders first, or you would lose it.",
      );
    changed = await inherit(ctx, artifact, parentId === null ? null : await artifactRows.get(ctx, parentId));
  } else {
    const idOf = await memberFinder(ctx);
    const removed = remove.map((name, index) => idOf(name, `remove[${index}]`));
    if (removed.includes(ctx.member.id))
      throw ctx.error("INVALID_FIELD", "remove must not name you, or you would lose it.");
    const kept = (artifact.inheritance_mode === "restricted" && (await audienceOf(ctx, artifact))) || [
      ctx.member.id,
    ];
    const added = add.map((name, index) => idOf(name, `add[${index}]`));
    const audience = [...kept, ...added].filter((id) => !removed.includes(id));
    if (artifact.inheritance_mode === "restricted") await leaveOwnersTheirOwn(ctx, artifact, kept, audience);
    changed = await restrict(ctx, artifact, audience);
  }
  return { ...(await present(ctx, changed)), access: await presentAccess(ctx, changed) };
};

async function memberFinder({ db }: Viewer): Promise<(name: string, field: string) => string> {
  const { id, email, workspace_id } = members;
  const people = await db.select({ id, email }).from(members).where(eq(workspace_id, currentWorkspace));
  return (name, field) => {
    const person = people.find(({ id, email }) => [id, email].includes(name.toLowerCase()));
    if (person) return person.id;
    throw new ToolError("NOT_FOUND", `${field} is ${quoted(name)}, who is no member of this workspace.`);
  };
}

export const recheck: Recheck<"artifact_share"> = recheckInput;
