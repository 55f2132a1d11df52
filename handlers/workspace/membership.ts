import { and, eq } from "drizzle-orm";
import { members, type ReadContext, rowsOf } from "svc";
import { apiKeys } from "svc/internal";

export const memberRows = rowsOf(members, { noun: "member" });
export const keyRows = rowsOf(apiKeys, { noun: "key" });

export async function findMember(ctx: Pick<ReadContext, "db" | "workspace">, email: string) {
  const [member] = await ctx.db
    .select()
    .from(members)
    .where(and(eq(members.workspace_id, ctx.workspace.id), eq(members.email, email.toLowerCase())));
  return member;
}
