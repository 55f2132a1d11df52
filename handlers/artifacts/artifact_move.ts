import type { Handler, Recheck } from "../../generated/handlers.ts";
import { activeMembersOf, audienceOf, grantsStamp, inherit, isWider, mayShare } from "./access/audience.ts";
import { assertMayChangeSource } from "./access/inheritors.ts";
import { destinationFor, moveWithoutWidening } from "./access/placement.ts";
import { lockArtifact, recheckInput, type Viewer } from "./access/visibility.ts";
import { present } from "./present.ts";
import { type ArtifactRow, artifactRows } from "./rows.ts";
import { holdTree } from "./tree.ts";

const TOKEN_PURPOSE = "artifact widening";

export const handler: Handler<"artifact_move"> = async (input, ctx) => {
  await holdTree(ctx, "change");
  const artifact = await lockArtifact(ctx, input.artifact_id);
  const folder = await destinationFor(ctx, artifact, input.destination_folder_id);

  const widening = await wideningOf(ctx, artifact, folder);
  // It would come out restricted, and could then be neither shared nor shown to an owner who might publish it.
  if (widening && artifact.is_locked && artifact.inheritance_mode === "inherit")
    throw ctx.error(
      "STATE_CONFLICT",
      "A locked draft cannot move to where more people would see it. Have it published first.",
    );
  // With the grants in it, a token cannot undo what the owner decided after it was given out.
  const decision = async () =>
    JSON.stringify([ctx.member.id, artifact.id, folder?.id, widening, await grantsStamp(ctx, artifact.id)]);
  const token = input.widening_confirmation?.decision_token;
  if (widening && token !== undefined) {
    if (!ctx.secrets.verify(TOKEN_PURPOSE, await decision(), token)) {
      const message =
        "decision_token is for another move, or access has changed since. Move without it for a new one.";
      throw ctx.error("STATE_CONFLICT", message);
    }
    await assertMayChangeSource(ctx, artifact);
    const moved = await artifactRows.update(ctx, artifact.id, { parent_folder_id: folder?.id ?? null });
    return present(ctx, await inherit(ctx, moved, folder));
  }

  const mayWiden = !artifact.is_locked && (await mayShare(ctx, artifact, ctx.member.id));
  const moved = await moveWithoutWidening(ctx, artifact, folder);
  return {
    ...(await present(ctx, moved)),
    widening:
      widening && mayWiden
        ? { ...widening, decision_token: ctx.secrets.sign(TOKEN_PURPOSE, await decision()) }
        : undefined,
  };
};

async function wideningOf(ctx: Viewer, artifact: ArtifactRow, folder: ArtifactRow | null) {
  const [current, offered] = [await audienceOf(ctx, artifact), await audienceOf(ctx, folder)];
  if (!isWider(offered, current)) return undefined;
  const gains = (await activeMembersOf(ctx, offered)).filter(({ user_id }) => !current?.includes(user_id));
  return { gains, is_whole_workspace: offered === null };
}

export const recheck: Recheck<"artifact_move"> = recheckInput;
