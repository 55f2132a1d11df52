import type { Reader } from "svc/internal";
import type { CanonicalPayload } from "../../../generated/types.ts";
import { type ArtifactRow, searchTextRows } from "../rows.ts";

/**
 * The payload as a reader gets it. A rename writes no revision, so a title that only repeated the Artifact's gives way
 * to the current one here. Signing fixes it, or a rename could put another heading on a signed contract.
 */
export async function withCurrentTitle(
  reader: Reader,
  artifact: ArtifactRow,
  payload: CanonicalPayload,
): Promise<CanonicalPayload> {
  const title = artifact.signature ? artifact.signature.title : artifact.title;
  if (title === undefined || title === payload.title) return payload;
  const indexed = await searchTextRows.find(reader, artifact.id);
  return indexed && indexed.echoed_title === payload.title ? { ...payload, title } : payload;
}
