// Examples for the operations whose file gives none, so that the reference shows a call and `svc test` can make one.

import type { Example } from "../../runtime/contract/definitions.ts";
import { MEMBER, type ResourceDefinition } from "../../runtime/contract/resource.ts";
import { branchesOf, listedValues, resolve, type Schema, typesOf } from "../../runtime/contract/schema.ts";
import { FROM_UPLOAD } from "../example-links.ts";
import type { Types } from "../model/schemas.ts";
import type { Field } from "./field.ts";
import type { Resource } from "./resource.ts";
import type { Drafts } from "./tools.ts";

export interface Expanded {
  resource: Resource;
  drafts: Drafts;
}

interface BuiltIns {
  resources?: Record<string, ResourceDefinition>;
  tools: { name: string; examples: Example[] }[];
}

/** A type may require a member of its own kind, and an array may require a great many items. */
const [DEEPEST, MOST_ITEMS] = [4, 5];

const TEXT_BY_FORMAT: Record<string, (digit: number, year: string) => string> = {
  date: (digit, year) => `${year}-08-1${digit}`,
  "date-time": (digit, year) => `${year}-08-1${digit}T09:30:00.000Z`,
  email: (digit) => `person${digit}@example.com`,
  uri: (digit) => `https://example.com/${digit}`,
  uuid: (digit) => `0198a3c4-7b2e-7c1d-9f60-3e5a8d1b2c4${digit}`,
};

/** Fills in `examples` on each draft that has none. One that cannot be made up is left out. */
export function addExamples(all: Expanded[], base: BuiltIns | undefined, types: Types): void {
  const firstExamples = new Map<string, Example | undefined>();

  /** A record with only what is required. Optional references are left out, so that no two examples need each other. */
  function firstExample({ resource, drafts }: Expanded): Example | undefined {
    if (!firstExamples.has(resource.id)) {
      firstExamples.set(resource.id, undefined);
      const written = drafts.create?.examples;
      firstExamples.set(resource.id, written ? written[0] : newRecord(resource, drafts, 1));
    }
    return firstExamples.get(resource.id);
  }

  function linkTo(id: string): string | undefined {
    if (id === MEMBER) return "whoami.member.id";
    const own = all.find(({ resource }) => resource.id === id);
    const target = own?.resource.definition ?? base?.resources?.[id];
    const tool = target?.operations.create?.tool;
    const example = own ? firstExample(own) : base?.tools.find(({ name }) => name === tool)?.examples[0];
    return example && !example.error ? `${tool}.${target?.answers.one}.id` : undefined;
  }

  function linksOf(fields: Field[], input: Schema | undefined): Record<string, string> {
    const taken = fields.filter(({ name }) => input?.properties?.[name]);
    return Object.fromEntries(
      taken.flatMap(({ name, reference }) => {
        const link = reference && linkTo(reference.resource);
        return link ? [[name, link]] : [];
      }),
    );
  }

  /** Whether the record that this field refers to can only be made along with one of `resource`. */
  function leadsTo(resource: Resource, { reference }: Field, seen: Expanded[] = []): boolean {
    const target = all.find((other) => other.resource.id === reference?.resource);
    if (!target || seen.includes(target)) return false;
    const linked = target.resource.fields.filter(({ name }) => firstExample(target)?.from?.[name]);
    return (
      target.resource === resource || linked.some((field) => leadsTo(resource, field, [...seen, target]))
    );
  }

  /** A record that also has its optional references, so that `svc test` can try each with another workspace's id. */
  function secondExample({ resource, drafts }: Expanded, first: Example): Example {
    const { input } = newRecord(resource, drafts, 2) as Example;
    const differs = (name: string) =>
      name in input ? input[name] !== first.input[name] : resource.definition.fields[name]?.isNullable;
    const canStandBesideFirst = resource.definition.indexes.every(
      ({ isUnique, on }) => !isUnique || on.some(differs),
    );
    const linked = resource.fields.filter((field) => canStandBesideFirst || !leadsTo(resource, field));
    return { title: "Another record", ...(newRecord(resource, drafts, 2, linked) as Example) };
  }

  function newRecord({ fields }: Resource, { create }: Drafts, number: number, linked?: Field[]) {
    const needed = fields.filter(({ name }) => create?.input?.required?.includes(name));
    const from = linksOf(linked ?? needed, create?.input);
    const values = needed
      .filter(({ name }) => !from[name])
      .map((field) => [field.name, sampleOf(field, number, types)]);
    if (!create || values.some(([, value]) => value === undefined)) return undefined;
    return { input: Object.fromEntries(values), ...(Object.keys(from).length > 0 && { from }) };
  }

  for (const expanded of all) {
    const { resource, drafts } = expanded;
    const { answers, operations } = resource.definition;
    const { create, get, list, update, upsert, delete: remove, summary } = drafts;
    if (list) list.examples ??= [{ input: {} }];
    const groups = summary?.input?.properties?.group_by?.items?.enum?.slice(0, 1);
    if (summary) summary.examples ??= [{ input: groups ? { group_by: groups } : {} }];
    const { kind } = resource.definition.import ?? {};
    if (drafts.export)
      drafts.export.examples ??= [{ input: {}, output: { file: { filename: `${kind}.csv` } } }];
    const first = firstExample(expanded);
    if (!create || !first || first.error) continue;

    const isWritten = create.examples !== undefined;
    create.examples ??= [first, secondExample(expanded, first)];
    const idFrom = (operation: "get" | "update" | "delete", example = "") => ({
      [operations[operation]?.idField as string]: `${create.name}${example}.${answers.one}.id`,
    });
    if (get) get.examples ??= [{ input: {}, from: idFrom("get") }];
    if (update) {
      const from = { ...idFrom("update"), ...linksOf(resource.fields, update.input) };
      update.examples ??= [{ input: changeTo(resource, update.input, types), from }];
    }
    // It deletes a record that no other example needs.
    const spare = create.examples[1] && !create.examples[1].error ? "[1]" : "";
    if (remove) remove.examples ??= [{ input: {}, from: idFrom("delete", spare) }];
    if (drafts.import)
      drafts.import.examples ??= [
        {
          input: {},
          from: { artifact_id: `${FROM_UPLOAD}${create.name}.json` },
          output: { import: { kind, status: "checking" } },
        },
      ];
    if (upsert) {
      const { input, from = {} } = isWritten ? first : (newRecord(resource, drafts, 3) as Example);
      const links = Object.entries(from).map(([name, link]) => [`rows.0.${name}`, link]);
      upsert.examples ??= [
        {
          input: { rows: [{ external_id: "A-1001", ...input }] },
          ...(links.length > 0 && { from: Object.fromEntries(links) }),
          output: { created: 1, updated: 0, unchanged: 0 },
        },
      ];
    }
  }
}

