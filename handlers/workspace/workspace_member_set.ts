import { and, eq } from "drizzle-orm";
import { members, refuseStaleEdit } from "svc";
import { withdrawCardsOf } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import {
  assertMayGrant,
  assertMayManage,
  assertModulesExist,
  guardInvitations,
  lockMembers,
} from "./member-rules.ts";
import { findMember, memberRows } from "./membership.ts";
import { onAccessEnded } from "./registries.ts";

export const handler: Handler<"workspace_member_set"> = async ({ email, expected, ...changes }, ctx) => {
  assertModulesExist(ctx, changes.denied_modules);
  if (ctx.member && changes.seat !== undefined)
    throw ctx.error("FORBIDDEN", "Only the operator sets a seat.");

  await lockMembers(ctx);
  const existing = await findMember(ctx, email);
  assertMayManage(ctx, existing?.role);
  assertMayManage(ctx, changes.role);
  if (existing) refuseStaleEdit(existing.email, existing, expected, changes);
  const member = existing
    ? await memberRows.update(ctx, existing.id, changes)
    : await memberRows.insert(ctx, { email: email.toLowerCase(), role: "member", ...changes });
  assertMayGrant(ctx, existing, member);
  if (existing) await guardInvitations(ctx, existing, member);
  if (member.id === ctx.member?.id && member.denied_modules.includes("workspace"))
    throw ctx.error("STATE_CONFLICT", "Without the workspace module you could not undo this. Keep it.");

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
  if (member.status === "inactive") {
    for (const end of [...onAccessEnded(ctx.catalog), withdrawCardsOf])
      await end(ctx, { memberId: member.id }, "Its member was deactivated.");
  }
  return { member };
};
