import type { IndexDefinition, ResourceDefinition } from "../../runtime/contract/resource.ts";
import type { Schema } from "../../runtime/contract/schema.ts";
import { identifier } from "../../runtime/resources/names.ts";
import type { NamedTypes } from "../check/types.ts";
import { didYouMean, type Report } from "../diagnostics/report.ts";
import { Entry } from "../load/entry.ts";
import { definitionOf, type Field, type FindTarget, readField } from "./field.ts";
import { checkField, STANDARD_FIELDS } from "./field-rules.ts";
import { readFilters } from "./filters.ts";
import type { ResourceFile } from "./format.ts";
import { type Heading, isOn, writtenOperation } from "./heading.ts";
import { checkNamesAreFree, hiddenFieldsOf, readImport } from "./import.ts";
import { checkSql } from "./sql-rules.ts";

/** A resource whose own file has passed every check. */
export interface Resource {
  id: string;
  entry: Entry;
  file: ResourceFile;
  definition: ResourceDefinition;
  /** The declared fields, those that an import keeps, and then `external_id`. */
  fields: Field[];
  filterInputs: Record<string, Schema>;
  /** Each field that the list can be ordered by, plain and with a minus sign. */
  orders: string[];
}

const EXTERNAL_ID = {
  type: "string",
  minLength: 1,
  maxLength: 255,
  filter: true,
  label: "External id",
  description: "Its id in another system. It is unique in the workspace, and compared exactly.",
};

export function readResource(
  heading: Heading,
  types: NamedTypes,
  findTarget: FindTarget,
): Resource | undefined {
  const { id, entry, names, file } = heading;
  const { report } = types.scope;
  if (!file) return undefined;
  const problemsBefore = report.size;
  const read = entry.at("fields").members.map((member) => readField(member, types, findTarget));
  const declared = read.filter((field) => field !== undefined);
  if (declared.length < read.length) return undefined;
  for (const field of declared) checkField(field, declared, types);
  if (report.size > problemsBefore) return undefined;

  const implied = ([name, written]: [string, object]) =>
    readField(new Entry(entry.source, written, [name]), types, findTarget) as Field;
  const own = declared.filter(({ isStored }) => isStored);
  const isImported = isOn(file, "import");
  const transfer = isImported || isOn(file, "export") ? readImport(heading, own, report) : undefined;
  if (report.size > problemsBefore) return undefined;
  const keys = transfer && isImported ? hiddenFieldsOf(heading, transfer.identity, own) : undefined;
  const hidden = Object.entries(keys?.fields ?? {}).map(implied);
  if (transfer) checkNamesAreFree(declared, hidden, report);

  const fields = [...declared, ...hidden, implied(["external_id", EXTERNAL_ID])];
  const stored = fields.filter(({ isStored }) => isStored);
  checkSql(entry, stored, report);
  const filters = readFilters(entry, fields, types);
  const ordered = [
    "created_at",
    "updated_at",
    ...stored.filter(({ isOrder }) => isOrder).map(({ name }) => name),
  ];
  const orders = ordered.flatMap((name) => [name, `-${name}`]);
  const { order = "created_at" } = writtenOperation(file, "list");
  if (!orders.includes(order)) {
    const remedy = didYouMean(order, orders, "give that field `order: true`");
    const { location } = entry.at("operations", "list", "order");
    report.add("unknown-field", location, `The list cannot be ordered by \`${order}\`.`, remedy);
  }

  const definition: ResourceDefinition = {
    ...names,
    renamedFrom: file.renamed_from,
    requires: file.requires,
    fields: Object.fromEntries(stored.map((field) => [field.name, definitionOf(field)])),
    filters: filters.definitions,
    order,
    indexes: readIndexes(heading, stored, keys?.indexes ?? [], report),
    import: transfer,
    checks: Object.entries(file.checks ?? {}).map(([name, check]) => ({
      name: identifier(names.table, name),
      ...check,
    })),
    summary: names.operations.summary && readSummary(entry.at("operations", "summary"), stored, report),
    events: file.events ?? [],
  };
  if (report.size > problemsBefore) return undefined;
  return { id, entry, file, definition, fields, filterInputs: filters.inputs, orders };
}

