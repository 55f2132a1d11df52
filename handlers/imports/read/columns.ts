import { listOf, nearest, quoted } from "svc/internal/text";
import type { Field, Shape } from "../kinds/shape.ts";
import { areDistinct, isUuid } from "./contents.ts";
import { BY, type Match, recogniser, variantsOf } from "./recognition.ts";
import { undecided } from "./source.ts";
import { folded } from "./words.ts";

/** A field, and a column that fills it. Where a field has several, the earlier binding comes first in each row. */
export interface Binding {
  field: Field;
  index: number;
  header: string;
  /** Neither the caller nor a known header chose it, or another column comes before it. */
  isGuess: boolean;
  /** Its values made the choice, as its header would not have. */
  isByValues: boolean;
}

export type ColumnMap = Record<string, string>;

const LEAVE_OUT = ["", "ignore", "skip", "none"];

/** A map can name any column so, which tells apart those that have one header. */
export const placeOfColumn = (index: number) => `(column ${index + 1})`;

/** A column without a header goes by its place. */
export const nameOfColumn = (headers: string[], index: number) => headers[index] || placeOfColumn(index);

/** The object of the shape that a header such as `details.fax` names a key of. */
export const objectNamedIn = ({ fields }: Shape, header: string) =>
  fields.find(({ name, type }) => type === "object" && header.startsWith(`${name}.`))?.name;

const namesOf = ({ name, headers = [] }: Field) => [name, ...headers].map(folded);

function fieldNamed(shape: Shape, name: string): Field | undefined {
  const { fields } = shape;
  if (objectNamedIn(shape, name) && !name.endsWith("."))
    return fields.find((field) => field.name === name) ?? { name, type: "text", isUntyped: true };
  return (
    fields.find((field) => field.name === name) ??
    fields.find((field) => folded(field.name) === folded(name)) ??
    fields.find((field) => namesOf(field).includes(folded(name.replace(/^properties\./, ""))))
  );
}

