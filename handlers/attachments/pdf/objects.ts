// pdf-lib's own accessors throw at a value of the wrong type. Viewers ignore such a value, and so do these.
import { isUtf8 } from "node:buffer";
import { constants, deflateSync, inflateSync } from "node:zlib";
import {
  decodePDFRawStream,
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFHexString,
  PDFName,
  PDFNumber,
  type PDFObject,
  PDFRawStream,
  PDFRef,
  PDFStream,
  PDFString,
} from "@cantoo/pdf-lib";
import { ToolError } from "svc/workers";
import { type Box, damagedPdf, geometry, type Matrix } from "../../formats/index.ts";

type Maybe = PDFObject | undefined;

const LARGEST_STREAM = 128 * 2 ** 20;

// pdf-lib undoes the escapes in a name twice, which turns the choice "Room #12" into "Room " and a control character.
// Its parser undoes them before it calls this, and every other caller passes a name's own bytes.
const nameOfEscaped = PDFName.of;
PDFName.of = (name) => nameOfEscaped(name.replaceAll("#", "#23"));

export const asDict = (value: Maybe) =>
  value instanceof PDFStream ? value.dict : value instanceof PDFDict ? value : undefined;
export const asNumber = (value: Maybe) => (value instanceof PDFNumber ? value.asNumber() : undefined);
/** With one character for each byte. */
export const asName = (value: Maybe) => (value instanceof PDFName ? value.decodeText() : undefined);

export const asBytes = (value: Maybe) =>
  value instanceof PDFString || value instanceof PDFHexString ? Buffer.from(value.asBytes()) : undefined;

/** PDF's own encodings, or UTF-8, which many writers use without its byte-order mark. */
export function textOfString(bytes: Buffer): string {
  return isUtf8(bytes)
    ? new TextDecoder().decode(bytes)
    : PDFHexString.of(bytes.toString("hex")).decodeText();
}

export function asText(value: Maybe): string | undefined {
  const bytes = asBytes(value);
  return bytes && textOfString(bytes);
}

/** An array's items, or a lone value as the only one. */
export function asList(value: Maybe): PDFObject[] {
  if (!(value instanceof PDFArray)) return value ? [value] : [];
  return value.asArray().flatMap((_, index) => value.lookup(index) ?? []);
}

/** Follows keys through dictionaries, streams and references. */
export function at(start: Maybe, ...keys: string[]): Maybe {
  return keys.reduce((value, key) => asDict(value)?.lookup(PDFName.of(key)), start);
}

export const dictsAt = (start: Maybe, ...keys: string[]) =>
  asList(at(start, ...keys)).filter((item) => item instanceof PDFDict);

export const numbersAt = (start: Maybe, ...keys: string[]) =>
  asList(at(start, ...keys)).map((item) => asNumber(item) ?? 0);

/** The values of a dictionary. */
export function valuesOf(value: Maybe): PDFObject[] {
  const dict = asDict(value);
  return dict?.keys().flatMap((key) => dict.lookup(key) ?? []) ?? [];
}

export function boxAt(start: Maybe, key: string): Box {
  const [left = 0, bottom = 0, right = 0, top = 0] = numbersAt(start, key);
  return geometry.boxAround([
    [left, bottom],
    [right, top],
  ]);
}

export function asMatrix(numbers: readonly number[]): Matrix {
  return numbers.length === 6 ? (numbers as Matrix) : geometry.IDENTITY;
}

/** A page or a field, and then its ancestors. */
export function lineageOf(dict: PDFDict): PDFDict[] {
  const lineage = new Set([dict]);
  for (const member of lineage) for (const parent of dictsAt(member, "Parent")) lineage.add(parent);
  return [...lineage];
}

export function inherited(dict: PDFDict, key: string): Maybe {
  return lineageOf(dict)
    .map((member) => at(member, key))
    .find(Boolean);
}

export function put(dict: PDFDict, key: string, value: PDFObject): void {
  dict.set(PDFName.of(key), value);
}

export function drop(value: Maybe, ...keys: string[]): void {
  for (const key of keys) asDict(value)?.delete(PDFName.of(key));
}

/** Every object that can be reached from `roots`, references resolved. */
export function reachable(context: PDFContext, roots: Iterable<Maybe>, skippedKeys: string[] = []) {
  const skipped = new Set(skippedKeys.map((key) => PDFName.of(key)));
  const found = new Set<PDFObject>();
  const add = (value: Maybe) => {
    const object = value instanceof PDFRef ? context.lookup(value) : value;
    if (object && !(object instanceof PDFNumber)) found.add(object);
  };
  for (const root of roots) add(root);
  for (const object of found) {
    if (object instanceof PDFArray) object.asArray().forEach(add);
    else for (const [key, value] of asDict(object)?.entries() ?? []) if (!skipped.has(key)) add(value);
  }
  return found;
}

/** A stream's bytes, or nothing if its encoding is damaged or unusual. */
export function decoded(stream: Maybe): Buffer | undefined {
  if (!(stream instanceof PDFRawStream)) return undefined;
  const parameters = dictsAt(stream, "DecodeParms");
  if (parameters.some((entry) => (asNumber(at(entry, "Predictor")) ?? 1) > 1)) return undefined;
  try {
    if (asList(at(stream, "Filter")).map(asName).join() !== "FlateDecode")
      return Buffer.from(decodePDFRawStream(stream).decode());
    const options = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: LARGEST_STREAM };
    return inflateSync(stream.contents, options);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE") return undefined;
    throw new ToolError("PAYLOAD_TOO_LARGE", "A part of this PDF unpacks to more than 128 MiB.");
  }
}

/** The instructions in these streams, with one character for each byte. */
export function contentOf(streams: Maybe | PDFObject[]): string | undefined {
  const parts = (Array.isArray(streams) ? streams : asList(streams))
    .filter((stream) => stream instanceof PDFStream)
    .map(decoded);
  return parts.includes(undefined) ? undefined : parts.map((part) => part?.toString("latin1")).join("\n");
}

export function pageContentOf(page: PDFDict): string {
  const content = contentOf(at(page, "Contents"));
  if (content === undefined) throw damagedPdf();
  return content;
}

/** A compressed stream, with a copy of `dict` as its dictionary. */
export function newStream(dict: PDFDict, data: string | Uint8Array): PDFRawStream {
  const copy = dict.clone();
  drop(copy, "DecodeParms", "DL");
  put(copy, "Filter", PDFName.of("FlateDecode"));
  return PDFRawStream.of(copy, deflateSync(typeof data === "string" ? Buffer.from(data, "latin1") : data));
}
