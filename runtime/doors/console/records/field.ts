// One value of a record or of a tool's input, with all that is needed to show it and to read it from a form.
import { alternativesOf, descriptionOf } from "../../../contract/from-text.ts";
import type { FieldDefinition } from "../../../contract/resource.ts";
import { isRecord, listedValues, type Schema, typesOf } from "../../../contract/schema.ts";
import { capitalised, inWords } from "../../../text/phrases.ts";

export type FieldType =
  | "text"
  | "integer"
  | "number"
  | "money"
  | "currency"
  | "boolean"
  | "date"
  | "time"
  | "choice"
  | "choices"
  | "lines"
  | "reference"
  | "object"
  | "json";

export interface Field {
  path: string[];
  label: string;
  type: FieldType;
  schema: Schema;
  description?: string;
  /** A form does not take it empty. */
  isRequired?: boolean;
  /** Emptied in an edit, it is sent as null. */
  isNullable?: boolean;
  /** The object at the start of its path is changed key by key. */
  isMerged?: boolean;
  /** It is a key of a free-form object, which takes text where a number stood. */
  isFreeForm?: boolean;
  /** The values of a choice, with what people call them. */
  choices?: Map<string, string>;
  /** For money, the field that holds its currency. */
  currency?: string;
  /** For money, its currency where no record or form says. */
  usualCurrency?: string;
  /** For a date or a time, the first year that its resource takes. */
  firstYear?: number;
  /** For a reference, `module.noun` or `member`. */
  target?: string;
  /** For a reference, the records that its menu offers. */
  isChoosable?(record: Record<string, unknown>): boolean;
  /** A date that is today's unless it is given. */
  isToday?: boolean;
  /** The keys that a free-form object's form offers even while it lacks them. */
  usualKeys?: string[];
}

/** Any key can be part of a control's name, since dots and tildes are escaped too. */
export const nameOf = ({ path }: Pick<Field, "path">) =>
  path.map((key) => encodeURIComponent(key).replaceAll(".", "%2E").replaceAll("~", "%7E")).join(".");

export const labelOf = (name: string) => capitalised(inWords(name)) || name;

export const choicesOf = (values: readonly string[]) => new Map(values.map((one) => [one, labelOf(one)]));

const textsIn = (schema: Schema | undefined, types = ["string"]) => {
  const listed = schema && listedValues(schema)?.filter((value) => value !== null);
  return listed?.every((value) => types.includes(typeof value)) ? listed.map(String) : undefined;
};

const optionsIn = (schema: Schema) => textsIn(schema, ["string", "number"]);

const isNull = (schema: Schema) => typesOf(schema).join() === "null";

function typeOf(schema: Schema): FieldType {
  const [type, ...others] = typesOf(schema).filter((one) => one !== "null");
  if (optionsIn(schema)) return "choice";
  if (type === undefined || type === "array" || others.length > 0) {
    if (type !== "array" || !schema.items) return "json";
    return textsIn(schema.items) ? "choices" : schema.items.type === "string" ? "lines" : "json";
  }
  if (type !== "string") return type;
  return schema.format === "date" ? "date" : schema.format === "date-time" ? "time" : "text";
}

/** `declared` is the resource's field that this value stands for, if there is one. */
export function fieldOf(path: string[], whole: Schema, declared?: FieldDefinition): Field {
  const all = alternativesOf(whole);
  const alternatives = all.filter((one) => !isNull(one));
  const schema = { ...(alternatives.length === 1 ? alternatives[0] : whole), default: whole.default };
  const { kind, reference } = declared ?? {};
  const type = kind === "money" || kind === "currency" || kind === "reference" ? kind : typeOf(schema);
  const values = type === "choices" ? textsIn(schema.items) : optionsIn(schema);
  return {
    path,
    label: declared?.label ?? whole.title ?? labelOf(path.at(-1) as string),
    type,
    schema,
    description: descriptionOf(whole),
    isNullable: all.some((one) => typesOf(one).includes("null") || listedValues(one)?.includes(null)),
    isMerged: declared?.isMerged,
    choices: values && choicesOf(values),
    currency: declared?.currency,
    firstYear: declared?.years?.[0],
    target: reference?.resource,
    isToday: declared?.defaultSql === "current_date",
  };
}

export function valueAt(holder: unknown, path: readonly string[]): unknown {
  const step = (value: unknown, key: string) =>
    isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return path.reduce(step, holder);
}

/** A copy with this value at the path. Undefined takes the key out. */
export function withValue(holder: unknown, [key = "", ...rest]: readonly string[], value: unknown) {
  const inner: unknown = rest.length > 0 ? withValue(valueAt(holder, [key]), rest, value) : value;
  const entries = Object.entries({ ...(isRecord(holder) && holder), [key]: inner });
  return Object.fromEntries(entries.filter(([, one]) => one !== undefined));
}

export const takesAnyKey = ({ type, schema }: Field) =>
  type === "object" && Boolean(schema.additionalProperties);

/** The schema that a free-form value is edited by. */
function schemaLike(value: unknown): Schema {
  if (typeof value === "number") return { type: "number" };
  if (typeof value === "boolean") return { type: "boolean" };
  const isLine = (item: unknown) => typeof item === "string" && /^\S(?:.*\S)?$/.test(item);
  if (Array.isArray(value) && value.every(isLine)) return { type: "array", items: { type: "string" } };
  if (typeof value === "object" && value !== null) return {};
  return { type: "string" };
}

/** The field for one key of an object. */
export function memberOf(object: Field, key: string, value?: unknown): Field {
  const { properties = {}, additionalProperties: others } = object.schema;
  const declared = Object.hasOwn(properties, key) ? properties[key] : isRecord(others) ? others : undefined;
  const member = fieldOf([...object.path, key], declared ?? schemaLike(value));
  return { ...member, isMerged: object.isMerged, isNullable: true, isFreeForm: !declared };
}

/** The fields that stand for an object's keys: those that it declares or holds, and `more`. */
export function membersOf(object: Field, record: unknown, more: readonly string[] = []): Field[] {
  const held = valueAt(record, object.path);
  const free = takesAnyKey(object)
    ? [...(object.usualKeys ?? []), ...Object.keys(isRecord(held) ? held : {}), ...more]
    : [];
  const keys = new Set([...Object.keys(object.schema.properties ?? {}), ...free]);
  return [...keys].flatMap((key) => {
    const member = memberOf(object, key, valueAt(held, [key]));
    if (member.type !== "object") return member;
    if (takesAnyKey(member)) return { ...member, type: "json" as const };
    return membersOf(member, record).map((one) => ({ ...one, label: `${member.label}: ${one.label}` }));
  });
}

const TIME: Schema = { type: "string", format: "date-time" };
const MOST_COLUMNS = 6;

export const ADDED: Field = { ...fieldOf(["created_at"], TIME), label: "Added" };
export const CHANGED: Field = { ...fieldOf(["updated_at"], TIME), label: "Changed" };
export const SEARCH = fieldOf(["search"], { type: "string", maxLength: 250 });

const isShort = ({ type, schema }: Field) =>
  !["object", "json", "lines"].includes(type) && !schema["x-svc-whole"];

/** The title, and then the first fields that fit in a cell. An amount shows its own currency. */
export function usualColumns(fields: Field[], title: Field | undefined): Field[] {
  const isTold = (field: Field) =>
    nameOf(field) !== "external_id" && !fields.some(({ currency }) => currency === nameOf(field));
  const others = fields.filter((field) => field !== title && isShort(field) && isTold(field));
  return [...[...(title ? [title] : []), ...others].slice(0, MOST_COLUMNS), ADDED];
}
