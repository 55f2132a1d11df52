// Each object type gets the pages that a resource has.
import { ToolError } from "svc";
import {
  ADDED,
  CHANGED,
  fieldOf,
  type RecordField,
  type RecordKind,
  type Schema,
  SEARCH,
  type StoredKinds,
  usualColumns,
} from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";
import type { ObjectType, PropertyDefinition, PropertyType } from "../../../generated/types.ts";
import { isRanged } from "../filters.ts";

const SCHEMAS: Record<PropertyType, Schema> = {
  text: { type: "string" },
  number: { type: "number" },
  integer: { type: "integer" },
  boolean: { type: "boolean" },
  date: { type: "string", format: "date" },
  date_time: { type: "string", format: "date-time" },
  choice: { type: "string" },
};

function fieldFor({ key, type, label, required, choices }: PropertyDefinition): RecordField {
  const field = fieldOf(["properties", key], { ...SCHEMAS[type], title: label, enum: choices });
  // A choice is its owner's own text, and no name to be put into words.
  const own = choices && new Map(choices.map((choice) => [choice, choice]));
  return { ...field, choices: own, isRequired: required, isNullable: !required, isMerged: true };
}

function filtersFor(property: PropertyDefinition): RecordField[] {
  const field = { ...fieldFor(property), isRequired: false, isNullable: true };
  const under = (input: string, words = "") => ({
    ...field,
    path: [input, property.key],
    label: field.label + words,
  });
  if (isRanged(property)) return [under("from", " from"), under("to", " up to")];
  return property.type === "text" ? [] : [under("equal")];
}

function kindOf({ key, name, description, properties = [] }: ObjectType): RecordKind {
  const fields = properties.map(fieldFor);
  const texts = fields.filter(({ type }) => type === "text");
  const title = texts.find(({ isRequired }) => isRequired) ?? texts[0];
  const action = { idField: "recordId", fields };
  return {
    path: `/records/${key}`,
    // A type has one name, which may be singular or plural.
    labels: { one: "record", many: name },
    description: description ?? undefined,
    fields,
    title,
    columns: usualColumns(fields, title),
    fixedInput: { objectTypeKey: key },
    list: {
      tool: "records_list",
      items: "records",
      searchesTitle: true,
      filters: [SEARCH, ...properties.flatMap(filtersFor)],
      orders: new Map([ADDED, CHANGED, ...fields].map((field) => [field.path.join("."), field])),
      usualOrder: "-created_at",
    },
    get: { tool: "record_get", idField: "recordId" },
    answer: "record",
    create: { tool: "record_create", slug: "new", label: "New record", fields },
    update: { ...action, tool: "record_update", slug: "edit", label: "Edit" },
    actions: [],
    exportTool: "records_export",
    links: [
      { label: "Fields", path: `/record-kinds/${key}`, tool: "object_type_update" },
      {
        label: "Import",
        path: "/imports",
        query: { kind: "records", objectTypeKey: key },
        tool: "records_import",
      },
    ],
  };
}

export async function allTypes(page: Visit, cursor?: string): Promise<ObjectType[]> {
  const { object_types, next_cursor } = await page.call("object_type_list", { cursor });
  return next_cursor === null ? object_types : [...object_types, ...(await allTypes(page, next_cursor))];
}

/** The type that the page's path names. */
export function typeNamed(page: Visit, types: ObjectType[]): ObjectType {
  const found = types.find(({ key }) => key === page.params.type);
  if (found) return found;
  throw new ToolError("NOT_FOUND", "There is no such kind of record.");
}

export const storedKinds: StoredKinds<Visit> = {
  path: "/records/:type",
  find: async (page) => kindOf(typeNamed(page, await allTypes(page))),
  define: { label: "New kind of record", path: "/record-kinds", tool: "object_type_create" },
  all: async (page) => (page.mayCall("object_type_list") ? (await allTypes(page)).map(kindOf) : []),
};
