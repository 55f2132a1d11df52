import { decode } from "svc/internal/text";
import { Part, type ZipEntry } from "../../../formats/index.ts";
import type { Compound } from "./ole.ts";
import { isRefusal } from "./zip.ts";

const MACRO_PART = /(?:^|\/)vbaproject\.bin$|^xl\/macrosheets\/[^/]+$/;
const MACRO_TYPE = /vbaproject$|macrosheet(?:\+xml)?$/i;
/** A Basic library's two lists are there even when it has no modules. */
const OPENDOCUMENT_SCRIPT = /(?:^|\/)basic\/[^/]+\/(?!script-l[bc]\.xml$)[^/]+\.xml$|^scripts\/.*[^/]$/;

const keyOf = (name: string) => name.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();

/** OOXML and OpenDocument. A type such as XLSM only allows macros, so it does not count by itself. */
export function packageHasMacros(entries: ZipEntry[]): boolean {
  const keys = entries.map(({ name }) => keyOf(name));
  if (keys.some((key) => MACRO_PART.test(key))) return true;
  if (keys.includes("meta-inf/manifest.xml") && keys.some((key) => OPENDOCUMENT_SCRIPT.test(key)))
    return true;
  return entries.some((entry) => keyOf(entry.name) === "[content_types].xml" && declaresMacros(entry, keys));
}

/** Some writers declare a type for every `.bin`, used or not, so a rule counts only if a part falls under it. */
function declaresMacros(types: ZipEntry, keys: string[]): boolean {
  try {
    const rules = new Part(types).root().children.map(({ attributes }) => attributes);
    const overridden = new Set(rules.map(({ PartName = "" }) => keyOf(PartName)));
    return rules.some(
      ({ ContentType = "", PartName, Extension = "" }) =>
        MACRO_TYPE.test(ContentType) &&
        (PartName !== undefined ||
          keys.some((key) => key.endsWith(`.${Extension.toLowerCase()}`) && !overridden.has(key))),
    );
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

/** An Excel 4 macro sheet under any name and type, or a Word 2003 XML file that says it has macros. */
export function xmlHasMacros(head: Buffer): boolean {
  const root = /^\s*(?:<\?[^>]*>\s*)*<(?:\w+:)?(\w+)([^>]*)/.exec(decode(() => [head]).text());
  return (
    root?.[1] === "macrosheet" || (root?.[1] === "wordDocument" && /macrosPresent=.yes/.test(root[2] ?? ""))
  );
}

export function compoundHasMacros({ streams }: Compound): boolean {
  return streams.some(
    ({ name, bytes }) =>
      name === "_vba_project" ||
      (["workbook", "book"].includes(name) && hasMacroSheet(bytes)) ||
      (name === "powerpoint document" && hasPresentationMacros(bytes)),
  );
}

const BIFF = { end: 0x0a, password: 0x2f, sheet: 0x85 };
const MACRO_SHEET_KINDS = [1, 6];

/** A workbook lists its sheets first, each with its kind. After a password record the rest is encrypted. */
function hasMacroSheet(book: Buffer): boolean {
  for (let at = 0; at + 10 <= book.length; at += 4 + book.readUInt16LE(at + 2)) {
    const record = book.readUInt16LE(at);
    if (record === BIFF.end || record === BIFF.password) break;
    if (record === BIFF.sheet && MACRO_SHEET_KINDS.includes(book.readUInt8(at + 9))) return true;
  }
  return false;
}

const VBA_INFO_ATOM = Buffer.from("020000040c000000", "hex");

/** PowerPoint keeps its VBA compressed inside the presentation, and notes in one record that it is there. */
function hasPresentationMacros(deck: Buffer): boolean {
  for (let at = deck.indexOf(VBA_INFO_ATOM); at >= 0; at = deck.indexOf(VBA_INFO_ATOM, at + 1))
    if (deck[at + 12] === 1) return true;
  return false;
}