/** The fields that a list of names refers to. `kind` says what they must be, for a message. */
function fieldsNamed<Named extends { name: string }>(
  list: Entry,
  candidates: Named[],
  kind: string,
  report: Report,
): Named[] {
  return list.items.flatMap(({ value, location }) => {
    const found = candidates.find(({ name }) => name === value);
    if (found) return found;
    const remedy = didYouMean(
      value as string,
      candidates.map(({ name }) => name),
      "name one of the resource's fields",
    );
    report.add("unknown-field", location, `\`${value}\` is not ${kind}.`, remedy);
    return [];
  });
}

function readIndexes(
  { entry, names: { table } }: Heading,
  stored: Field[],
  ofImport: IndexDefinition[],
  report: Report,
): IndexDefinition[] {
  const uniqueKey = (fields: Field[], rest = {}): IndexDefinition => ({
    ...rest,
    name: identifier(table, "unique", ...fields.map(({ column }) => column)),
    on: fields.map(({ name }) => name),
    isUnique: true,
    isFolded: true,
  });
  const indexes: IndexDefinition[] = [
    {
      name: identifier(table, "external_id"),
      on: ["external_id"],
      where: "external_id is not null",
      isUnique: true,
    },
    ...ofImport,
    ...stored.filter(({ written }) => written.unique).map((field) => uniqueKey([field])),
  ];
  const add = (index: IndexDefinition, { keyLocation }: Entry) => {
    if (indexes.some(({ name }) => name === index.name) || index.name === `${table}_pk`)
      report.add(
        "duplicate-name",
        keyLocation,
        `The index \`${index.name}\` exists already.`,
        "remove or rename this one",
      );
    indexes.push(index);
  };

  const scalars = stored.filter(({ kind }) => kind !== "json");
  for (const key of entry.at("unique").items) {
    const { where, message } = key.value as IndexDefinition;
    add(
      uniqueKey(fieldsNamed(key.at("fields"), scalars, "a field with a single value", report), {
        where,
        message,
      }),
      key,
    );
  }
  for (const named of [...entry.at("indexes").members, ...entry.at("checks").members]) {
    if (/^(?!by_|search$)[a-z][a-z0-9_]*$/.test(named.name)) continue;
    const remedy = "use lower-case letters, digits and underscores; `search` and `by_` start generated names";
    report.add(
      "invalid-name",
      named.keyLocation,
      `\`${named.name}\` cannot name an index or a check.`,
      remedy,
    );
  }
  const known = [...STANDARD_FIELDS, ...stored.map(({ name }) => name)];
  for (const index of entry.at("indexes").members) {
    for (const { value, location } of index.at("on").items) {
      if (!/^\w+$/.test(value as string) || known.includes(value as string)) continue;
      const remedy = didYouMean(value as string, known, "name a field, or write an expression in brackets");
      report.add("unknown-field", location, `There is no field \`${value}\`.`, remedy);
    }
    const { unique, ...rest } = index.value as Omit<IndexDefinition, "name"> & { unique?: boolean };
    add({ name: identifier(table, index.name), ...rest, isUnique: unique || undefined }, index);
  }
  return indexes;
}

function readSummary(entry: Entry, stored: Field[], report: Report): ResourceDefinition["summary"] {
  const shown = stored.filter(({ access, name }) => access !== "hidden" && name !== "count");
  const numbers = shown.filter(({ kind }) => kind === "integer" || kind === "number" || kind === "money");
  const sums = fieldsNamed(entry.at("sum"), numbers, "a number that can be added up", report);
  const groupable = shown.filter(
    (field) => field.kind !== "json" && field.kind !== "money" && !sums.includes(field),
  );
  const groups = fieldsNamed(
    entry.at("group_by"),
    [...groupable, { name: "created_at" }],
    "a field that can be grouped by",
    report,
  );
  return { groups: groups.map(({ name }) => name), sums: sums.map(({ name }) => name) };
}
