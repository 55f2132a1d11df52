import type { JobTransaction } from "svc";
import type { NewRow } from "svc/internal";
import { v7 as newId } from "uuid";
import { setGrants } from "./access/audience.ts";
import { addRevision, type Content } from "./content/revisions.ts";
import { scheduleExpiry } from "./jobs/expire.ts";
import { type ArtifactRow, artifactRows } from "./rows.ts";
import { indexContent } from "./search/index.ts";
import type { artifacts } from "./tables.ts";

type Given =
  | "kind"
  | "title"
  | "description"
  | "category"
  | "owner_user_id"
  | "origin_svc_id"
  | "expires_at"
  | "modules"
  | "is_locked";

export interface NewArtifact extends Pick<NewRow<typeof artifacts>, Given> {
  /** Null is the root. */
  folder: ArtifactRow | null;
  /** Makes it restricted to these members. Otherwise it inherits. */
  audience?: string[];
  content?: Content;
  summary?: string;
}

/** The one way in which an Artifact comes to be. The caller took `holdTree` before it read `folder`. */
export async function createArtifact(
  transaction: JobTransaction,
  { folder, audience, content, summary, ...given }: NewArtifact,
): Promise<ArtifactRow> {
  const id = newId();
  const artifact = await artifactRows.insert(transaction, {
    ...given,
    id,
    parent_folder_id: folder?.id,
    inheritance_mode: audience ? "restricted" : "inherit",
    access_root_id: audience ? id : folder?.access_root_id,
    retention_class: given.expires_at ? "temporary" : "persistent",
  });
  if (audience) await setGrants(transaction, id, audience);
  scheduleExpiry(transaction, artifact);
  if (content)
    return addRevision(transaction, artifact, content, { author_user_id: given.owner_user_id, summary });
  await indexContent(transaction, artifact);
  return artifact;
}
