import { type JobTransaction, ToolError } from "svc";
import { hashOfJson, quoted, type Reader } from "svc/internal";
import type { CanonicalPayload, FileFacts } from "../../../generated/types.ts";
import { type ArtifactRow, artifactRows, payloadRows, type RevisionRow, revisionRows } from "../rows.ts";
import { indexContent } from "../search/index.ts";
import { payloads } from "../tables.ts";
import { checkPayload, PAYLOAD_VERSION, STRUCTURED, type StructuredKind } from "./payload.ts";

/** A structured kind's payload, or a file whose blob the transaction has kept. */
export type Content = { payload: CanonicalPayload } | { blob_id: string; file: FileFacts };

export interface Authorship {
  author_user_id: string;
  summary?: string | null;
  operation_type?: string;
}

/** Makes the content the Artifact's current revision. The caller has locked or just made the Artifact. */
export async function addRevision(
  transaction: JobTransaction,
  artifact: ArtifactRow,
  content: Content,
  authorship: Authorship,
): Promise<ArtifactRow> {
  if ("payload" in content) checkPayload(content.payload);
  const before =
    artifact.base_revision_id && (await revisionRows.get(transaction, artifact.base_revision_id));
  const { id, file } = await revisionRows.insert(transaction, {
    artifact_id: artifact.id,
    number: before ? before.number + 1 : 1,
    ...authorship,
    ...("payload" in content
      ? {
          payload_schema: STRUCTURED[artifact.kind as StructuredKind].schema,
          payload_schema_version: PAYLOAD_VERSION,
          content_hash: hashOfJson(content.payload),
        }
      : { ...content, content_hash: content.file.sha256 }),
  });
  if ("payload" in content) await transaction.db.insert(payloads).values({ id, content: content.payload });
  const revised = await artifactRows.update(transaction, artifact.id, {
    base_revision_id: id,
    file: file ?? undefined,
  });
  await indexContent(transaction, revised, "payload" in content ? content.payload : undefined, {
    isTitleChosen: authorship.operation_type === "doc.set_title",
  });
  return revised;
}

export async function revisionOf(ctx: Reader, artifact: ArtifactRow, id: string): Promise<RevisionRow> {
  const revision = await revisionRows.find(ctx, id);
  if (revision?.artifact_id === artifact.id) return revision;
  throw new ToolError("NOT_FOUND", `This Artifact has no revision ${quoted(id)}.`);
}

/** Null for a file. */
export async function payloadOf(ctx: Reader, revision: RevisionRow): Promise<CanonicalPayload | null> {
  return revision.blob_id === null ? (await payloadRows.get(ctx, revision.id)).content : null;
}

export function assertUnsigned({ signature, title }: ArtifactRow): void {
  if (signature)
    throw new ToolError("STATE_CONFLICT", `${quoted(title)} is signed already, and its content is final.`);
}
