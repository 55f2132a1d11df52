import { and, eq } from "drizzle-orm";
import { currentWorkspace, type PrepareContext, type Row, type StoredBlob, ToolError } from "svc";
import { tasksIn } from "svc/workers";
import type { CanonicalPayload, FileFacts } from "../../../generated/types.ts";
import { LARGEST_FILE, safeFilename } from "../content/files.ts";
import type { ArtifactRow, RevisionRow } from "../rows.ts";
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
  columns: { blob_id: string; file: FileFacts; missing_characters: string[] };
}

export function renditionsOf(
  { db }: Pick<PrepareContext, "db">,
  revisionId: string,
): Promise<RenditionRow[]> {
  return db
    .select()
    .from(renditions)
    .where(and(eq(renditions.workspace_id, currentWorkspace), eq(renditions.revision_id, revisionId)));
}

export function filenameOf(
  { title }: ArtifactRow,
  { sheets = [] }: CanonicalPayload,
  { format, sheet_id }: Variant,
): string {
  const sheet = sheets.length > 1 && sheets.find(({ id }) => id === sheet_id);
  return safeFilename(sheet ? `${title} - ${sheet.name}` : title, FORMATS[format].extension);
}

/** Writes a blob, which the caller keeps or discards. */
export async function render(
  { blobs }: Pick<PrepareContext, "blobs">,
  {
    artifact,
    revision,
    payload,
  }: { artifact: ArtifactRow; revision: RevisionRow; payload: CanonicalPayload },
  { format, sheet_id }: Variant,
): Promise<Rendered> {
  const sheet = payload.sheets?.find(({ id }) => id === sheet_id);
  const request = { payload: sheet ? { sheets: [sheet] } : payload, format, created_at: revision.created_at };
  const [blob, missing_characters] = await blobs.writeAsFile((target) =>
    inWorker("render", { ...request, target }, LIMITS),
  );
  if (blob.size_bytes > LARGEST_FILE)
    throw new ToolError("PAYLOAD_TOO_LARGE", "The file would be over 100 MiB. Choose another format.");
  const { id: blob_id, ...digest } = blob;
  const file = {
    filename: filenameOf(artifact, payload, { format, sheet_id }),
    content_type: FORMATS[format].content_type,
    ...digest,
  };
  return { blob, columns: { blob_id, file, missing_characters } };
}
