import { eq } from "drizzle-orm";
import { timeZoneNamed, workspaces } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";

export const handler: Handler<"workspace_settings_set"> = async (input, ctx) => {
  const time_zone = timeZoneNamed(input.time_zone);
  if (!time_zone) throw ctx.error("INVALID_FIELD", "There is no such time zone. Choose one from the list.");
  await ctx.db.update(workspaces).set({ time_zone }).where(eq(workspaces.id, ctx.workspace.id));
  return { time_zone };
};
