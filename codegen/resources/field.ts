import {
  type FieldDefinition,
  type FieldKind,
  MEMBER,
  type Reference,
} from "../../runtime/contract/resource.ts";
import { resolve, type Schema } from "../../runtime/contract/schema.ts";
import { capitalised, inWords, snakeCase } from "../../runtime/text/phrases.ts";
import { readSchema } from "../check/schema.ts";
import { isUnreadable } from "../check/schema-meaning.ts";
import type { NamedTypes } from "../check/types.ts";
import { Entry } from "../load/entry.ts";
import { FIELD_KEYS, type FieldFile } from "./format.ts";

export interface Field extends FieldDefinition {
  name: string;
  entry: Entry;
  written: FieldFile;
  /** What a caller may give, apart from null. It has no default. */
  schema: Schema;
  /** False for a value that custom handlers add to their answers. */
  isStored: boolean;
}

/** The record that a `ref` names. It reports a reference to nothing. */
export type FindTarget = (ref: Entry) => Omit<Reference, "onDelete"> | undefined;

const USUAL_YEARS: [number, number] = [1900, 2199];
/** An index entry holds about 2,700 bytes, and a character takes up to four. */
export const INDEXED_LENGTH = { usual: 255, most: 500 };

const KIND_BY_FORMAT: Record<string, FieldKind> = { date: "date", "date-time": "time", uuid: "uuid" };

const SCHEMA_OF: Record<string, Schema> = {
  money: { type: "integer", description: "In the currency's minor unit." },
  currency: {
    type: "string",
    pattern: "^[A-Za-z]{3}$",
    description: "An ISO 4217 code, in any letter case.",
  },
};

/** Gives nothing if the field's type cannot be told, which is then reported. */
export function readField(entry: Entry, types: NamedTypes, findTarget: FindTarget): Field | undefined {
  const written = entry.value as FieldFile;
  const target = written.ref === undefined ? undefined : findTarget(entry.at("ref"));
  if (written.ref !== undefined && !target) return undefined;

  const defaultsToCaller = written.ref === MEMBER && written.default === "caller";
  const remedy = remedyForDefault(written);
  if (remedy) {
    const message = `${JSON.stringify(written.default)} cannot be this field's default.`;
    types.scope.report.add("invalid-default", entry.at("default").location, message, remedy);
    return undefined;
  }
  const keywords = entry.members.filter(({ name, value }) => {
    if (name === "required") return Array.isArray(value);
    return name === "default" ? !defaultsToCaller : !Object.hasOwn(FIELD_KEYS, name);
  });
  const special = SCHEMA_OF[String(written.type)];
  const asSchema = {
    ...(target && { type: "string" }),
    ...special,
    // A free-form object's default is checked against this schema, and may have any key.
    ...(written.type === "object" &&
      written.default !== undefined &&
      !written.properties && { additionalProperties: true }),
    ...Object.fromEntries(keywords.map(({ name, value }) => [name, value])),
    ...(special && { type: special.type }),
  };
  const read = readSchema(new Entry(entry.source, asSchema, entry.path), types.scope);
  const copied = types.resourceOf(read);
  if (copied) {
    const message = "This would store a copy of the record, which would go stale.";
    types.scope.report.add("invalid-field", entry.at("$ref").location, message, `write \`ref: ${copied}\``);
  }
  if (copied || isUnreadable(read, types.all)) return undefined;
  const resolved = resolve(read, types.all);
  const kind = target ? "reference" : special ? (written.type as FieldKind) : kindOf(resolved);

  const { name } = entry;
  const isMerged = written.merge || undefined;
  const given = isMerged ? (resolved.default ?? {}) : (resolved.default ?? undefined);
  const hasDefault = given !== undefined || written.default_sql !== undefined;
  const isNeeded = written.required === true;
  const values = resolved.enum?.filter((value) => typeof value === "string");
  const field: Field = {
    name,
    entry,
    written,
    schema: {},
    isStored: written.computed !== true,
    kind,
    column: written.column ?? columnNameOf(name),
    label: written.label ?? labelOf(name, kind),
    isRequired: (isNeeded && !hasDefault && !defaultsToCaller) || undefined,
    isNullable: (!isNeeded && !hasDefault) || undefined,
    default: kind === "currency" ? (given as string | undefined)?.toUpperCase?.() : given,
    defaultSql: written.default_sql,
    defaultsToCaller: defaultsToCaller || undefined,
    access: written.access ?? (written.computed ? "read_only" : undefined),
    computed: typeof written.computed === "string" ? written.computed : undefined,
    values: kind === "text" ? values : undefined,
    format: resolved.format === "email" || resolved.format === "uri" ? resolved.format : undefined,
    currency: written.currency,
    years: kind === "date" || kind === "time" ? (written.years ?? USUAL_YEARS) : undefined,
    reference: target && { ...target, onDelete: written.on_delete ?? "refuse" },
    isMerged,
    isSearched: written.search || undefined,
    isOrder: written.order || undefined,
    renamedFrom: written.renamed_from && columnNameOf(written.renamed_from),
  };
  return { ...field, schema: acceptedBy(field, read, types) };
}

/** What was meant by a default that other tools would take. */
function remedyForDefault({ default: given, format }: FieldFile): string | undefined {
  if (given === null) return "remove it; a field is null unless it is `required` or has a default";
  if (!/^(?:now|today|current_)/i.test(String(given))) return undefined;
  if (format === "date") return "write `default_sql: current_date`";
  return format === "date-time" ? "write `default_sql: now()`" : undefined;
}

const columnNameOf = (name: string) => snakeCase(name).replace(/^_/, "");

function labelOf(name: string, kind: FieldKind): string {
  const words = inWords(name);
  return capitalised(kind === "reference" || kind === "money" ? words.replace(/ (?:id|cents)$/, "") : words);
}

/** Whatever is no single scalar is stored as JSON. */
function kindOf({ type, format, enum: listed, const: fixed }: Schema): FieldKind {
  const values = listed ?? (fixed === undefined ? [] : [fixed]);
  const isAllText = values.length > 0 && values.every((value) => typeof value === "string" || value === null);
  const [only, ...others] = [type ?? (isAllText ? "string" : "object")]
    .flat()
    .filter((name) => name !== "null");
  if (others.length > 0 || only === undefined || only === "object" || only === "array") return "json";
  if (only !== "string") return only;
  return KIND_BY_FORMAT[format ?? ""] ?? "text";
}

/** The schema with the limits that follow from the field's other keys. */
function acceptedBy(field: Field, read: Schema, { all }: NamedTypes): Schema {
  const resolved = resolve(read, all);
  const isFreeText = field.kind === "text" && !field.values;
  const limits: Schema = {
    ...(isFreeText &&
      field.isRequired &&
      !resolved.format &&
      resolved.minLength === undefined && { minLength: 1 }),
    ...(isFreeText && field.written.filter && !resolved.maxLength && { maxLength: INDEXED_LENGTH.usual }),
    ...(resolved.type === "object" &&
      !resolved.properties &&
      !resolved.additionalProperties && { additionalProperties: true }),
  };
  // A default inside a named type would be filled in by every update, and nothing may stand beside a `$ref`.
  const isInlined = Object.keys(limits).length > 0 || "default" in resolve({ $ref: read.$ref }, all);
  const { default: _, ...schema } = isInlined ? resolved : read;
  return { ...schema, ...limits };
}

/** The stored part of a field, for the contract. */
export function definitionOf({
  name,
  entry,
  written,
  schema,
  isStored,
  ...definition
}: Field): FieldDefinition {
  return definition;
}
