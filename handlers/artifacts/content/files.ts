import type { ReadContext } from "svc";
import { headOf, type Reader } from "svc/internal";
import type { ArtifactKind, FileDownload, FileFacts } from "../../../generated/types.ts";
import { type ArtifactRow, revisionRows } from "../rows.ts";

export const LARGEST_FILE = 100 * 2 ** 20;
const LONGEST_STEM = 200;

export interface StoredFile {
  blob_id: string;
  file: FileFacts;
}

/** An uploaded or generated file's bytes, under its current name. Undefined for any other Artifact. */
export async function storedFileOf(
  ctx: Reader,
  { base_revision_id, title }: ArtifactRow,
): Promise<StoredFile | undefined> {
  const { blob_id, file } = (base_revision_id && (await revisionRows.get(ctx, base_revision_id))) || {};
  return blob_id && file
    ? { blob_id, file: { ...file, filename: renamed(file.filename, title) } }
    : undefined;
}

/** The file was screened under its own extension, so a rename can neither change that nor add one. */
function renamed(filename: string, title: string): string {
  if (title === filename) return filename;
  const extension = /\.((?:tar\.)?\w{1,10})$/i.exec(filename)?.[1]?.toLowerCase();
  return safeFilename(extension ? title : title.replaceAll(".", "_"), extension);
}

/** For `data.file`, in a tool with `signed_url: file.url`. */
export function fileDownload(
  { blobs }: Pick<ReadContext, "blobs">,
  id: string,
  { blob_id, file }: StoredFile,
): FileDownload {
  return { id, ...file, url: blobs.downloadReference({ blob_id, ...file }) };
}

/** A name that is one plain file wherever it is saved, and reads as what it is. `extension` is added if it is missing. */
export const safeFilename = (name: string, extension?: string) =>
  fileTitle(name, extension).replaceAll('"', "_");

/** The same with its quotation marks, which a title may have though not every file system takes them. */
export function fileTitle(name: string, extension?: string): string {
  const plain = name
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .replace(/[/\\:*?<>|]/g, "_")
    .replace(/^[\s.]+/, "")
    .trimEnd();
  const whole = extension && !plain.toLowerCase().endsWith(`.${extension}`) ? `${plain}.${extension}` : plain;
  const ending = /\.\w{1,10}$/.exec(whole.slice(-11))?.[0] ?? "";
  let stem = headOf(whole.slice(0, whole.length - ending.length), LONGEST_STEM);
  // File systems count bytes.
  while (Buffer.byteLength(stem) > LONGEST_STEM) stem = headOf(stem, stem.length - 1);
  return (stem || "file") + ending;
}

export function kindOfFile(contentType: string): ArtifactKind {
  if (contentType === "application/pdf") return "pdf";
  return (
    (["image", "video", "audio"] as const).find((kind) => contentType.startsWith(`${kind}/`)) ??
    "generic_file"
  );
}
