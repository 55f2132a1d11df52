import { listOf, nearest, quoted } from "svc/workers";
import type { Field, Shape } from "../kinds/shape.ts";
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
  const exact = headers.indexOf(name);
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
export function bind(shape: Shape, headers: string[], map: ColumnMap): Binding[] {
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
    if (index >= 0 && name !== "") take(index, field, field.type === "id");
  }
  const prefix = new RegExp(`^(?:${shape.prefixes?.join("|") ?? ""})`);
  const [whole, short] = [headers.map(folded), headers.map(bare)];
  const unprefixed = short.map((header) => header.replace(prefix, ""));
  for (const field of shape.fields) {
    if (field.type === "id") for (const name of namesOf(field)) seek(field, name, whole);
    else seek(field, field.name, headers);
  }
  for (const spellings of [whole, short, unprefixed])
    for (const field of shape.fields) for (const name of namesOf(field)) seek(field, name, spellings);
  return bindings;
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
