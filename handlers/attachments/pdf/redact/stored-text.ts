// The text that a file's objects spell out. What they draw in a font's own codes is read in drawn-text.ts.
import { PDFArray, type PDFContext, PDFInvalidObject, type PDFObject, PDFStream } from "@cantoo/pdf-lib";
import { textOfBytes } from "../../../formats/index.ts";
import { type Operand, operationsIn } from "../content.ts";
import type { Draft } from "../editing.ts";
import {
  asDict,
  asList,
  asName,
  asNumber,
  asText,
  at,
  decoded,
  reachable,
  textOfString,
  valuesOf,
} from "../objects.ts";

/** A kind of content that could hold a text without the search finding it. */
export type Gap = "pictures" | "attachments" | "unmapped_text" | "other_data";

export interface Reading {
  holder: PDFObject;
  texts?: string[];
  /** Syntax and binary tables, in which a short text or a number turns up by chance. */
  noise?: string[];
  gap?: Gap;
  showsText?: boolean;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
const SHOWING = new Set(["Tj", "TJ", "'", '"']);
/** In pixels. An image that is no larger than this either way is a tint or a rule. */
const LARGEST_TINT = 4;
const SEGMENTS = new Set(["l", "c", "v", "y"]);
/** A box with rounded corners has at most this many segments. The outlines of many letters have more. */
const MOST_PLAIN_SEGMENTS = 9;
/** These keys lead to fonts, colour profiles and tables of numbers. */
const MACHINERY = [
  "Font",
  "ColorSpace",
  "CS",
  "DestOutputProfile",
  "Shading",
  "ExtGState",
  "DecodeParms",
  "DA",
];
/** The author chooses the names under these keys. Most other names are PDF's own vocabulary. */
const AUTHORS_NAMES = ["V", "DV", "AS", "Dest", "D"];

const unescaped = (text: string) =>
  text
    .replace(/&(?:#x([\da-f]{1,5})|#(\d{1,6})|(amp|lt|gt|quot|apos|nbsp));/gi, (_, hex, decimal, name) =>
      name ? (ENTITIES[name] ?? "") : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)),
    )
    .replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString())
    .replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

const TAG = /<[^<>!][^<>]*>/g;

/** A string may be rich text, a web address or a script. */
const spellingsOf = (text: string) => [...new Set([text, unescaped(text), unescaped(text.replace(TAG, ""))])];