function columnNamed(headers: string[], name: string): number {
  const exact = headers.findIndex((_, index) =>
    [nameOfColumn(headers, index), placeOfColumn(index)].includes(name),
  );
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

/** Gives each column to its surest field, and each field its surest column or, if it has alternatives, all that fit. */
function assigned(matches: Match[]): Match[] {
  const chosen: Match[] = [];
  const order = (a: Match, b: Match) =>
    a.by - b.by || Number(a.isLesser) - Number(b.isLesser) || (a.by < BY.words ? 0 : a.doubt - b.doubt);
  for (const match of matches.toSorted(order)) {
    const { field, index } = match;
    // A column that identifies a row can fill another field too.
    const isRival = (other: Match) =>
      other.index === index && (other.field.type === "id") === (field.type === "id");
    if (chosen.some(isRival)) continue;
    const first = chosen.find((other) => other.field.name === field.name);
    const isTwin = first?.field === field && first.by === match.by && first.header === match.header;
    const mayFollow = field.hasAlternatives
      ? first?.field === field
      : isTwin && !["id", "money"].includes(field.type);
    if (!first || mayFollow) chosen.push(match);
  }
  // Alternatives that no known header ranks are tried from left to right.
  const rank = ({ by, isLesser }: Match) => (by === BY.values ? 3 : isLesser ? 2 : Number(by >= BY.words));
  return chosen.sort((a, b) => rank(a) - rank(b) || (rank(a) && a.index - b.index));
}

/** The caller's choices come first. `chosen` has the columns that they decide, and `leftOut` those that go nowhere. */
export function bind(
  shape: Shape,
  headers: string[],
  map: ColumnMap,
  valuesOf: (index: number) => string[],
): {
  bindings: Binding[];
  chosen: Set<number>;
  leftOut: Set<number>;
  emptied: Set<string>;
  isExact: boolean;
} {
  const bindings: Binding[] = [];
  const [leftOut, emptied] = [new Set<number>(), new Set<string>()];
  const isMapped = (name: string) => bindings.some(({ field }) => field.name === name);
  for (const [left, right] of Object.entries(map)) {
    const { index = -1, field } = entryOf(shape, headers, left, right) ?? {};
    const twins = [...headers.keys()].filter(
      (at) =>
        at === index || (headers[at] && headers[at] === headers[index] && left !== placeOfColumn(index)),
    );
    if (!field) for (const at of twins) leftOut.add(at);
    else if (index < 0) emptied.add(field.name);
    else if (!isMapped(field.name))
      bindings.push({ field, index, header: headers[index] as string, isGuess: false, isByValues: false });
  }
  const { isExact, foreign } = originOf(shape, headers, valuesOf);
  const isOurs = (header: string) =>
    isExact &&
    shape.exported.some(
      (name) => header === name || (header.startsWith(`${name}.`) && !objectNamedIn(shape, header)),
    );
  const isFree = ({ field, index, header }: Match) =>
    !leftOut.has(index) &&
    index !== foreign &&
    !bindings.some((other) => other.index === index && other.field.type !== "id") &&
    (header === field.name || !(isOurs(header) || objectNamedIn(shape, header)));
  // The names in our own export hold whatever the values are.
  const recognise = recogniser(shape, headers, (index) =>
    isOurs(headers[index] as string) ? [] : valuesOf(index),
  );
  const matchesOf = (field: Field, isVariant: boolean) =>
    recognise(field, isVariant)
      .filter(isFree)
      .sort((a, b) => a.doubt - b.doubt);

  const open = shape.fields.filter(({ name }) => !isMapped(name));
  const usual = new Map(open.map((field) => [field, matchesOf(field, false)]));
  const found = new Set(assigned([...usual.values()].flat()).map(({ field }) => field.name));
  const isFilled = (name: string) => isMapped(name) || (found.has(name) && !emptied.has(name));
  const isWanted = ({ field }: Match) => !field.yieldsTo?.some(isFilled);
  const matches = open.flatMap((field) => [
    ...(usual.get(field) as Match[]),
    ...(found.has(field.name) ? [] : variantsOf(field).flatMap((variant) => matchesOf(variant, true))),
  ]);
  const mapped = bindings.map(({ index }) => index);
  for (const { field, index, header, by } of assigned(matches.filter(isWanted))) {
    const isGuess = by >= BY.words || isMapped(field.name);
    if (emptied.has(field.name)) leftOut.add(index);
    else bindings.push({ field, index, header, isGuess, isByValues: by > BY.words });
  }
  const chosen = new Set([...mapped, ...leftOut]);
  for (const [index, header] of headers.entries()) if (isOurs(header)) leftOut.add(index);
  return { bindings, chosen, leftOut, emptied, isExact };
}

/**
 * Our own exports have a record's id and the id that it came with. Odoo has both headers too, but its ids are no UUIDs,
 * and its `source_id` says where a lead came from. `foreign` is such a column.
 */
function originOf({ exported }: Shape, headers: string[], valuesOf: (index: number) => string[]) {
  const [own = -1, source = -1] = exported.slice(0, 2).map((name) => headers.indexOf(name));
  if (own < 0 || source < 0) return { isExact: false };
  const [ids, sources] = [valuesOf(own), valuesOf(source)];
  const identifies =
    sources.length >= ids.length && areDistinct(sources) && !sources.some((text) => /\s/.test(text));
  return identifies || ids.some(isUuid) ? { isExact: true } : { isExact: false, foreign: source };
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
  const missing = missingFrom(shape, bindings);
  if (missing && !mayOnlyUpdate(shape, bindings))
    throw undecided(`No column holds ${missing}. Name one with --map "Column=${missing}". ${columns}`);
}

/** The first field that a new record needs, and that has no column. */
export const missingFrom = ({ required }: Shape, bindings: Binding[]) =>
  required.find((any) => !bindings.some(({ field }) => any.includes(field.name)))?.[0];

export const mayOnlyUpdate = ({ keys = [] }: Shape, bindings: Binding[]) =>
  bindings.some(({ field }) => keys.includes(field.name));
