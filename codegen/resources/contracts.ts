// What each operation's tool takes and answers, before the resource's file changes any of it.

import {
  CREATED_AT,
  currenciesOf,
  groupNameOf,
  isWritable,
  MOST_UPSERTED,
  type Operation,
  type Transfer,
} from "../../runtime/contract/resource.ts";
import type { Schema } from "../../runtime/contract/schema.ts";
import { listOf } from "../../runtime/text/phrases.ts";
import type { ToolFile } from "../check/tool.ts";
import type { Types } from "../model/schemas.ts";
import type { Field } from "./field.ts";
import { summaryFilters } from "./filters.ts";
import type { Resource } from "./resource.ts";
import { inCreate, inRecord, inUpdate, isAlwaysAnswered, objectOf, TIME, UUID } from "./schemas.ts";
import { withArticle } from "./words.ts";

export type Contract = Pick<ToolFile, "description" | "effect" | "risk" | "input" | "output"> &
  Partial<Pick<ToolFile, "page" | "errors" | "emits">>;

/** With who may call the tool, unless the file says otherwise. */
export type Usual = Contract &
  Partial<Pick<ToolFile, "scope" | "roles" | "doors" | "undo" | "requires" | "signed_url">>;

const COUNT: Schema = { type: "integer" };
const EXPECTED: Schema = {
  ...TIME,
  description: "The `updated_at` that you read. If it has moved since, the change is refused.",
};

const byName = (fields: Field[], schemaOf: (field: Field) => Schema) =>
  Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)]));
const allRequired = (properties: Record<string, Schema>) => objectOf(properties, Object.keys(properties));
const quotedNames = (names: string[]) =>
  listOf(
    names.map((name) => `\`${name}\``),
    "and",
  );

/** The record's type. An event's data has only the stored fields. */
export function recordSchema({ file, fields }: Resource, types: Types, isStoredOnly = false): Schema {
  const shown = fields.filter(({ access, isStored }) => access !== "hidden" && (isStored || !isStoredOnly));
  const always = shown.filter((field) => isAlwaysAnswered(field, types)).map(({ name }) => name);
  const properties = {
    id: UUID,
    ...byName(shown, (field) => inRecord(field, types)),
    created_at: TIME,
    updated_at: TIME,
  };
  return {
    description: file.description.trim(),
    ...objectOf(properties, ["id", ...always, "created_at", "updated_at"]),
  };
}

export function contractOf(
  resource: Resource,
  operation: Exclude<Operation, "upsert" | Transfer>,
  types: Types,
): Contract {
  const { definition, fields, filterInputs, orders } = resource;
  const { noun, labels, answers, events, order } = definition;
  const record: Schema = { $ref: `#/types/${definition.type}` };
  const output = allRequired({ [answers.one]: record });
  const idField = definition.operations[operation]?.idField ?? "";
  const id = { [idField]: { type: "string", description: `The ${labels.one}'s id.` } as Schema };
  const emitting = (event: string) =>
    events.filter((name) => name === event).map((name) => `${noun}.${name}`);
  const one = withArticle(labels.one);

  switch (operation) {
    case "create": {
      const taken = fields.filter(isWritable);
      const required = taken.filter(({ isRequired }) => isRequired).map(({ name }) => name);
      return {
        description: `Add ${one}.`,
        effect: "write",
        risk: "R1",
        input: objectOf(
          byName(taken, (field) => inCreate(field, types)),
          required,
        ),
        output,
        errors: ["STATE_CONFLICT"],
        emits: emitting("created"),
      };
    }
    case "get":
      return {
        description: `Get one ${labels.one}.`,
        effect: "read",
        risk: "R0",
        input: allRequired(id),
        output,
      };
    case "list": {
      const description = "A minus sign reverses the order. Records without a value come last.";
      return {
        description: `List ${labels.many}, ${orderInWords(order)}.`,
        effect: "read",
        risk: "R0",
        input: objectOf(
          {
            ...filterInputs,
            order: { type: "string", enum: orders, description: `By default \`${order}\`. ${description}` },
          },
          [],
        ),
        output: allRequired({ [answers.many]: { type: "array", items: record } }),
        page: { items: answers.many, fields: true },
      };
    }
    case "update": {
      const changeable = byName(
        fields.filter(({ access }) => access === undefined),
        (field) => inUpdate(field, types),
      );
      return {
        description: `Change ${one}. Fields that are left out keep their value, and null clears one.`,
        effect: "write",
        risk: "R1",
        input: objectOf({ ...id, expected_updated_at: EXPECTED, ...changeable }, [idField]),
        output,
        errors: ["REVISION_CONFLICT", "STATE_CONFLICT"],
        emits: emitting("updated"),
      };
    }
    case "delete":
      return {
        description: `Delete ${one}, and answer what it held. It is refused while other records need it.`,
        effect: "write",
        risk: "R2",
        input: allRequired(id),
        output,
        errors: ["STATE_CONFLICT"],
        emits: emitting("deleted"),
      };
    case "summary":
      return summaryContract(resource, types);
  }
}

