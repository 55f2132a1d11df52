import { and, eq } from "drizzle-orm";
import { listOf, members, quoted, withdrawCardsOf, workspaces } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { findMember, memberRows } from "./membership.ts";

export const handler: Handler<"workspace_member_set"> = async ({ email, ...changes }, ctx) => {
  const modules = Object.keys(ctx.catalog.modules).sort();
  const unknown = changes.denied_modules?.find((module) => !modules.includes(module));
  if (unknown !== undefined) {
    throw ctx.error(
      "INVALID_FIELD",
      `denied_modules has ${quoted(unknown)}. The modules are ${listOf(modules, "and")}.`,
    );
  }

  // Changes take turns, or two owners could each step down believing that the other stays.
  await ctx.db
    .select({ id: workspaces.id })
    .from(workspaces)
    .where(eq(workspaces.id, ctx.workspace.id))
    .for("no key update");
  const existing = await findMember(ctx, email);
  const member = existing
    ? await memberRows.update(ctx, existing.id, changes)
    : await memberRows.insert(ctx, { email: email.toLowerCase(), role: "member", ...changes });

  const isActiveOwner = and(
    eq(members.workspace_id, ctx.workspace.id),
    eq(members.role, "owner"),
    eq(members.status, "active"),
  );
  if ((await ctx.db.$count(members, isActiveOwner)) === 0) {
    throw ctx.error(
      "STATE_CONFLICT",
      `${member.email} is the last active owner. Make another member an owner first.`,
    );
  }
  if (member.status === "inactive") await withdrawCardsOf(ctx, { memberId: member.id });
  return { member };
};
