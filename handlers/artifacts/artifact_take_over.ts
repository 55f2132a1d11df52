import { and, eq } from "drizzle-orm";
import { members } from "svc";
import { currentWorkspace, quoted } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { audienceOf, setGrants } from "./access/audience.ts";
import { isTakenOverFrom } from "./access/left-behind.ts";
import { artifacts } from "./tables.ts";
import { holdTree, laterUpdate } from "./tree.ts";

export const handler: Handler<"artifact_take_over"> = async ({ member_id }, ctx) => {
  await holdTree(ctx, "change");
  // The lock makes a reactivation wait, so nothing is taken from a member who is active again.
  const [leaver] = await ctx.db
    .select()
    .from(members)
    .where(and(eq(members.workspace_id, currentWorkspace), eq(members.id, member_id)))
    .for("share");
  if (!leaver) throw ctx.error("NOT_FOUND", `There is no member ${quoted(member_id)} in this workspace.`);
  if (leaver.status === "active")
    throw ctx.error("STATE_CONFLICT", `${leaver.email} is active. Ask them to share their files.`);

  const taken = await ctx.db
    .update(artifacts)
    .set({ owner_user_id: ctx.member.id, updated_at: laterUpdate })
    .where(isTakenOverFrom(leaver.id))
    .returning({ id: artifacts.id, access_root_id: artifacts.access_root_id });
  for (const root of taken.filter(({ id, access_root_id }) => id === access_root_id)) {
    const others = (await audienceOf(ctx, root))?.filter((id) => id !== leaver.id) ?? [];
    await setGrants(ctx, root.id, [...others, ctx.member.id]);
  }
  return { count: taken.length };
};
