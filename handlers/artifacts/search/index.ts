import type { JobTransaction } from "svc";
import type { Reader } from "svc/internal";
import type { CanonicalPayload, SearchText } from "../../../generated/types.ts";
import { searchableText } from "../content/text.ts";
import { extractText } from "../jobs/extract-text.ts";
import { type ArtifactRow, artifactRows, payloadRows, searchTextRows } from "../rows.ts";
import { analyse, splitIntoPassages } from "./passages.ts";
import { storeBody, storeMetadata } from "./store.ts";
import { pairingOf } from "./transcripts.ts";

/** Indexing more characters than this in one exclusive transaction would hold up every other call for too long. */
const LONGEST_AT_ONCE = 250_000;

// Whoever calls `indexContent` or `indexMetadata` has locked or just made the Artifact.

/** For a new Artifact or revision. A file is left to a job, and so is a payload that is too long to index at once. */
export async function indexContent(
  transaction: JobTransaction,
  artifact: ArtifactRow,
  payload: CanonicalPayload = {},
  { isTitleChosen = false } = {},
): Promise<void> {
  const before = await searchTextRows.find(transaction, artifact.id);
  const isEcho =
    payload.title === artifact.title || (!isTitleChosen && payload.title === before?.echoed_title);
  const echoed_title = isEcho ? payload.title : null;
  const text = searchableText(payload, echoed_title);
  const isDeferred = text.length > LONGEST_AT_ONCE && transaction.session.isExclusive;
  const state = {
    id: artifact.id,
    status: artifact.file || isDeferred ? ("pending" as const) : ("complete" as const),
    reason: null,
    echoed_title,
    ...pairingOf(artifact),
  };
  await (before
    ? searchTextRows.update(transaction, artifact.id, state)
    : searchTextRows.insert(transaction, state));
  if (isDeferred) {
    // The old body stays, so that the job rewrites only what an edit has changed.
    await storeMetadata(transaction, artifact);
    return transaction.enqueue(extractText, { id: artifact.id }, { key: artifact.id });
  }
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
