import { and, eq, inArray, sql } from "drizzle-orm";
import { type JobTransaction, members, type ReadContext, ToolError } from "svc";
import { currentWorkspace, quoted } from "svc/internal";
import type { ArtifactMember } from "../../../generated/types.ts";
import { type ArtifactRow, artifactRows } from "../rows.ts";
import { artifacts, grants } from "../tables.ts";
import { laterUpdate, subtreeOf } from "../tree.ts";

type Reading = Pick<ReadContext, "db">;

/** The ids of the members who see an Artifact, or null for the whole workspace. */
export type Audience = string[] | null;

const grantsOn = (id: string) => and(eq(grants.workspace_id, currentWorkspace), eq(grants.artifact_id, id));

/** The root, which is no Artifact, is given as null. */
export async function audienceOf(
  { db }: Reading,
  artifact: Pick<ArtifactRow, "access_root_id"> | null,
): Promise<Audience> {
  if (!artifact?.access_root_id) return null;
  const found = await db
    .select()
    .from(grants)
    .where(grantsOn(artifact.access_root_id))
    .orderBy(grants.member_id);
  return found.map(({ member_id }) => member_id);
}

/** Differs after each time that the Artifact is restricted or shared, even with the same people as before. */
export async function grantsStamp({ db }: Reading, id: string): Promise<string[]> {
  const found = await db.select({ id: grants.id }).from(grants).where(grantsOn(id)).orderBy(grants.id);
  return found.map((grant) => grant.id);
}

export function isWider(offered: Audience, current: Audience): boolean {
  return current !== null && (offered === null || offered.some((id) => !current.includes(id)));
}

export async function activeMembersOf({ db }: Reading, audience: Audience): Promise<ArtifactMember[]> {
  const isInAudience = audience === null ? undefined : sql`${members.id} = any(${sql.param(audience)})`;
  return db
    .select({ user_id: members.id, email: members.email })
    .from(members)
    .where(and(eq(members.workspace_id, currentWorkspace), eq(members.status, "active"), isInAudience))
    .orderBy(members.email);
}

/** Its owner decides who sees it. Once the owner has left or lost sight of it, anyone who still sees it does. */
export async function mayShare(ctx: Reading, artifact: ArtifactRow, memberId: string): Promise<boolean> {
  if (artifact.owner_user_id === memberId) return true;
  const people = await activeMembersOf(ctx, await audienceOf(ctx, artifact));
  return !people.some(({ user_id }) => user_id === artifact.owner_user_id);
}

/** For a card that links to the Artifact rather than showing it. Nobody should approve what they cannot open. */
export async function assertAnOwnerSees(ctx: Reading, artifact: ArtifactRow): Promise<void> {
  const audience = await audienceOf(ctx, artifact);
  if (audience === null) return;
  const isOwner = and(eq(members.role, "owner"), eq(members.status, "active"));
  if ((await ctx.db.$count(members, and(inArray(members.id, audience), isOwner))) > 0) return;
  throw new ToolError(
    "STATE_CONFLICT",
    `No owner of the workspace can open ${quoted(artifact.title)}. Share it, or its folder, with one first.`,
  );
}

export async function setGrants(
  { db }: JobTransaction,
  artifact_id: string,
  audience: string[],
): Promise<void> {
  await db.delete(grants).where(grantsOn(artifact_id));
  if (audience.length > 0)
    await db.insert(grants).values([...new Set(audience)].map((member_id) => ({ artifact_id, member_id })));
}

/** Gives the Artifact this audience of its own. The caller holds the tree. */
export async function restrict(
  transaction: JobTransaction,
  artifact: ArtifactRow,
  audience: string[],
): Promise<ArtifactRow> {
  await setGrants(transaction, artifact.id, audience);
  await passOn(transaction, artifact, artifact.id);
  return artifactRows.update(transaction, artifact.id, { inheritance_mode: "restricted" });
}

/** Gives the Artifact this folder's access from now on. The caller holds the tree. */
export async function inherit(
  transaction: JobTransaction,
  artifact: ArtifactRow,
  folder: ArtifactRow | null,
): Promise<ArtifactRow> {
  if (artifact.inheritance_mode === "restricted") await setGrants(transaction, artifact.id, []);
  await passOn(transaction, artifact, folder?.access_root_id ?? null);
  return artifactRows.update(transaction, artifact.id, { inheritance_mode: "inherit" });
}

/** Stored on every Artifact that inherits, so that reading needs no walk up the tree. */
export async function passOn(
  { db }: JobTransaction,
  artifact: ArtifactRow,
  access_root_id: string | null,
): Promise<void> {
  if (artifact.access_root_id === access_root_id) return;
  await db
    .update(artifacts)
    .set({ access_root_id, updated_at: laterUpdate })
    .where(subtreeOf(artifact.id, eq(artifacts.inheritance_mode, "inherit")));
}
