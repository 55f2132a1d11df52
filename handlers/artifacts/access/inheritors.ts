// What inherits from a folder may belong to other members, so a change to the folder must answer for them too.

import { and, eq } from "drizzle-orm";
import { type JobTransaction, ToolError } from "svc";
import { listOf, quoted } from "svc/internal";
import type { ArtifactRow } from "../rows.ts";
import { artifacts } from "../tables.ts";
import { subtreeOf } from "../tree.ts";
import { type Audience, activeMembersOf, audienceOf, mayShare, restrict } from "./audience.ts";
import { isUnexpired, type Viewer } from "./visibility.ts";

const MOST_NAMED = 5;

/** The Artifact, and all below it that has its access. */
export const withInheritors = ({ id }: ArtifactRow) =>
  subtreeOf(id, eq(artifacts.inheritance_mode, "inherit"));

export async function assertMayShare(ctx: Viewer, artifact: ArtifactRow): Promise<void> {
  if (await mayShare(ctx, artifact, ctx.member.id)) return;
  throw new ToolError("FORBIDDEN", `Only its owner decides who sees ${quoted(artifact.title)}. Ask them.`);
}

/**
 * For a change of where an Artifact's access comes from: its mode, or the restricted folder above it. That takes the
 * right to share it and all that inherits from it. It counts even if the same people would see it afterwards,
 * because someone else could then change who they are.
 */
export async function assertMayChangeSource(ctx: Viewer, artifact: ArtifactRow): Promise<void> {
  await assertMayShare(ctx, artifact);
  const owners = await ctx.db
    .selectDistinct({ id: artifacts.owner_user_id })
    .from(artifacts)
    .where(and(withInheritors(artifact), isUnexpired));
  const others = (await activeMembersOf(ctx, await audienceOf(ctx, artifact)))
    .filter(({ user_id }) => user_id !== ctx.member.id && owners.some(({ id }) => id === user_id))
    .map(({ email }) => email);
  if (others.length === 0) return;
  // It names no title, since a view in the folder may show a module that the caller is denied.
  const named = others.length > MOST_NAMED ? [...others.slice(0, MOST_NAMED), "others"] : others;
  throw new ToolError(
    "FORBIDDEN",
    `${quoted(artifact.title)} holds Artifacts of ${listOf(named, "and")}, and only their owners decide who sees those. Have them moved out of it or restricted first.`,
  );
}

/** For a folder whose `former` members become `audience`. Whoever is taken off keeps what they own in it. */
export async function leaveOwnersTheirOwn(
  transaction: JobTransaction,
  folder: ArtifactRow,
  former: Audience,
  audience: string[],
): Promise<void> {
  const members = (await activeMembersOf(transaction, former)).map(({ user_id }) => user_id);
  const leaving = members.filter((id) => !audience.includes(id));
  if (leaving.length === 0) return;
  const leaverOf = (row: ArtifactRow) => leaving.find((id) => id === row.owner_user_id);
  for (const { child, parent } of await inheritorsOf(transaction, folder)) {
    const leaver = leaverOf(child);
    if (leaver !== leaverOf(parent))
      await restrict(transaction, child, leaver ? [...audience, leaver] : audience);
  }
}

/** Call it before a restricted folder is deleted. All in it keeps its audience, and nobody gains a say in that. */
export async function handDownAudience(transaction: JobTransaction, folder: ArtifactRow): Promise<void> {
  const audience = (await audienceOf(transaction, folder)) as string[];
  for (const { child, parent } of await inheritorsOf(transaction, folder)) {
    const isInStrangersFolder = ![child.owner_user_id, folder.owner_user_id].includes(parent.owner_user_id);
    if (parent.id === folder.id || isInStrangersFolder) await restrict(transaction, child, audience);
  }
}

async function inheritorsOf({ db }: JobTransaction, folder: ArtifactRow) {
  const rows = await db.select().from(artifacts).where(withInheritors(folder));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return rows.flatMap((child) => {
    const parent = byId.get(child.parent_folder_id ?? "");
    return parent ? [{ child, parent }] : [];
  });
}
