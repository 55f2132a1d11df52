import { eq } from "drizzle-orm";
import { members, pagesOf } from "svc";
import { invitations } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";

const listMembers = pagesOf(members);
const { member_id, expires_at, accepted_at } = invitations;

export const handler: Handler<"workspace_member_list"> = async (input, ctx) => ({
  members: await listMembers(ctx, input),
  invitations: await ctx.db
    .select({ member_id, expires_at, accepted_at })
    .from(invitations)
    .where(eq(invitations.workspace_id, ctx.workspace.id)),
});
