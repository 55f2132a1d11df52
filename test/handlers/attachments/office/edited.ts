import { replaceText } from "../../../../handlers/attachments/office/replace.ts";
import { OfficePackage, officeText } from "../../../../handlers/formats/index.ts";
import { changedParts, partsOf } from "../../../support/office.ts";

/** Applies edits: `[find, replace, occurrence?]`, or an insertion as the tools take it. */
export function edited(source, ...edits) {
  const result = replaceText(source, new OfficePackage(source).kind.format, {
    replacements: edits
      .filter(Array.isArray)
      .map(([find, replace, occurrence]) => ({ find, replace, occurrence })),
    insertions: edits.filter((edit) => !Array.isArray(edit)),
  });
  const { bytes } = result;
  return { ...result, text: officeText(bytes), parts: partsOf(bytes), changed: changedParts(source, bytes) };
}

/** Places as `kind part` lines, which are quick to compare. */
export const named = (places) => places.flatMap(({ kind, parts }) => parts.map((part) => `${kind} ${part}`));

export const after = (anchor, text, occurrence?) => ({ anchor, text, position: "after", occurrence });
export const before = (anchor, text, occurrence?) => ({ anchor, text, position: "before", occurrence });
