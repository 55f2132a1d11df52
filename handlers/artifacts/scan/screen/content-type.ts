import { extname } from "node:path";
import { fileTypeFromFile, supportedMimeTypes } from "file-type";
import { decode } from "svc/internal/text";
import { OfficePackage } from "../../../formats/index.ts";
import { typeOfFile } from "../../content/file-type.ts";
import type { Compound } from "./ole.ts";
import { isNearlyText, isText } from "./source.ts";
import { isRefusal } from "./zip.ts";

const OOXML = "application/vnd.openxmlformats-officedocument";
const ENCRYPTED_OFFICE: Record<string, string> = {
  ".docx": `${OOXML}.wordprocessingml.document`,
  ".xlsx": `${OOXML}.spreadsheetml.sheet`,
  ".pptx": `${OOXML}.presentationml.presentation`,
};
const OLD_OFFICE = new Map([
  ["worddocument", "application/msword"],
  ["workbook", "application/vnd.ms-excel"],
  ["book", "application/vnd.ms-excel"],
  ["powerpoint document", "application/vnd.ms-powerpoint"],
  ["__properties_version1.0", "application/vnd.ms-outlook"],
]);
const TEXT_BY_EXTENSION: Record<string, string> = {
  ".txt": "text/plain",
  ".csv": "text/csv",
  ".tsv": "text/tab-separated-values",
  ".md": "text/markdown",
  ".markdown": "text/markdown",
  ".vtt": "text/vtt",
  ".srt": "application/x-subrip",
  ".html": "text/html",
  ".htm": "text/html",
  ".json": "application/json",
  ".xml": "application/xml",
  ".yaml": "application/yaml",
  ".yml": "application/yaml",
  ".ics": "text/calendar",
  ".vcf": "text/vcard",
  ".eml": "message/rfc822",
};
const TEXT_TYPE =
  /^(?:text\/(?!plain$)|message\/rfc822$|application\/(?:.+\+)?(?:json|xml|yaml|x-ndjson|x-subrip)$)/;
/** Whoever is told one of these expects to be able to show, play or read the file. */
const PROMISING_TYPE = /^(?:image|video|audio|text)\/|pdf|msword|vnd\.ms-|officedocument|opendocument|zip/;

/** Readers accept a header anywhere in the first kilobyte. */
export const isPdf = (head: Buffer) => head.subarray(0, 1029).includes("%PDF-");

export function packageTypeOf(zip: Buffer): string | undefined {
  try {
    return new OfficePackage(zip).kind.contentType;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** An encrypted file hides what it is, so there the name decides. */
export function oldOfficeTypeOf({ topNames }: Compound, filename: string): string | undefined {
  if (topNames.includes("encryptedpackage")) return ENCRYPTED_OFFICE[extname(filename).toLowerCase()];
  return topNames.map((name) => OLD_OFFICE.get(name)).find(Boolean);
}

/** Players skip padding, or the rest of a frame that was cut, before an MP3 file's first whole frame. */
const hasLateFrame = async (path: string) =>
  (await fileTypeFromFile(path, { mpegOffsetTolerance: 4000 }).catch(() => undefined)) !== undefined;

interface Clues {
  path: string;
  head: Buffer;
  filename: string;
  declaredType: string;
}

/** The bytes decide. The declared type and the name only choose between types that the bytes could all be. */
export async function contentTypeOf({ path, head, filename, declaredType }: Clues): Promise<string> {
  const extension = extname(filename).toLowerCase();
  const isCalledPdf = extension === ".pdf" || declaredType === "application/pdf";
  if (/^\s*%PDF-\d/.test(head.toString()) || (isCalledPdf && isPdf(head))) return "application/pdf";

  const textType = TEXT_TYPE.test(declaredType) ? declaredType : TEXT_BY_EXTENSION[extension];
  // Text comes first, since "BM", "MZ" and "ID3" also begin ordinary lines.
  if (isText(head)) {
    const start = decode(() => [head])
      .text()
      .trimStart();
    if (/^(?:<[?!][^>]*>\s*|\]>\s*)*<svg[\s>]/.test(start)) return "image/svg+xml";
    if (/^WEBVTT(?:\s|$)/.test(start)) return "text/vtt";
    if (start.startsWith("{\\rtf")) return "application/rtf";
    return textType ?? "text/plain";
  }
  const found = await typeOfFile(path);
  if (found) return found.mime.split(";")[0] as string;
  if ((extension === ".mp3" || declaredType === "audio/mpeg") && (await hasLateFrame(path)))
    return "audio/mpeg";
  if (textType && isNearlyText(head)) return textType;
  const couldMislead = PROMISING_TYPE.test(declaredType) || supportedMimeTypes.has(declaredType);
  return couldMislead ? "application/octet-stream" : declaredType;
}
