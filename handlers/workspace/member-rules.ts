import { and, eq, sql } from "drizzle-orm";
import { type Member, members, type Role, type Row, type WriteContext } from "svc";
import {
  allModules,
  invitations,
  isGranted,
  isUnusedInvitation,
  listOf,
  quoted,
  workspaces,
} from "svc/internal";

type Context = WriteContext<"INVALID_FIELD" | "FORBIDDEN" | "STATE_CONFLICT">;
type MemberRow = Row<typeof members>;
type Rights = Pick<Member, "role" | "deniedModules">;

const rightsOf = ({ role, denied_modules }: MemberRow): Rights => ({ role, deniedModules: denied_modules });

/** What someone can hand out. Owners may lift their own denials, so for them that is everything. */
export function reachOf({ role, deniedModules }: Rights): Rights {
  return { role, deniedModules: role === "owner" ? [] : deniedModules };
}

/** Changes take turns, or two owners could each step down believing that the other stays. */
export async function lockMembers(ctx: Context): Promise<void> {
  await ctx.db
    .select({ id: workspaces.id })
    .from(workspaces)
    .where(eq(workspaces.id, ctx.workspace.id))
    .for("no key update");
  if (!ctx.member) return;
  // The caller may have been demoted while they waited.
  const { id, role, deniedModules } = ctx.member;
  const [now] = await ctx.db.select().from(members).where(eq(members.id, id));
  if (now?.status !== "active" || now.role !== role || String(now.denied_modules) !== String(deniedModules))
    throw ctx.error("FORBIDDEN", "Your own access has just changed. Reload the page.");
}

/** A module that is off can be denied too, for when it is on. */
export function assertModulesExist(ctx: Context, denied: string[] = []): void {
  const modules = Object.keys(ctx.catalog.modules).sort();
  const unknown = denied.find((module) => !allModules(ctx.catalog).includes(module));
  if (unknown === undefined) return;
  throw ctx.error(
    "INVALID_FIELD",
    `denied_modules has ${quoted(unknown)}. The modules are ${listOf(modules, "and")}.`,
  );
}

/** What a change gives a member that `limit` does not have, in words. Without `before`, all they have is new. */
function gainBeyond(ctx: Context, limit: Rights, before: MemberRow | undefined, after: MemberRow) {
  if (after.role === "owner" && limit.role !== "owner") return "the owner role";
  const mayUse = (rights: Rights, module: string) => isGranted(ctx.catalog, rights, module);
  const has = (row: MemberRow | undefined, module: string) =>
    row?.status === "active" && mayUse(rightsOf(row), module);
  const isLifted = (module: string) =>
    before?.denied_modules.includes(module) && !after.denied_modules.includes(module);
  const gained = allModules(ctx.catalog).find(
    (module) => !mayUse(limit, module) && (isLifted(module) || (has(after, module) && !has(before, module))),
  );
  return gained && `the ${gained} module`;
}

export function assertMayManage(ctx: Context, role: Role | undefined): void {
  if (role === "owner" && ctx.member && ctx.member.role !== "owner")
    throw ctx.error("FORBIDDEN", "Only an owner makes, changes or deactivates an owner.");
}

export function assertMayGrant(ctx: Context, before: MemberRow | undefined, after: MemberRow): void {
  const gain = ctx.member && gainBeyond(ctx, reachOf(ctx.member), before, after);
  if (gain) throw ctx.error("FORBIDDEN", `You do not have ${gain}, so you cannot grant it. Ask an owner.`);
}

/** Locked, so that it cannot be accepted between this look and the commit. */
export async function lockInvitation(ctx: Context, memberId: string) {
  const [invitation] = await ctx.db
    .select()
    .from(invitations)
    .where(eq(invitations.member_id, memberId))
    .for("update");
  return invitation;
}

/** Whoever saw an invitation's link may be the one behind its account, so no change may lift it above them. */
export async function guardInvitations(ctx: Context, before: MemberRow, after: MemberRow): Promise<void> {
  const endUnused = (column: "member_id" | "inviter_id") =>
    ctx.db
      .update(invitations)
      .set({ expires_at: sql`now()` })
      .where(and(eq(invitations[column], after.id), isUnusedInvitation));
  const standing = ({ role, status, denied_modules }: MemberRow) =>
    String([role, status, denied_modules.toSorted()]);
  if (standing(before) === standing(after)) return;
  await endUnused("inviter_id");

  const invitation = await lockInvitation(ctx, after.id);
  if (!invitation) return;
  const inviter = { role: invitation.inviter_role, deniedModules: invitation.inviter_denied_modules };
  const gain = gainBeyond(ctx, inviter, before, after);
  if (gain && invitation.accepted_at !== null) {
    throw ctx.error(
      "STATE_CONFLICT",
      `${after.email} joined through a link that an admin without ${gain} has seen. They must first prove the address, with a mailed link, the identity provider or ${ctx.member ? "a link from whoever runs this server" : "`svc admin sign-in-link`"}.`,
    );
  }
  if (gain || after.status === "inactive") await endUnused("member_id");
}