function orderInWords(order: string): string {
  const [name, isReversed] = [order.replace(/^-/, ""), order.startsWith("-")];
  if (name === "created_at") return isReversed ? "newest first" : "oldest first";
  return `by \`${name}\`${isReversed ? " from the highest" : ""}`;
}

function summaryContract({ definition, fields, filterInputs }: Resource, types: Types): Contract {
  const { groups = [], sums = [] } = definition.summary ?? {};
  const currencies = currenciesOf(definition);
  const filters = summaryFilters({ definitions: definition.filters, inputs: filterInputs }, fields);
  const named = (names: string[]) => names.flatMap((name) => fields.filter((field) => field.name === name));
  const groupName = (name: string) => groupNameOf(name, definition.fields[name] ?? CREATED_AT);
  const keys = [...new Set([...groups, ...currencies])].map((name): [string, Schema] => {
    const [field] = named([name]);
    const month: Schema = {
      type: field?.isNullable ? ["string", "null"] : "string",
      description: "Such as 2026-08, in UTC.",
    };
    return [groupName(name), field && groupName(name) === name ? inRecord(field, types) : month];
  });
  const totals = byName(named(sums), ({ kind, name }) => ({
    type: kind === "number" ? "number" : "integer",
    description: `The sum of \`${name}\`.`,
  }));
  const group = objectOf({ ...Object.fromEntries(keys), count: COUNT, ...totals }, [
    ...currencies,
    "count",
    ...sums,
  ]);
  const group_by: Schema = {
    type: "array",
    items: { type: "string", enum: groups.map(groupName) },
    uniqueItems: true,
    description:
      "Gives one group for each combination of these. Without it, all records are counted together.",
  };
  const adding = sums.length > 0 ? ` and add up their ${quotedNames(sums)}` : "";
  const apart = currencies.length > 0 ? " Each currency has groups of its own." : "";
  return {
    description: `Count ${definition.labels.many}${adding}, under the list's filters. This summary says how many or how much, in place of paging through the list.${apart}`,
    effect: "read",
    risk: "R0",
    input: objectOf({ ...filters, ...(groups.length > 0 && { group_by }) }, []),
    output: allRequired({ groups: { type: "array", items: group } }),
    page: { items: "groups" },
  };
}

/** A row takes what the create or the update takes, as the file has left them. No default applies to a record that exists. */
export function upsertContract({ definition }: Resource, create: Contract, update: Contract): Contract {
  const { labels, answers, operations } = definition;
  const taken = Object.entries({ ...create.input.properties, ...update.input.properties })
    .filter(([name]) => ![operations.update?.idField, "expected_updated_at", "external_id"].includes(name))
    .map(([name, { default: _, ...schema }]) => [name, schema]);
  const external_id: Schema = {
    type: "string",
    minLength: 1,
    maxLength: 255,
    description: "Its id in your own system.",
  };
  const row = objectOf({ external_id, ...Object.fromEntries(taken) }, ["external_id"]);
  const outcome: Schema = { type: "string", enum: ["created", "updated", "unchanged"] };
  const saved = allRequired({ id: UUID, external_id: { type: "string" }, outcome });
  const needed = create.input.required?.length
    ? ` A new one needs ${quotedNames(create.input.required)}.`
    : "";
  const both = (key: "errors" | "emits") => [...new Set([...(create[key] ?? []), ...(update[key] ?? [])])];
  return {
    description: `Create or change up to ${MOST_UPSERTED} ${labels.many}, each found by its \`external_id\`. Fields that are left out keep their value.${needed} If any row is refused, none is saved.`,
    effect: "write",
    risk: "R2",
    input: allRequired({ rows: { type: "array", items: row, minItems: 1, maxItems: MOST_UPSERTED } }),
    output: allRequired({
      created: COUNT,
      updated: COUNT,
      unchanged: COUNT,
      [answers.many]: {
        type: "array",
        items: saved,
        maxItems: MOST_UPSERTED,
        description: "In the order of `rows`.",
      },
    }),
    errors: both("errors").filter((code) => code !== "REVISION_CONFLICT"),
    emits: both("emits"),
  };
}
