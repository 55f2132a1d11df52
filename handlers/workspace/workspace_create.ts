import { workspaces } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { memberRows } from "./membership.ts";
import { workspaceSetUps } from "./registries.ts";

export const handler: Handler<"workspace_create"> = async ({ name, owner, plan }, ctx) => {
  const { org } = ctx.workspace;
  await ctx.db.insert(workspaces).values({ org, name, plan });
  await memberRows.insert(ctx, { email: owner.toLowerCase(), role: "owner" });
  for (const setUp of workspaceSetUps(ctx.catalog)) await setUp(ctx);
  return { org, name, plan };
};
