import { type HasDefault, type HasGenerated, type NotNull, type SQL, sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  date,
  doublePrecision,
  foreignKey,
  index,
  type PgColumnBuilder,
  type PgColumnBuilderBase,
  type PgTableExtraConfigValue,
  text,
  type UpdateDeleteAction,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type {
  FieldDefinition,
  FieldKind,
  IndexDefinition,
  Reference,
  ResourceDefinition,
} from "../contract/resource.ts";
import { instant, jsonb } from "../storage/columns.ts";
import { searchColumns, searchIndexes, sortColumn, uniqueKeyOf } from "../storage/folded-text.ts";
import { literal } from "../storage/quote.ts";
import { type TableWith, workspaceTable } from "../storage/workspace-table.ts";
import { type CaseIndex, caseIndexOf } from "./cases.ts";
import { foreignKeyName, identifier } from "./names.ts";

// The generated files describe a table's columns with these types.
export type NullableColumn<Data> = PgColumnBuilderBase<{
  name: string;
  dataType: "custom";
  columnType: "PgCustomColumn";
  data: NonNullable<Data>;
  driverParam: unknown;
  enumValues: undefined;
}>;
export type RequiredColumn<Data> = NotNull<NullableColumn<Data>>;
export type DefaultedColumn<Data> = HasDefault<RequiredColumn<Data>>;
export type ComputedColumn<Column extends PgColumnBuilderBase> = HasGenerated<Column, { type: "always" }>;

type Columns = Record<string, AnyPgColumn>;

const wholeNumber = (name: string) => bigint(name, { mode: "number" });

const BUILDERS: Record<FieldKind, (name: string) => PgColumnBuilderBase> = {
  text,
  integer: wholeNumber,
  number: doublePrecision,
  boolean,
  date,
  time: instant,
  uuid,
  json: jsonb,
  money: wholeNumber,
  currency: text,
  reference: uuid,
};

const ON_DELETE: Record<Reference["onDelete"], (column: string) => string> = {
  refuse: () => "no action",
  // The key includes the workspace, which must stay.
  clear: (column) => `set null ("${column}")`,
  cascade: () => "cascade",
};

const MARK = Symbol.for("svc.resource");

/** Undefined for a hand-written table. It also knows a table that another copy of this file made. */
export const resourceOf = (table: object) => (table as { [MARK]?: ResourceDefinition })[MARK];

/** The resource's table, with an index for each of its filters, orders and references, and for its search. */
export function tableOf<Name extends string, Declared extends Record<string, PgColumnBuilderBase>>(
  resource: ResourceDefinition,
): TableWith<Name, Declared> {
  const fields = Object.entries(resource.fields);
  const searched = fields.filter(([, { isSearched }]) => isSearched).map(([, { column }]) => column);
  const columns = {
    ...Object.fromEntries(fields.map(([name, field]) => [name, columnOf(field)])),
    ...Object.fromEntries(fields.flatMap(([name, field]) => sortColumnOf(name, field))),
    ...(searched.length > 0 && searchColumns(searched)),
  };
  const table = workspaceTable(resource.table as Name, columns as Declared, (built) => {
    const own = built as unknown as Columns;
    return [
      ...fields.flatMap(([name, field]) => foreignKeyOf(resource, own, name, field)),
      ...lookupIndexes(resource, own),
      ...caseIndexes(resource).map((partial) => declaredIndex(resource, own, partial)),
      ...(searched.length > 0 ? searchIndexes(identifier(resource.table, "search")) : []),
      ...resource.indexes.map((declared) => declaredIndex(resource, own, declared)),
      ...resource.checks.map(({ name, sql: condition }) => check(name, sql.raw(condition))),
    ];
  });
  return Object.defineProperty(table, MARK, { value: resource });
}

function columnOf(field: FieldDefinition): PgColumnBuilderBase {
  const builder = BUILDERS[field.kind](field.column) as PgColumnBuilder;
  if (!field.isNullable) builder.notNull();
  if (field.computed) builder.generatedAlwaysAs(sql.raw(field.computed));
  else if (field.defaultSql) builder.default(sql.raw(field.defaultSql));
  else if (field.default !== undefined) builder.default(defaultOf(field));
  return builder;
}

/** drizzle-kit does not escape the quotes inside a JSON default. */
function defaultOf({ kind, default: value }: FieldDefinition): unknown {
  return kind === "json" ? sql.raw(`${literal(JSON.stringify(value))}::jsonb`) : value;
}

/** The key of the column by which a list is ordered for this field. */
export function sortKeyName({ fields }: ResourceDefinition, name: string): string {
  // Ids rise with time, and their index is there anyway.
  if (name === "created_at") return "id";
  return fields[name]?.kind === "text" ? `_${name}_order` : name;
}

/** Text is ordered without its case and accents, and an enum as its values are listed. */
function sortColumnOf(name: string, field: FieldDefinition): [string, PgColumnBuilderBase][] {
  if (!field.isOrder || field.kind !== "text") return [];
  const column = identifier("", field.column, "order");
  const builder = field.values
    ? wholeNumber(column).generatedAlwaysAs(positionIn(field.values, field.column))
    : sortColumn(column, field.column);
  return [[`_${name}_order`, field.isNullable ? builder : builder.notNull()]];
}

/** A stored value that the enum no longer lists comes last. */
function positionIn(values: string[], column: string): SQL {
  const position = `array_position(array[${values.map(literal).join(", ")}], "${column}")`;
  return sql.raw(`case when "${column}" is not null then coalesce(${position}, ${values.length + 1}) end`);
}

function foreignKeyOf(resource: ResourceDefinition, own: Columns, name: string, field: FieldDefinition) {
  if (!field.reference) return [];
  // Only the key of the other table is needed. Importing that table could load a module that is off.
  const target = workspaceTable(field.reference.table, {});
  const key = foreignKey({
    name: foreignKeyName(resource.table, field.column),
    columns: [own.workspace_id as AnyPgColumn, own[name] as AnyPgColumn],
    foreignColumns: [target.workspace_id, target.id],
  });
  return [key.onDelete(ON_DELETE[field.reference.onDelete](field.column) as UpdateDeleteAction)];
}

/** An index for an exact value goes on with the list's usual order, so that a filtered page needs no sort. */
function lookupIndexes(resource: ResourceDefinition, own: Columns): PgTableExtraConfigValue[] {
  const { fields, filters, order } = resource;
  const usualOrder = sortKeyName(resource, order.replace(/^-/, ""));
  const keysByFirst = new Map<string, string[]>();
  const ordered = Object.keys(fields).filter((name) => fields[name]?.isOrder);
  const ranged = Object.values(filters).flatMap(({ field, operator }) => (operator !== "=" && field) || []);
  const exact = [
    ...Object.values(filters).flatMap(({ field, operator }) => (operator === "=" && field) || []),
    ...Object.keys(fields).filter((name) => fields[name]?.reference),
  ];
  for (const name of exact) keysByFirst.set(name, [name, usualOrder, "id"]);
  for (const key of [...ranged, ...ordered.map((name) => sortKeyName(resource, name))])
    keysByFirst.set(key, [key, "id"]);
  for (const hasIndex of ["id", "external_id"]) keysByFirst.delete(hasIndex);

  return [...keysByFirst].map(([first, keys]) =>
    index(identifier(resource.table, "by", (own[first] as AnyPgColumn).name)).on(
      own.workspace_id as AnyPgColumn,
      ...[...new Set(keys)].map((key) => own[key] as AnyPgColumn),
    ),
  );
}

export function keysOfCase(resource: ResourceDefinition, { timed }: CaseIndex): string[] {
  return timed ? [timed] : [...new Set([sortKeyName(resource, resource.order.replace(/^-/, "")), "id"])];
}

/** A partial index for each of the filters' cases that can have one, unless another index is the same. */
function caseIndexes(resource: ResourceDefinition): IndexDefinition[] {
  const indexes = [...resource.indexes];
  for (const [filter, { cases = {} }] of Object.entries(resource.filters))
    for (const [value, condition] of Object.entries(cases)) {
      const wanted = caseIndexOf(resource, condition);
      if (!wanted) continue;
      const on = keysOfCase(resource, wanted);
      if (
        indexes.some((other) => other.where === wanted.where && on.every((key, at) => key === other.on[at]))
      )
        continue;
      const suffix = /^\w+$/.test(value) ? value : Buffer.from(value).toString("hex");
      indexes.push({ name: identifier(resource.table, "if", filter, suffix), on, where: wanted.where });
    }
  return indexes.slice(resource.indexes.length);
}

function declaredIndex({ fields }: ResourceDefinition, own: Columns, declared: IndexDefinition) {
  const parts = declared.on.map((part) => {
    if (!Object.hasOwn(own, part)) return sql.raw(part);
    const field = fields[part];
    const isFolded = declared.isFolded && field?.kind === "text" && !field.values;
    return isFolded ? uniqueKeyOf(field.column) : (own[part] as AnyPgColumn);
  });
  const built = (declared.isUnique ? uniqueIndex : index)(declared.name).on(
    own.workspace_id as AnyPgColumn,
    ...parts,
  );
  return declared.where ? built.where(sql.raw(declared.where)) : built;
}
