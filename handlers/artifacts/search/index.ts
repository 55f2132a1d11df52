import type { JobTransaction } from "svc";
import type { Reader } from "svc/internal";
import type { CanonicalPayload, SearchText } from "../../../generated/types.ts";
import { plainText } from "../content/text.ts";
import { extractText } from "../jobs/extract-text.ts";
import { type ArtifactRow, artifactRows, payloadRows, searchTextRows } from "../rows.ts";
import { analyse, splitIntoPassages } from "./passages.ts";
import { storeBody, storeMetadata } from "./store.ts";
import { pairingOf } from "./transcripts.ts";

// Whoever calls `indexContent` or `indexMetadata` has locked or just made the Artifact.

/** For a new Artifact or revision. A payload is searchable at once, and a file once its job has read it. */
export async function indexContent(
  transaction: JobTransaction,
  artifact: ArtifactRow,
  payload: CanonicalPayload = {},
  { isTitleChosen = false } = {},
): Promise<void> {
  const before = await searchTextRows.find(transaction, artifact.id);
  const isEcho =
    payload.title === artifact.title || (!isTitleChosen && payload.title === before?.echoed_title);
  const text = plainText(isEcho ? { ...payload, title: undefined } : payload);
  const state = {
    id: artifact.id,
    status: artifact.file ? ("pending" as const) : ("complete" as const),
    reason: null,
    echoed_title: isEcho ? payload.title : null,
    ...pairingOf(artifact),
  };
  await (before
    ? searchTextRows.update(transaction, artifact.id, state)
    : searchTextRows.insert(transaction, state));
  await storeBody(transaction, artifact, await analyse(splitIntoPassages(text)));
  if (artifact.file) transaction.enqueue(extractText, { id: artifact.id });
}

/** For a new title, description or category. */
export async function indexMetadata(transaction: JobTransaction, artifact: ArtifactRow): Promise<void> {
  await storeMetadata(transaction, artifact);
}

/** Rebuilds the search text. A file is read again, and is found by its old text until then. */
export async function reindex(transaction: JobTransaction, { id }: Pick<ArtifactRow, "id">): Promise<void> {
  const artifact = await artifactRows.lock(transaction, id);
  if (!artifact.file) {
    const revisionId = artifact.base_revision_id;
    const payload = revisionId === null ? undefined : await payloadRows.get(transaction, revisionId);
    return indexContent(transaction, artifact, payload?.content);
  }
  await searchTextRows.update(transaction, id, { status: "pending", reason: null });
  await indexMetadata(transaction, artifact);
  transaction.enqueue(extractText, { id });
}

export async function searchTextOf(reader: Reader, { id }: ArtifactRow): Promise<SearchText | undefined> {
  const state = await searchTextRows.find(reader, id);
  return state && { status: state.status, reason: state.reason };
}
