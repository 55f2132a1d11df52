import { CallContext, nearest, newToken, quoted } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { findMember, keyRows } from "./membership.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

export const handler: Handler<"workspace_key_create"> = async (
  { email, scopes: wanted, name, write_mode, hourly_cap, expires_at, expires_in_days: days },
  ctx,
) => {
  if (ctx.member && ctx.member.email !== email.toLowerCase())
    throw ctx.error("FORBIDDEN", "A key acts as its member, so you can mint one only for yourself.");
  if (expires_at !== undefined && days !== undefined)
    throw ctx.error("INVALID_FIELD", "Give expires_at or expires_in_days, not both.");
  const member = await findMember(ctx, email);
  if (!member) throw ctx.error("NOT_FOUND", `${email} is not a member of this workspace. Add them first.`);
  if (member.status !== "active")
    throw ctx.error("STATE_CONFLICT", `${email} is inactive. Make them active first.`);

  const known = ctx.catalog.scopes.map(({ scope }) => scope);
  const grantable = ctx.catalog.scopes
    .filter(({ roles }) => roles.includes(member.role))
    .map(({ scope }) => scope);
  const scopes = wanted === "all" ? grantable : wanted;
  for (const scope of scopes.filter((scope) => !grantable.includes(scope))) {
    if (known.includes(scope))
      throw ctx.error("FORBIDDEN", `The ${member.role} role cannot be granted ${scope}.`);
    const meant = nearest(scope, known);
    const advice = meant ? `Did you mean ${meant}?` : "GET /v1/scopes lists them.";
    throw ctx.error("INVALID_FIELD", `scopes has ${quoted(scope)}, which is no scope. ${advice}`);
  }

  const { token, hash } = newToken(ctx.workspace.org);
  const { id } = await keyRows.insert(ctx, {
    member_id: member.id,
    token_hash: hash,
    scopes,
    name,
    write_mode,
    hourly_cap,
    expires_at: days === undefined ? expires_at : new Date(Date.now() + days * DAY_MS).toISOString(),
  });
  CallContext.concerns(ctx, id);
  return { id, token };
};
