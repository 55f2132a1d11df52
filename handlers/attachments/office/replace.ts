import { ToolError } from "svc/workers";
import { type OfficeFormat, OfficePackage, zipEntries } from "../../formats/index.ts";
import { adviceFor } from "./advice.ts";
import { editDocument } from "./document.ts";
import { Editor } from "./editor.ts";
import { type EditRequest, editsOf } from "./edits.ts";
import { followInLinks } from "./follow/links.ts";
import { searchPackage } from "./search/package.ts";
import { editWorkbook } from "./workbook/edit.ts";

/** The source was within the limits, and the edits may have made it a little larger. */
const NO_LIMITS = { entries: Number.POSITIVE_INFINITY, bytes: Number.POSITIVE_INFINITY };

/** A new file with all the edits made. It throws unless every one of them can be. */
export function replaceText(source: Uint8Array, format: OfficeFormat, request: EditRequest, filename = "") {
  const edits = editsOf(request);
  const office = new OfficePackage(source, format);
  if (office.isSigned)
    throw new ToolError(
      "UNSUPPORTED_DOCUMENT",
      "The file is signed, and an edit would break its signature. Upload an unsigned copy.",
    );
  office.verify();

  const editor = new Editor(office, edits);
  let staleFormulas = 0;
  if (format === "xlsx") staleFormulas = editWorkbook(editor);
  else editDocument(editor);
  followInLinks(editor);
  const counts = editor.matcher.counts(
    (edit) => editor.changedElsewhere.has(edit),
    (edit) => adviceFor(office, edit),
  );

  const { bytes, isRewritten } = editor.revision.save();
  const replacements = edits.filter(({ action }) => action === "replace");
  const newTexts = edits.map(({ text }) => text);
  const { places, unread } = searchPackage(zipEntries(bytes, NO_LIMITS), replacements, {
    filename,
    newTexts,
    isRewritten,
  });
  return {
    bytes,
    kind: office.kind,
    ...counts,
    also_changed: editor.changedElsewhere.list(),
    still_in: places.list(),
    unread_parts: unread,
    staleFormulas,
  };
}