/** A new value for one field. Free text is the least likely to be part of a rule. */
function changeTo({ fields }: Resource, input: Schema | undefined, types: Types): Record<string, unknown> {
  const free = fields.filter(
    ({ name, kind, values }) => input?.properties?.[name] && kind === "text" && !values,
  );
  const changes = free.map((field) => [field.name, sampleOf(field, 4, types)]);
  return Object.fromEntries(changes.filter(([, value]) => value !== undefined).slice(0, 1));
}

/** A value that fits the field. Different numbers give different values where they can, for the sake of unique fields. */
function sampleOf(
  field: Pick<Field, "label" | "schema"> & Partial<Pick<Field, "kind" | "years">>,
  number: number,
  types: Types,
  depth = 0,
): unknown {
  const { kind, label, years = [2026, 2026] } = field;
  const schema = resolve(field.schema, types);
  const choices = schema.examples ?? listedValues(schema)?.filter((value) => value !== null);
  if (choices) return choices[(number - 1) % choices.length];
  if (kind === "currency") return "EUR";
  if (kind === "reference" || depth > DEEPEST) return undefined;
  const inner = (part: Schema = {}, offset = 0) =>
    sampleOf({ label, schema: part }, number + offset, types, depth + 1);
  const [branch] = branchesOf(schema) ?? [];
  if (branch) return inner(branch);

  const type = typesOf(schema).find((name) => name !== "null");
  switch (type) {
    case "string": {
      const { format = "", pattern, minLength = 0, maxLength = Infinity } = schema;
      const year = String(Math.min(Math.max(2026, years[0]), years[1])).padStart(4, "0");
      const text =
        TEXT_BY_FORMAT[format]?.(number % 10, year) ??
        `${label} ${number}`.slice(-maxLength).trim().padEnd(minLength, "0");
      return pattern || text.length < minLength || text.length > maxLength ? undefined : text;
    }
    case "boolean":
      return true;
    case "integer":
    case "number":
      return numberWithin(schema, kind === "money" ? number * 1000 : number, type === "integer");
    case "array": {
      const length = schema.minItems ?? 0;
      if (length > MOST_ITEMS) return undefined;
      const items = Array.from({ length }, (_, index) => inner(schema.items, index));
      const isRepeating =
        schema.uniqueItems && new Set(items.map((item) => JSON.stringify(item))).size < length;
      return items.includes(undefined) || isRepeating ? undefined : items;
    }
    default: {
      const members = (schema.required ?? []).map((name) => [name, inner(schema.properties?.[name])]);
      const isLacking =
        members.length < (schema.minProperties ?? 0) || members.some(([, value]) => value === undefined);
      return isLacking ? undefined : Object.fromEntries(members);
    }
  }
}

function numberWithin(schema: Schema, wanted: number, isWhole: boolean): number | undefined {
  const {
    minimum = -Infinity,
    maximum = Infinity,
    exclusiveMinimum = -Infinity,
    exclusiveMaximum = Infinity,
  } = schema;
  const [low, high] = [Math.max(minimum, exclusiveMinimum), Math.min(maximum, exclusiveMaximum)];
  return [wanted, low + wanted, high - wanted, low, high, (low + high) / 2].find(
    (value) =>
      (isWhole ? Number.isSafeInteger(value) : Number.isFinite(value)) &&
      value >= minimum &&
      value <= maximum &&
      value > exclusiveMinimum &&
      value < exclusiveMaximum,
  );
}
