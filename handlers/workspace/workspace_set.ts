import { eq } from "drizzle-orm";
import { workspaces } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";

export const handler: Handler<"workspace_set"> = async (changes, ctx) => {
  await ctx.db.update(workspaces).set(changes).where(eq(workspaces.id, ctx.workspace.id));
  const { org, name, plan } = ctx.workspace;
  return { org, name, plan, ...changes };
};