/** The values in XMP. Its markup is full of ordinary words. */
const valuesInXml = (xml: string) =>
  xml.replace(TAG, (tag) =>
    tag.startsWith("<?")
      ? ""
      : (tag.replace(/xmlns\S*=(["']).*?\1/g, "").match(/"[^"]*"|'[^']*'/g) ?? []).join(""),
  );

const textOfName = (name: string) => textOfString(Buffer.from(name, "latin1"));
const namesAmong = (objects: (PDFObject | undefined)[]) =>
  objects.flatMap((object) => asName(object) ?? []).map(textOfName);

/** The stretches of ASCII in binary data, with one or two bytes to a character. */
const legibleIn = (bytes: Uint8Array) => [
  Buffer.from(bytes)
    .toString("latin1")
    .match(/[ -~]{6,}|(?:[ -~]\0){5,4096}[ -~]/g)
    ?.join("\uffff") ?? "",
];

/** Some writers leave out a form's subtype, and then only its box tells. */
const isFormOrPattern = (object: PDFObject) =>
  asName(at(object, "Subtype")) === "Form" || (at(object, "BBox") && !at(object, "ShadingType"));

const isPicture = (sides: unknown[]) => sides.some((side) => Number(side) > LARGEST_TINT);

function leavesOf(operand: Operand): (number | string | Buffer)[] {
  if (operand instanceof Map) return [...operand].flat().flatMap(leavesOf);
  return Array.isArray(operand) ? operand.flatMap(leavesOf) : [operand];
}

/** Strings are joined, since a word may be shown or described in pieces. */
function readInstructions(content: string): Omit<Reading, "holder"> {
  const [shown, described, comments]: [string[], string[], string[]] = [[], [], []];
  const names = new Set<string>();
  let [end, segments, hasPicture, isGlyph] = [0, 0, false, false];
  for (const { operator, operands, source, start } of operationsIn(content)) {
    if (start - end > 2) comments.push(content.slice(end, start));
    end = start + source.length;
    isGlyph ||= operator === "d0" || operator === "d1";
    segments = SEGMENTS.has(operator) ? segments + 1 : 0;
    hasPicture ||= segments > MOST_PLAIN_SEGMENTS;
    const [image] = operands;
    if (operator === "BI" && image instanceof Map)
      hasPicture ||= isPicture(["/W", "/Width", "/H", "/Height"].map((key) => image.get(key)));
    for (const leaf of operands.flatMap(leavesOf)) {
      if (typeof leaf === "number") continue;
      if (typeof leaf === "string") names.add(leaf);
      // Codes of two bytes are numbers of glyphs, and would spell other words without their zeros.
      else if (SHOWING.has(operator)) shown.push(leaf.toString("latin1").replaceAll("\0", "\uffff"));
      else described.push(textOfString(leaf));
    }
  }
  comments.push(content.slice(end));
  return {
    texts: [shown.join(""), described.join(""), textOfName(comments.join(""))],
    noise: [...names].map(textOfName),
    gap: hasPicture && !isGlyph ? "pictures" : undefined,
    showsText: shown.length > 0,
  };
}

/** A font can say that one glyph means a whole word. */
const meaningsIn = (map: string) =>
  (map.match(/<(?:[\da-f]{4}){2,}>/gi) ?? []).map((hex) =>
    Buffer.from(hex.slice(1, -1), "hex").swap16().toString("utf16le"),
  );

/** A reading of every object in the file, whether or not a viewer shows it. */
export function* storedTextOf({ document: { context }, pages }: Draft): Generator<Reading> {
  const everything = [...everythingIn(context)];
  const all = (key: string) => everything.flatMap((object) => at(object, key) ?? []);
  const machinery = reachable(
    context,
    [...MACHINERY.flatMap(all), context.trailerInfo.ID],
    ["Resources", "Metadata"],
  );
  const files = new Set(all("EF").flatMap(valuesOf));
  const prose = new Set(["JS", "RC", "RV", "V", "DV"].flatMap(all));
  const unicodeMaps = new Set(all("ToUnicode"));
  const states = all("AP").flatMap(valuesOf);
  const drawings = new Set([
    ...pages.flatMap((page) => asList(at(page, "Contents"))),
    ...states.flatMap((state) => (state instanceof PDFStream ? state : valuesOf(state))),
    ...all("CharProcs").flatMap(valuesOf),
    ...everything.filter(isFormOrPattern),
  ]);
  const withAuthorsKeys = new Set([
    context.lookup(context.trailerInfo.Info),
    ...all("Dests"),
    ...states.filter((state) => !(state instanceof PDFStream)),
  ]);

  function readStream(stream: PDFStream): Omit<Reading, "holder"> {
    const sides = ["Width", "Height"].map((key) => asNumber(at(stream, key)));
    // A photograph's caption and author are plain text among its encoded bytes.
    if (!sides.includes(undefined) && !drawings.has(stream) && !files.has(stream))
      return { noise: legibleIn(stream.getContents()), gap: isPicture(sides) ? "pictures" : undefined };
    const bytes = decoded(stream);
    if (!bytes) return { gap: files.has(stream) ? "attachments" : "other_data" };
    if (drawings.has(stream)) return readInstructions(bytes.toString("latin1"));
    if (unicodeMaps.has(stream))
      return { texts: meaningsIn(bytes.toString("latin1")), noise: legibleIn(bytes) };
    if (machinery.has(stream)) return { noise: legibleIn(bytes) };
    const text = textOfBytes(bytes);
    if (text !== undefined && asName(at(stream, "Subtype")) === "XML" && !files.has(stream))
      return {
        texts: [unescaped(valuesInXml(text))],
        noise: [text],
        gap: /GImg:image\b/.test(text) ? "pictures" : undefined,
      };
    const texts = text === undefined ? legibleIn(bytes) : spellingsOf(text);
    // Even a file of plain text can encode another, as a mail does.
    if (files.has(stream)) return { texts, gap: "attachments" };
    return { texts, gap: text !== undefined && prose.has(stream) ? undefined : "other_data" };
  }

  for (const holder of everything) {
    const [text, dict] = [asText(holder), asDict(holder)];
    if (text !== undefined)
      yield machinery.has(holder) ? { holder, noise: [text] } : { holder, texts: spellingsOf(text) };
    else if (holder instanceof PDFInvalidObject) yield { holder, gap: "other_data" };
    else if (holder instanceof PDFArray) yield { holder, noise: namesAmong(asList(holder)) };
    else if (dict) {
      const chosen = [
        ...AUTHORS_NAMES.map((key) => at(dict, key)),
        ...(withAuthorsKeys.has(dict) ? dict.keys() : []),
      ];
      yield { holder, texts: namesAmong(chosen), noise: namesAmong([...dict.keys(), ...valuesOf(dict)]) };
      if (holder instanceof PDFStream) yield { holder, ...readStream(holder) };
    }
  }
}

export function everythingIn(context: PDFContext): Set<PDFObject> {
  const { Info, ID } = context.trailerInfo;
  return reachable(context, [Info, ID, ...context.enumerateIndirectObjects().map(([, object]) => object)]);
}
