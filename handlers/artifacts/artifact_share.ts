import type { Handler, Recheck } from "../../generated/handlers.ts";
import { audienceOf, inherit, restrict } from "./access/audience.ts";
import { leaveOwnersTheirOwn } from "./access/inheritors.ts";
import { planSharing } from "./access/sharing.ts";
import { lockArtifact, recheckInput } from "./access/visibility.ts";
import { present, presentAccess } from "./present.ts";
import { holdTree } from "./tree.ts";

export const handler: Handler<"artifact_share"> = async ({ artifact_id, ...sharing }, ctx) => {
  await holdTree(ctx, "change");
  const artifact = await lockArtifact(ctx, artifact_id);
  const plan = await planSharing(ctx, artifact, sharing);
  if ("audience" in plan && artifact.inheritance_mode === "restricted")
    await leaveOwnersTheirOwn(ctx, artifact, await audienceOf(ctx, artifact), plan.audience);
  const changed = await ("audience" in plan
    ? restrict(ctx, artifact, plan.audience)
    : inherit(ctx, artifact, plan.folder));
  return { ...(await present(ctx, changed)), access: await presentAccess(ctx, changed) };
};

export const recheck: Recheck<"artifact_share"> = recheckInput;
