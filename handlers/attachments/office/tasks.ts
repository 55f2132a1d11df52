import { readFile, writeFile } from "node:fs/promises";
import type { OfficeFormat } from "../../formats/index.ts";
import type { EditRequest } from "./edits.ts";
import { inspection, type OfficeInspection } from "./inspect.ts";
import { replaceText } from "./replace.ts";

/** The text of a DOCX, XLSX or PPTX in reading order, and where each piece is. `source` is a path. */
export async function inspectOffice(input: { source: string; find?: string }): Promise<OfficeInspection> {
  return inspection(await readFile(input.source), input.find);
}

/** Writes an edited copy of the file at `source` to `target`. */
export async function replaceInOffice(
  input: EditRequest & { source: string; target: string; format: OfficeFormat; filename?: string },
) {
  const { bytes, ...report } = replaceText(await readFile(input.source), input.format, input, input.filename);
  await writeFile(input.target, bytes);
  return report;
}
