import { readFile } from "node:fs/promises";
import { inspection, type OfficeInspection } from "./inspect.ts";

/** The text of a DOCX, XLSX or PPTX in reading order, and where each piece is. `source` is a path. */
export async function inspectOffice({
  source,
  find,
}: {
  source: string;
  find?: string;
}): Promise<OfficeInspection> {
  return inspection(await readFile(source), find);
}
