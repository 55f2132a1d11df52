import type { FieldKind, FilterDefinition } from "../../runtime/contract/resource.ts";
import { listedValues, resolve, type Schema } from "../../runtime/contract/schema.ts";
import { listOf } from "../../runtime/text/phrases.ts";
import { readSchema } from "../check/schema.ts";
import type { NamedTypes } from "../check/types.ts";
import { didYouMean } from "../diagnostics/report.ts";
import { Entry } from "../load/entry.ts";
import type { Field } from "./field.ts";
import { FILTER_KEYS } from "./format.ts";
import { defined, TIME, unionWith, unlimited } from "./schemas.ts";

export interface Filters {
  definitions: Record<string, FilterDefinition>;
  /** The input fields that the list and the summary share, `search` included. */
  inputs: Record<string, Schema>;
}

const MOST_VALUES = 100;
const RANGED: FieldKind[] = ["integer", "number", "money", "date", "time"];
const LIST_INPUTS = ["search", "order", "fields", "group_by", "limit", "cursor", "idempotency_key"];
const STANDARD: Record<string, Schema> = { id: { type: "string" }, created_at: TIME, updated_at: TIME };

/** The filters that the fields ask for, those declared under `filters`, and those that every resource has. */
export function readFilters(resource: Entry, fields: Field[], types: NamedTypes): Filters {
  const { report } = types.scope;
  const filters: Filters = { definitions: {}, inputs: {} };
  const declared = resource.at("filters").members;
  function add(name: string, definition: FilterDefinition, input: Schema, { keyLocation }: Entry): void {
    if (LIST_INPUTS.includes(name) || name in Object.prototype || Object.hasOwn(filters.inputs, name)) {
      const remedy = "declare the filter under `filters`, with another name and its `field`";
      report.add("duplicate-name", keyLocation, `The list has an input \`${name}\` already.`, remedy);
      return;
    }
    filters.definitions[name] = definition;
    filters.inputs[name] = input;
  }

  const since = "Only records that were created or changed at or after this time.";
  add("updated_since", { field: "updated_at", operator: ">=" }, { ...TIME, description: since }, resource);
  for (const field of fields.filter((one) => one.written.filter ?? isFilterAnyway(one, fields))) {
    const { name, kind } = field;
    const [value, entry] = [comparedValue(field), field.entry.at("filter")];
    if (kind !== "time" && !declared.some((other) => other.name === name))
      add(name, { field: name, operator: "=" }, oneOrSeveral(value, field), entry);
    if (!RANGED.includes(kind)) continue;
    const [least, most] = kind === "date" || kind === "time" ? ["earliest", "latest"] : ["least", "greatest"];
    const limit = (extreme: string) => ({
      ...value,
      description: `The ${extreme} \`${name}\`, itself included.`,
    });
    add(`${name}_from`, { field: name, operator: ">=" }, limit(least), entry);
    add(`${name}_to`, { field: name, operator: "<=" }, limit(most), entry);
  }
  for (const entry of declared) {
    const filter = readDeclared(entry, fields, types);
    if (filter) add(entry.name, ...filter, entry);
  }

  const searched = fields.filter(({ isSearched }) => isSearched).map(({ name }) => `\`${name}\``);
  if (searched.length > 0) {
    const description = `Text to find in ${listOf(searched, "or")}. Case and accents make no difference.`;
    filters.inputs.search = { type: "string", description };
  }
  return filters;
}

/** A record's page finds what refers to it by the reference, and amounts compare only within one currency. */
function isFilterAnyway({ name, kind, isStored, access }: Field, all: Field[]): boolean {
  if (!isStored || access === "hidden" || LIST_INPUTS.includes(name)) return false;
  const isCompared =
    kind === "currency" && all.some((other) => other.currency === name && other.written.filter);
  return kind === "reference" || isCompared;
}

/** A list may take any text for an enum, and match nothing. A summary refuses it, since a total of nothing looks like an answer. */
export function summaryFilters(
  { definitions, inputs: listed }: Filters,
  fields: Field[],
): Record<string, Schema> {
  const inputs = { ...listed };
  for (const [name, { field: compared, cases = {} }] of Object.entries(definitions)) {
    const field = fields.find((candidate) => candidate.name === compared);
    const { description, anyOf: [value] = [] } = inputs[name] as Schema;
    if (!field?.values || value?.type !== "string" || value.enum) continue;
    const known = [...new Set([...field.values, ...Object.keys(cases)])];
    inputs[name] = { ...inputs[name], ...oneOrSeveral({ type: "string", enum: known, description }, field) };
  }
  return inputs;
}

function comparedValue(field: Field): Schema {
  const { title: _title, description: _description, ...schema } = unlimited(field);
  return schema;
}

function oneOrSeveral(value: Schema, field: Field): Schema {
  const { description: written, ...item } = value;
  const nothing: Schema[] = field.isNullable ? [{ type: "null" }] : [];
  if (field.kind === "boolean") return field.isNullable ? unionWith(value, ...nothing) : value;
  const description =
    written ??
    `One value, or a list of which any may match.${field.isNullable ? " Null finds records without one." : ""}`;
  const several: Schema = { type: "array", items: item, minItems: 1, maxItems: MOST_VALUES };
  return unionWith({ ...item, description }, several, ...nothing);
}

function readDeclared(
  entry: Entry,
  fields: Field[],
  types: NamedTypes,
): [FilterDefinition, Schema] | undefined {
  const { report } = types.scope;
  const { field: named, operator = "=", cases } = entry.value as Partial<FilterDefinition>;
  const usable = fields.filter(
    ({ isStored, access, kind }) => isStored && access !== "hidden" && kind !== "json",
  );
  const name = named ?? entry.name;
  const field = usable.find((candidate) => candidate.name === name);
  const compared = field ? comparedValue(field) : Object.hasOwn(STANDARD, name) ? STANDARD[name] : undefined;
  if (!compared && (named !== undefined || !cases)) {
    const known = [...usable.map((candidate) => candidate.name), ...Object.keys(STANDARD)];
    const remedy = didYouMean(name, known, "name a field under `field`, or give `cases`");
    report.add(
      "unknown-field",
      entry.at("field").location,
      `There is no field \`${name}\` to filter by.`,
      remedy,
    );
    return undefined;
  }
  if (cases && operator !== "=") {
    report.add(
      "invalid-value",
      entry.at("operator").location,
      "`cases` go only with `=`.",
      "remove one of the two",
    );
    return undefined;
  }

  const keywords = entry.members.filter((member) => !Object.hasOwn(FILTER_KEYS, member.name));
  const written: Schema = Object.fromEntries(keywords.map((member) => [member.name, member.value]));
  const isTyped = ["type", "enum", "$ref"].some((keyword) => keyword in written);
  const schema = isTyped
    ? readSchema(new Entry(entry.source, written, entry.path), types.scope)
    : { ...withCases(compared, Object.keys(cases ?? {}), types), ...written };
  const definition = defined({ field: compared && name, operator, cases });
  if (!field || operator !== "=") return [definition, schema];
  const { default: usual, ...value } = schema;
  return [definition, defined({ ...oneOrSeveral(value, field), default: usual })];
}

function withCases(compared: Schema | undefined, cases: string[], { all }: NamedTypes): Schema {
  if (cases.length === 0) return compared ?? {};
  const values = compared ? listedValues(resolve(compared, all)) : [];
  if (values) return { type: "string", enum: [...new Set([...values, ...cases])] };
  return unionWith(compared as Schema, { type: "string", enum: cases });
}
