import { and, eq, isNull, ne, not, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type Member, type ReadContext, ToolError, type WriteContext } from "svc";
import { allModules, currentWorkspace, isGranted, isUuid, quoted, rowsNamedBy } from "svc/internal";
import type { ArtifactRow } from "../rows.ts";
import { artifacts, grants } from "../tables.ts";

export type Viewer = Pick<ReadContext<never, Member>, "db" | "session" | "member" | "catalog" | "mayUse">;
export type Editor = Viewer & Pick<WriteContext, "db" | "canWrite" | "enqueue">;

/** An Artifact is gone at its expiry, whether or not the job that deletes it has run yet. */
export const isUnexpired = sql`(${artifacts.expires_at} is null or ${artifacts.expires_at} > now())`;

/** What the whole workspace sees, whatever a member's modules. */
export const isOpenToWorkspace = and(
  isNull(artifacts.access_root_id),
  sql`cardinality(${artifacts.modules}) = 0`,
  isUnexpired,
) as SQL;

/** `isVisible` without the modules, which no folder or file has. For jobs, which know only the member's id. */
export function admits(memberId: string): SQL {
  const granted = sql`select ${grants.artifact_id} from ${grants}
    where ${grants.workspace_id} = ${currentWorkspace} and ${grants.member_id} = ${memberId}`;
  return sql`(${artifacts.workspace_id} = ${currentWorkspace} and ${isUnexpired}
    and (${artifacts.access_root_id} is null or ${artifacts.access_root_id} in (${granted})))`;
}

/** The one condition on `artifacts` that decides what a member sees. Every query that answers with one has it. */
export function isVisible({ member, catalog, mayUse }: Viewer, isAdmitted = admits(member.id)): SQL {
  const denied = allModules(catalog).filter((module) => !isGranted(catalog, member, module));
  // Other modules' tools read Artifacts too. Only a view is not this module's data.
  const isInModules = mayUse("artifacts") ? undefined : eq(artifacts.kind, "custom_view");
  return and(
    isAdmitted,
    isInModules,
    "views" in catalog.off.modules ? ne(artifacts.kind, "custom_view") : undefined,
    sql`not (${artifacts.modules} && ${sql.param(denied)}::text[])`,
  ) as SQL;
}

/** `isVisible` for a query on another table, whose column names an Artifact. The offset keeps the planner from reading them all. */
export function namesVisible(ctx: Viewer, id: SQLWrapper): SQL {
  return sql`exists (select from ${artifacts} where ${artifacts.id} = ${id} and ${isVisible(ctx)} offset 0)`;
}

/** The same for one that is hidden and one that never was. */
export function noSuchArtifact(id: string): ToolError {
  return new ToolError("NOT_FOUND", `There is no Artifact ${quoted(id)} that this member may see.`);
}

const selectVisible = (ctx: Viewer, id: string) =>
  ctx.db
    .select()
    .from(artifacts)
    .where(and(isVisible(ctx), eq(artifacts.id, id)));

export async function visibleArtifact(ctx: Viewer, id: string): Promise<ArtifactRow> {
  const [artifact] = isUuid(id) ? await selectVisible(ctx, id) : [];
  if (!artifact) throw noSuchArtifact(id);
  return artifact;
}

/** As `visibleArtifact`, and no other call can change it until this one ends. */
export async function lockArtifact(ctx: Editor, id: string): Promise<ArtifactRow> {
  const [artifact] = isUuid(id) ? await selectVisible(ctx, id).for("no key update") : [];
  if (!artifact) throw noSuchArtifact(id);
  return artifact;
}

/** One parameter, since there may be more ids than a query can have parameters. */
const isAmong = (ids: string[]) => sql`${artifacts.id} = any(${sql.param([...new Set(ids)])}::text::uuid[])`;

export async function visibleAmong(ctx: Viewer, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const named = sql`select unnest(${sql.param([...new Set(ids)])}::text::uuid[]) as id`;
  const found = await ctx.db.execute<{ id: string }>(
    sql`select id from (${rowsNamedBy(artifacts, named)}) as ${artifacts} where ${isVisible(ctx)}`,
  );
  return new Set(found.map(({ id }) => id));
}

/** Whether any of these ids is of an Artifact that the member may not see. Ids of other things are passed over. */
export async function isAnyHidden(ctx: Viewer, ids: string[]): Promise<boolean> {
  return ids.length > 0 && (await ctx.db.$count(artifacts, and(isAmong(ids), not(isVisible(ctx))))) > 0;
}

/** For a `recheck`: an old answer is handed out again only while all that it names is still visible. */
export async function assertVisible(ctx: Viewer, ids: string[]): Promise<void> {
  const visible = await visibleAmong(ctx, ids);
  const hidden = ids.find((id) => !visible.has(id.toLowerCase()));
  if (hidden !== undefined) throw noSuchArtifact(hidden);
}

/** The `recheck` of any tool that is about the Artifact in its input. */
export const recheckInput = ({ input }: { input: { artifact_id: string } }, ctx: Viewer) =>
  assertVisible(ctx, [input.artifact_id]);

export function assertActive({ lifecycle_state, title }: ArtifactRow): void {
  if (lifecycle_state === "archived")
    throw new ToolError("STATE_CONFLICT", `${quoted(title)} is archived. Restore it first.`);
}
