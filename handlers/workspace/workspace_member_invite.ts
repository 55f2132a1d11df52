import { invitations, newInvitationLink } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import {
  assertMayGrant,
  assertMayManage,
  assertModulesExist,
  lockInvitation,
  lockMembers,
  reachOf,
} from "./member-rules.ts";
import { findMember, memberRows } from "./membership.ts";

export const handler: Handler<"workspace_member_invite"> = async ({ email, role, denied_modules }, ctx) => {
  assertModulesExist(ctx, denied_modules);
  await lockMembers(ctx);
  const existing = await findMember(ctx, email);
  if (existing) {
    const isWaiting =
      existing.status === "active" && (await lockInvitation(ctx, existing.id))?.accepted_at === null;
    if (!isWaiting || role !== undefined || denied_modules !== undefined)
      throw ctx.error("STATE_CONFLICT", `${existing.email} is a member already.`);
  }
  assertMayManage(ctx, existing?.role ?? role);
  const inviter = reachOf(ctx.member);
  const lacking = [...inviter.deniedModules];
  const member =
    existing ??
    (await memberRows.insert(ctx, {
      email: email.toLowerCase(),
      role: role ?? "member",
      denied_modules: denied_modules ?? lacking,
    }));
  // The caller will hold the link, so a new one for an earlier invitation grants everything afresh.
  assertMayGrant(ctx, undefined, member);

  const { url, ...link } = newInvitationLink(ctx.settings.publicUrl);
  const values = {
    ...link,
    inviter_id: ctx.member.id,
    inviter_role: inviter.role,
    inviter_denied_modules: lacking,
  };
  await ctx.db
    .insert(invitations)
    .values({ member_id: member.id, ...values })
    .onConflictDoUpdate({ target: invitations.member_id, set: values });
  return { member, url, expires_at: link.expires_at };
};
