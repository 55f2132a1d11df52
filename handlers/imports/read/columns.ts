import { listOf, nearest, quoted } from "svc/internal/text";
import type { Field, Shape } from "../kinds/shape.ts";
import { unitInHeader } from "./currencies.ts";
import { undecided } from "./source.ts";

/** A field, and the column that fills it. */
export interface Binding {
  field: Field;
  index: number;
  header: string;
}

export type ColumnMap = Record<string, string>;

const LEAVE_OUT = ["", "ignore", "skip", "none"];

/** A name less its case, accents, spacing and punctuation. */
export const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Also less a remark such as `(UTC)`. */
const bare = (header: string) => folded(header.replace(/\([^()]*\)|\[[^[\]]*\]/g, ""));

/** Of an amount's header only these remarks can go. `(net)` or `(in thousands)` makes it another amount. */
const HARMLESS = /[([](?:(?:in )?cents|gross|brutto|source|in[ck]l?(?:uding)?\b[^()[\]]*)[)\]]/i;

function bareAmount(header: string): string {
  const unit = unitInHeader(header);
  const rest = unit ? header.replace(/(?:\bin )?[^\s([_]+[)\]]?$/, "") : header;
  return folded(rest.replace(HARMLESS, ""));
}

/** What a column without a header goes by. */
export const nameOfColumn = (headers: string[], index: number) => headers[index] || `(column ${index + 1})`;

const namesOf = ({ name, headers = [] }: Field) => [name, ...headers].map(folded);

function fieldNamed(shape: Shape, name: string): Field | undefined {
  const { fields } = shape;
  if (/^details\../.test(name) && fields.some((field) => field.name === "details"))
    return { name, type: "text" };
  return (
    fields.find((field) => field.name === name) ??
    fields.find((field) => folded(field.name) === folded(name)) ??
    fields.find((field) => namesOf(field).includes(folded(name.replace(/^properties\./, ""))))
  );
}

function columnNamed(headers: string[], name: string): number {
  const exact = headers.findIndex((_, index) => nameOfColumn(headers, index) === name);
  return exact >= 0 || folded(name) === "" ? exact : headers.map(folded).indexOf(folded(name));
}

/** One entry of the caller's map, which may be written either way round. */
function entryOf(shape: Shape, headers: string[], left: string, right: string) {
  const readings = [
    [left, right],
    [right, left],
  ].flatMap(([column = "", name = ""]) => {
    const [index, field] = [columnNamed(headers, column), fieldNamed(shape, name)];
    const exactness = Number(headers[index] === column) + Number(field?.name === name);
    return index >= 0 && field ? [{ index, field, exactness }] : [];
  });
  const [best] = readings.sort((a, b) => b.exactness - a.exactness);
  if (best || !LEAVE_OUT.includes(folded(right))) return best;
  const index = columnNamed(headers, left);
  const field = index < 0 ? fieldNamed(shape, left) : undefined;
  return index >= 0 || field ? { index, field } : undefined;
}

/** The caller's choices come first, then columns with a field's very name, then each field's known headers in order. */
export function bind(
  shape: Shape,
  headers: string[],
  map: ColumnMap,
  holdsYesOrNo: (index: number) => boolean,
): Binding[] {
  const bindings: Binding[] = [];
  const [takenColumns, takenFields] = [new Set<number>(), new Set<string>()];
  function take(index: number, field: Field | undefined, isShared = false): void {
    if (field && takenFields.has(field.name)) return;
    if (field) takenFields.add(field.name);
    if (field && index >= 0) bindings.push({ field, index, header: headers[index] as string });
    if (!isShared) takenColumns.add(index);
  }
  for (const [left, right] of Object.entries(map)) {
    const entry = entryOf(shape, headers, left, right);
    // A column that identifies a row can fill another field too.
    if (entry) take(entry.index, entry.field, entry.field?.type === "id");
  }
  function seek(field: Field, name: string, spellings: string[]): void {
    const index = spellings.findIndex((spelling, at) => spelling === name && !takenColumns.has(at));
    if (index < 0 || name === "") return;
    // A column named Paid may say how much, or whether.
    if (field.type !== "money" || !holdsYesOrNo(index)) take(index, field, field.type === "id");
  }
  const prefix = new RegExp(`^(?:${shape.prefixes?.join("|") ?? ""})`);
  const whole = headers.map(folded);
  const looser = (short: string[]) => [whole, short, short.map((header) => header.replace(prefix, ""))];
  const [ofAmounts, ofOthers] = [looser(headers.map(bareAmount)), looser(headers.map(bare))];
  for (const field of shape.fields) {
    if (field.type === "id") for (const name of namesOf(field)) seek(field, name, whole);
    else seek(field, field.name, headers);
  }
  for (const round of ofOthers.keys())
    for (const field of shape.fields) {
      const spellings = (field.type === "money" ? ofAmounts : ofOthers)[round] as string[];
      for (const name of namesOf(field)) seek(field, name, spellings);
    }
  const isBound = (name: string) => bindings.some(({ field }) => field.name === name);
  return bindings.filter(({ field }) => !field.yieldsTo?.some(isBound));
}

/** Throws unless every entry of the map was understood, and every field that the kind needs has a column. */
export function checkBindings(shape: Shape, headers: string[], map: ColumnMap, bindings: Binding[]): void {
  const names = shape.fields.map(({ name }) => name);
  const columns = `The file's columns are ${listOf(headers.filter(Boolean).slice(0, 40).map(quoted), "and")}.`;
  for (const [left, right] of Object.entries(map)) {
    const entry = entryOf(shape, headers, left, right);
    const bound = bindings.find(({ field }) => field.name === entry?.field?.name);
    if (bound && bound.index !== entry?.index)
      throw undecided(`--map fills ${bound.field.name} twice. Keep one.`);
    if (entry) continue;
    const [column, name] =
      columnNamed(headers, right) >= 0 || fieldNamed(shape, left) ? [right, left] : [left, right];
    if (columnNamed(headers, column) < 0 && columnNamed(headers, name) < 0)
      throw undecided(`--map names the column ${quoted(column)}, which is not there. ${columns}`);
    const unknown = columnNamed(headers, column) < 0 ? column : name;
    const meant = nearest(unknown, names);
    const advice = meant ? `Did you mean ${meant}?` : `The fields are ${listOf(names, "and")}.`;
    throw undecided(`--map names the field ${quoted(unknown)}, which is unknown. ${advice}`);
  }
  const missing = shape.required.find((any) => !bindings.some(({ field }) => any.includes(field.name)));
  if (missing)
    throw undecided(`No column holds ${missing[0]}. Name one with --map "Column=${missing[0]}". ${columns}`);
}
