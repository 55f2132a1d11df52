import { and, count, eq, ne } from "drizzle-orm";
import { members } from "svc";
import { currentWorkspace, isGranted } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { type Audience, audienceOf, isWider } from "./access/audience.ts";
import { withInheritors } from "./access/inheritors.ts";
import { destinationFor } from "./access/placement.ts";
import { planSharing } from "./access/sharing.ts";
import { isVisible, recheckInput, type Viewer, visibleArtifact } from "./access/visibility.ts";
import type { ArtifactRow } from "./rows.ts";
import { artifacts } from "./tables.ts";

type Change = Omit<Parameters<Handler<"artifact_access_preview">>[0], "artifact_id">;

export const handler: Handler<"artifact_access_preview"> = async ({ artifact_id, ...change }, ctx) => {
  const artifact = await visibleArtifact(ctx, artifact_id);
  const before = await audienceOf(ctx, artifact);
  const after = await audienceAfter(ctx, artifact, before, change);
  const everyone = await possibleReaders(ctx, artifact);
  const inside = await ctx.db
    .select({ owner: artifacts.owner_user_id, items: count() })
    .from(artifacts)
    .where(and(withInheritors(artifact), ne(artifacts.id, artifact.id), isVisible(ctx)))
    .groupBy(artifacts.owner_user_id);
  const preview = {
    loses: everyone
      .filter(({ user_id }) => admits(before, user_id) && !admits(after, user_id))
      .map((member) => ({
        ...member,
        items_kept: inside.find(({ owner }) => owner === member.user_id)?.items ?? 0,
      })),
    gains: everyone.filter(({ user_id }) => !admits(before, user_id) && admits(after, user_id)),
    colleagues: everyone.filter(({ user_id }) => user_id !== ctx.member.id),
    items_inside: inside.reduce((sum, { items }) => sum + items, 0),
  };
  return { preview };
};

export const recheck: Recheck<"artifact_access_preview"> = recheckInput;

const admits = (audience: Audience, memberId: string) => audience?.includes(memberId) ?? true;

/** Whoever is denied its modules sees it neither before nor after. */
async function possibleReaders({ db, catalog }: Viewer, { kind, modules }: ArtifactRow) {
  const needed = kind === "custom_view" ? modules : ["artifacts"];
  const active = await db
    .select({
      user_id: members.id,
      email: members.email,
      role: members.role,
      deniedModules: members.denied_modules,
    })
    .from(members)
    .where(and(eq(members.workspace_id, currentWorkspace), eq(members.status, "active")))
    .orderBy(members.email);
  return active
    .filter((member) => needed.every((module) => isGranted(catalog, member, module)))
    .map(({ user_id, email }) => ({ user_id, email }));
}

async function audienceAfter(
  ctx: Viewer,
  artifact: ArtifactRow,
  before: Audience,
  { share, move }: Change,
): Promise<Audience> {
  if (share) {
    const plan = await planSharing(ctx, artifact, share);
    return "audience" in plan ? plan.audience : audienceOf(ctx, plan.folder);
  }
  if (!move) return before;
  const offered = await audienceOf(ctx, await destinationFor(ctx, artifact, move.destination_folder_id));
  const takesOffered = isWider(offered, before)
    ? move.is_widening_accepted
    : artifact.inheritance_mode === "inherit";
  return takesOffered ? offered : before;
}
