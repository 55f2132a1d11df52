import { and, eq } from "drizzle-orm";
import { dropBlob, type JobTransaction, keepBlob, type PrepareContext, type Row, ToolError } from "svc";
import { currentWorkspace, discardBlob, type Reader, type StoredBlob } from "svc/internal";
import { tasksIn } from "svc/workers";
import type { CanonicalPayload, FileFacts } from "../../../generated/types.ts";
import { LARGEST_FILE, safeFilename } from "../content/files.ts";
import { withCurrentTitle } from "../content/title.ts";
import { type ArtifactRow, type RevisionRow, renditionRows } from "../rows.ts";
import { renditions } from "../tables.ts";
import { FORMATS, type Format } from "./formats.ts";

const inWorker = tasksIn<typeof import("./tasks.ts")>(new URL("tasks.ts", import.meta.url));
const LIMITS = { seconds: 120, megabytes: 2048 };

export type RenditionRow = Row<typeof renditions>;

/** A revision has at most one rendition for each of these. */
export interface Variant {
  format: Format;
  sheet_id: string | null;
}

export interface Rendered {
  blob: StoredBlob;
  columns: { blob_id: string; file: FileFacts; missing_characters: string[]; artifact_title: string };
}

export function renditionsOf(
  { db }: Pick<PrepareContext, "db">,
  revisionId: string,
): Promise<RenditionRow[]> {
  return db
    .select()
    .from(renditions)
    .where(and(eq(renditions.workspace_id, currentWorkspace), eq(renditions.revision_id, revisionId)))
    .orderBy(renditions.id);
}

/** Whether the file was made before a rename. Where no title was recorded, only its name can tell. */
export function isOutdated(
  rendition: RenditionRow,
  artifact: ArtifactRow,
  payload: CanonicalPayload,
): boolean {
  return rendition.artifact_title === null
    ? rendition.file.filename !== filenameOf(artifact, payload, rendition)
    : rendition.artifact_title !== artifact.title;
}

function filenameOf(
  { title }: ArtifactRow,
  { sheets = [] }: CanonicalPayload,
  { format, sheet_id }: Variant,
): string {
  const sheet = sheets.length > 1 && sheets.find(({ id }) => id === sheet_id);
  return safeFilename(sheet ? `${title} - ${sheet.name}` : title, FORMATS[format].extension);
}

/** Writes a blob, which the caller keeps or discards. */
export async function render(
  ctx: Reader & Pick<PrepareContext, "blobs" | "workspace">,
  {
    artifact,
    revision,
    payload,
  }: { artifact: ArtifactRow; revision: RevisionRow; payload: CanonicalPayload },
  { format, sheet_id }: Variant,
): Promise<Rendered> {
  const sheet = payload.sheets?.find(({ id }) => id === sheet_id);
  const content = sheet ? { sheets: [sheet] } : await withCurrentTitle(ctx, artifact, payload);
  const request = { payload: content, format, created_at: revision.created_at };
  const [blob, missing_characters] = await ctx.blobs.writeAsFile((target) =>
    inWorker("render", { ...request, target }, { ...LIMITS, workspaceId: ctx.workspace.id }),
  );
  if (blob.size_bytes > LARGEST_FILE)
    throw new ToolError("PAYLOAD_TOO_LARGE", "The file would be over 100 MiB. Choose another format.");
  const { id: blob_id, ...digest } = blob;
  const file = {
    filename: filenameOf(artifact, payload, { format, sheet_id }),
    content_type: FORMATS[format].content_type,
    ...digest,
  };
  return { blob, columns: { blob_id, file, missing_characters, artifact_title: artifact.title } };
}

/** Gives a rendition its new file. `isLost` says that the store no longer has the old one. */
export async function replaceFile(
  transaction: JobTransaction,
  { id, blob_id, file }: RenditionRow,
  { blob, columns }: Rendered,
  isLost = false,
): Promise<RenditionRow> {
  if (file.sha256 === blob.sha256 && !isLost) {
    // The old blob stays, and with it every URL that was handed out.
    discardBlob(transaction, blob.id);
    return renditionRows.update(transaction, id, { ...columns, blob_id });
  }
  await keepBlob(transaction, blob);
  await dropBlob(transaction, blob_id);
  return renditionRows.update(transaction, id, columns);
}
