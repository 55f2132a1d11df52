import { ToolError } from "svc/workers";
import { encrypted } from "../zip/errors.ts";

export type OfficeFormat = "docx" | "xlsx" | "pptx";

export interface OfficeKind {
  format: OfficeFormat;
  /** Templates and files with macros have their own, and Office refuses them under any other. */
  extension: string;
  contentType: string;
}

const OPEN = "application/vnd.openxmlformats-officedocument";
const MACROS = "macroEnabled.12";

/** Format, extension, the file's content type, and its main part's where that is not the same with `.main+xml`. */
const KINDS: [OfficeFormat, string, string, string?][] = [
  ["docx", "docx", `${OPEN}.wordprocessingml.document`],
  ["docx", "dotx", `${OPEN}.wordprocessingml.template`],
  ["docx", "docm", `application/vnd.ms-word.document.${MACROS}`],
  [
    "docx",
    "dotm",
    `application/vnd.ms-word.template.${MACROS}`,
    "application/vnd.ms-word.template.macroEnabledTemplate",
  ],
  ["xlsx", "xlsx", `${OPEN}.spreadsheetml.sheet`],
  ["xlsx", "xltx", `${OPEN}.spreadsheetml.template`],
  ["xlsx", "xlsm", `application/vnd.ms-excel.sheet.${MACROS}`],
  ["xlsx", "xltm", `application/vnd.ms-excel.template.${MACROS}`],
  ["pptx", "pptx", `${OPEN}.presentationml.presentation`],
  ["pptx", "potx", `${OPEN}.presentationml.template`],
  ["pptx", "ppsx", `${OPEN}.presentationml.slideshow`],
  ["pptx", "pptm", `application/vnd.ms-powerpoint.presentation.${MACROS}`],
  ["pptx", "potm", `application/vnd.ms-powerpoint.template.${MACROS}`],
  ["pptx", "ppsm", `application/vnd.ms-powerpoint.slideshow.${MACROS}`],
];

export function kindOfMainPart(type: string): OfficeKind | undefined {
  for (const [format, extension, contentType, main = contentType.replace(/\.12$/, "")] of KINDS)
    if (`${main}.main+xml`.toLowerCase() === type.toLowerCase()) return { format, extension, contentType };
  return undefined;
}

export function wrongFormat(found: string, wanted: OfficeFormat | undefined): ToolError {
  const name = wanted?.toUpperCase() ?? "DOCX, XLSX or PPTX";
  return new ToolError(
    "UNSUPPORTED_DOCUMENT",
    `The file has the wrong format: it is ${found}, and this takes ${name}. Upload it as ${name}, or use the tool for its format.`,
  );
}

const OLE_SIGNATURE = "d0cf11e0a1b11ae1";

/** Says what a file is when it is no zip archive. Office wraps an encrypted file in the container of its old formats. */
export function refuseUnlessZip(bytes: Uint8Array, wanted: OfficeFormat | undefined): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = file.toString("latin1", 0, 5);
  if (start.startsWith("PK")) return;
  if (start === "%PDF-") throw wrongFormat("a PDF", wanted);
  if (file.toString("hex", 0, 8) !== OLE_SIGNATURE)
    throw wrongFormat(file.length === 0 ? "empty" : "not an Office file", wanted);
  const hasStream = (name: string) => file.includes(Buffer.from(name, "utf16le"));
  if (hasStream("EncryptedPackage")) throw encrypted();
  const isOld = ["WordDocument", "Workbook", "PowerPoint Document"].some(hasStream);
  throw wrongFormat(
    isOld
      ? "an old binary Office file (DOC, XLS or PPT)"
      : "an OLE container, either encrypted or of an old binary format",
    wanted,
  );
}
