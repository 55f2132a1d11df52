import { ToolError } from "svc/workers";
import { type OfficeFormat, OfficePackage } from "../../formats/index.ts";
import { adviceFor } from "./advice.ts";
import { type EditRequest, editsOf } from "./edits.ts";
import { Matcher } from "./matcher.ts";
import { editPassages } from "./passages.ts";
import { Revision } from "./revision.ts";
import { editWorkbook } from "./workbook/edit.ts";

/** A new file with all the edits made. It throws unless every one of them can be. */
export function replaceText(source: Uint8Array, format: OfficeFormat, request: EditRequest) {
  const matcher = new Matcher(editsOf(request));
  const office = new OfficePackage(source, format);
  if (office.isSigned)
    throw new ToolError(
      "UNSUPPORTED_DOCUMENT",
      "The file is signed, and an edit would break its signature. Upload an unsigned copy.",
    );
  office.verify();

  const revision = new Revision(office);
  let staleFormulas = 0;
  if (format === "xlsx") staleFormulas = editWorkbook(office, matcher, revision);
  else editPassages(office, matcher, revision);
  const counts = matcher.counts((sought) => adviceFor(office, sought));
  return { bytes: revision.save(), kind: office.kind, ...counts, staleFormulas };
}
