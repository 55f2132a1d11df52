import { eq } from "drizzle-orm";
import { invitations, newInvitationLink } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { lockInvitation, lockMembers } from "./member-rules.ts";
import { findMember } from "./membership.ts";

const LIFE_DAYS = 1;

/** A proven account reaches other workspaces too, so no owner may hold a link to one. */
export const handler: Handler<"workspace_member_readmit"> = async ({ email }, ctx) => {
  await lockMembers(ctx);
  const member = await findMember(ctx, email);
  if (member?.status !== "active" || !(await lockInvitation(ctx, member.id))?.accepted_at)
    throw ctx.error(
      "STATE_CONFLICT",
      "You can make a sign-in link only for an active member who joined by invitation and has not confirmed their address.",
    );
  const { url, ...link } = newInvitationLink(ctx.settings.publicUrl, LIFE_DAYS);
  // The first inviter's rights still limit the account, since what they may have set up in it stays.
  await ctx.db
    .update(invitations)
    .set({ ...link, is_reopened: true, inviter_id: ctx.member.id })
    .where(eq(invitations.member_id, member.id));
  return { url, expires_at: link.expires_at };
};
