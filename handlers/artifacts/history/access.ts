import { sql } from "drizzle-orm";
import { type JobTransaction, type Reversal, ToolError } from "svc";
import { type Audience, audienceOf, isWider, passOn } from "../access/audience.ts";
import { leaveOwnersTheirOwn, withInheritors } from "../access/inheritors.ts";
import { artifactRows } from "../rows.ts";
import { artifacts } from "../tables.ts";

/** Who saw an Artifact before the undo touched its access, and whether others have worked on it, or in it, since the change. */
interface Noted {
  audience: Audience;
  hasLaterWork: boolean;
}

/** Call it before a reversal that may change who sees the Artifact. */
export async function noteAccess(
  reversal: Pick<Reversal, "memo" | "isFollowedBy">,
  transaction: JobTransaction,
  id: string,
): Promise<void> {
  const artifact = reversal.memo.has(id) ? undefined : await artifactRows.find(transaction, id);
  if (!artifact) return;
  const hasLaterWork = await reversal.isFollowedBy(
    sql`select ${artifacts.id} from ${artifacts} where ${withInheritors(artifact)}`,
  );
  reversal.memo.set(id, { audience: await audienceOf(transaction, artifact), hasLaterWork } satisfies Noted);
}

/** Passes the Artifact's access on to all that inherits it. It refuses to show anyone what was written in private since. */
export async function checkAccess(
  memo: Reversal["memo"],
  transaction: JobTransaction,
  id: string,
): Promise<void> {
  const noted = memo.get(id) as Noted | undefined;
  if (!noted) return;
  memo.delete(id);
  const artifact = await artifactRows.get(transaction, id);
  const isRestricted = artifact.inheritance_mode === "restricted";
  const own = await audienceOf(transaction, { access_root_id: id });
  if (isRestricted === (own?.length === 0))
    throw new ToolError("STATE_CONFLICT", "Its access has been changed since.");

  const folder =
    artifact.parent_folder_id === null
      ? null
      : await artifactRows.get(transaction, artifact.parent_folder_id);
  const access_root_id = isRestricted ? id : (folder?.access_root_id ?? null);
  const audience = await audienceOf(transaction, { access_root_id });
  if (noted.hasLaterWork && isWider(audience, noted.audience))
    throw new ToolError(
      "STATE_CONFLICT",
      "More people would see it, and with it what has been changed or added since.",
    );
  await passOn(transaction, artifact, access_root_id);
  if (noted.hasLaterWork && audience)
    await leaveOwnersTheirOwn(transaction, artifact, noted.audience, audience);
}
