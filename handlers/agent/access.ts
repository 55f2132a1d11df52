import { eq, type SQL } from "drizzle-orm";
import { type Member, type ReadContext, ToolError } from "svc";
import { isDeleteScope, isGranted, isLeashed, listOf, quoted } from "svc/internal";
import { type RunRow, runRows, type SessionRow, sessionRows } from "./rows.ts";
import { runs } from "./tables.ts";

export type Viewer = ReadContext<never, Member>;

const MOST_NAMED = 5;

/** What the credential lets its member do now. A person has every scope that their role may be granted. */
function scopesOf({ catalog, member, key, run }: Viewer): string[] {
  const held = run?.scopes ?? key?.scopes;
  return catalog.scopes
    .filter(({ scope, roles }) => roles.includes(member.role) && (held?.includes(scope) ?? true))
    .map(({ scope }) => scope);
}

/** The scopes of a run that the caller starts. It can delete records only with a key that was granted that. */
export function scopesForRun(ctx: Viewer): string[] {
  return scopesOf(ctx).filter((scope) => ctx.key || ctx.run || !isDeleteScope(scope));
}

/** The scopes that a person would also have if every module were on. A run from that time has them. */
function unservedScopesOf({ catalog, member }: Viewer): string[] {
  const callable = [...catalog.off.tools.values()].filter(({ roles }) => roles.includes(member.role));
  return callable.flatMap(({ scope }) => scope ?? []);
}

/** Whether the member may see a session, or one of its runs. */
const sees = ({ member }: Viewer, { member_id }: { member_id: string }) =>
  member.role === "owner" || member.id === member_id;

export async function visibleSession(ctx: Viewer, id: string): Promise<SessionRow> {
  const session = await sessionRows.find(ctx, id);
  if (session && sees(ctx, session)) return session;
  throw new ToolError("NOT_FOUND", `There is no session ${quoted(id)} that this member may see.`);
}

export function isVisibleRun({ member }: Viewer): SQL | undefined {
  return member.role === "owner" ? undefined : eq(runs.member_id, member.id);
}

export async function visibleRun(ctx: Viewer, id: string): Promise<RunRow> {
  const run = await runRows.find(ctx, id);
  if (run && sees(ctx, run)) return run;
  throw new ToolError("NOT_FOUND", `There is no run ${quoted(id)} that this member may see.`);
}

/** A run lends no authority: whoever reads or steers it must be able to do all that it could. */
export function refusalToRead(
  ctx: Viewer,
  { scopes, modules }: Pick<SessionRow, "scopes" | "modules">,
): ToolError | undefined {
  const held = ctx.run?.scopes ?? ctx.key?.scopes ?? [...scopesOf(ctx), ...unservedScopesOf(ctx)];
  const lacking = scopes.filter((scope) => !held.includes(scope));
  if (lacking.length > 0) {
    const named =
      lacking.length > MOST_NAMED
        ? [...lacking.slice(0, MOST_NAMED), `${lacking.length - MOST_NAMED} more`]
        : lacking;
    const message = `This takes every scope that the run has, and you lack ${listOf(named, "and")}. Use the credential that started it.`;
    return new ToolError(ctx.key ? "SCOPE_REQUIRED" : "FORBIDDEN", message);
  }
  const denied = modules.filter((module) => !isGranted(ctx.catalog, ctx.member, module));
  if (denied.length === 0) return undefined;
  return new ToolError(
    "FORBIDDEN",
    `The agent may have seen ${listOf(denied, "and")} data here, to which this member has no access.`,
  );
}

export function assertMayRead(ctx: Viewer, needs: Pick<SessionRow, "scopes" | "modules">): void {
  const refusal = refusalToRead(ctx, needs);
  if (refusal) throw refusal;
}

/** The run, for a caller who may read what it holds. */
export async function readableRun(ctx: Viewer, id: string): Promise<RunRow> {
  const run = await visibleRun(ctx, id);
  assertMayRead(ctx, { scopes: run.scopes, modules: (await sessionRows.get(ctx, run.session_id)).modules });
  return run;
}

/** An owner may view and cancel another member's run, but it would act on their words with that member's access. */
export function assertOwn({ member }: Viewer, { member_id }: { member_id: string }): void {
  if (member.id !== member_id)
    throw new ToolError("FORBIDDEN", "Only the member who started it can send it a message.");
}

/** A run is held to the leash of the key that started it, so a leashed key could get round its own by steering any other. */
export function assertWithinLeash({ key }: Viewer, { key_id }: RunRow): void {
  if (isLeashed(key) && key.id !== key_id)
    throw new ToolError(
      "FORBIDDEN",
      "This key's writes are limited, so it can steer only the runs and sessions that it started. Start a new one.",
    );
}
