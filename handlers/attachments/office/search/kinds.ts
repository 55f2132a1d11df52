import { localNameOf, type Part, type XmlElement } from "../../../formats/index.ts";
import type { PlaceKind } from "../places.ts";
import { ruleKindOf } from "../workbook/rules.ts";

const BY_ROOT: [root: RegExp, kind: PlaceKind][] = [
  [
    /^(w:comments|x:comments|p:cmLst|p:cmAuthorLst|w15:people|:(cmLst|authorLst|ThreadedComments|personList))$/,
    "comment",
  ],
  [/^p:(sldMaster|sldLayout|notesMaster|handoutMaster)$/, "master"],
  [/^w:(hdr|ftr)$/, "page_header"],
  [/:chartSpace$/, "chart"],
  [/^x:pivot/, "pivot_table"],
  [/^x:(externalLink|connections)$/, "link"],
  [/^:(coreProperties|Properties)$/, "property"],
];

/** What all the text of a part is, if the part says so. */
export function kindOfPart({ name }: Part, root: XmlElement): PlaceKind | undefined {
  if (/^customXml\/item\d*\.xml$/i.test(name)) return "bound_data";
  return BY_ROOT.find(([pattern]) => pattern.test(root.name))?.[1];
}

/** Attributes that hold what a person wrote, by `element@attribute` or `@attribute`, in local names. */
const WORDED: [pattern: RegExp, kind: PlaceKind][] = [
  [/^fldSimple@instr$|^default@val$/, "field_code"],
  [/^hyperlink@(display|location|anchor)$|@href$/, "link"],
  [/@(descr|title|alt|tooltip|altText|altTextSummary)$|^tbl(Caption|Description)@val$/, "alternative_text"],
  [
    /^(sheet|definedName|table|tableColumn|bookmarkStart|cNvPr|docPr|cSld|section|custShow|theme)@(name|displayName)$|^(alias|tag)@val$/,
    "name",
  ],
  [/^listItem@|^listEntry@val$/, "validation"],
  [/^textpath@string$/, "text"],
  [/^docVar@/, "property"],
  [/@(author|initials)$/, "comment"],
  [/^(lvlText@val|numFmt@formatCode)$/, "other"],
];
/** Their values come from the file format, whatever the file says. */
const STRUCTURAL =
  /^(Relationship|Override|Default)@|@(uri|Ignorable|prefixMappings|gfxdata|schemaLocation)$/;

/** `markup` is an attribute that is not known to hold words. */
export function kindOfAttribute(element: XmlElement, attribute: string): PlaceKind | "structural" | "markup" {
  const key = `${localNameOf(element.name)}@${localNameOf(attribute)}`;
  const kind = STRUCTURAL.test(key) ? "structural" : WORDED.find(([pattern]) => pattern.test(key))?.[1];
  if (kind) return kind;
  return (/@(text|val|prompt|error|promptTitle|errorTitle)$/.test(key) && ruleKindOf(element)) || "markup";
}
