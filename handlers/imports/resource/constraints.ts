// Works out which rows Postgres would refuse, without writing them. Writing and rolling back would double an import's time.

import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import {
  currentWorkspace,
  type FieldDefinition,
  type IndexDefinition,
  keyFieldOf,
  type ResourceDefinition,
} from "svc/internal";
import type { Batch } from "../batch.ts";
import type { Importable } from "../matching.ts";
import type { Pending } from "../write.ts";
import { checkedSoFar } from "./checked.ts";

type Verdict = {
  id: string;
  /** For each check. */
  fails: boolean[];
  /** For each unique index, the row's key in it, and the stored record that has that key. */
  keys: (string | null)[];
  holders: (string | null)[];
};

const list = (parts: SQL[], separator = ", ") => sql.join(parts, sql.raw(separator));
const column = (field: FieldDefinition | undefined) => `"${field?.column}"`;

/** Gives the name of the constraint that each refused row breaks. Rows come in the order in which they would be written. */
export async function brokenConstraints(
  batch: Batch,
  table: Importable,
  resource: ResourceDefinition,
  pending: Pending[],
): Promise<Map<Pending, string>> {
  const { checks, fields } = resource;
  const mayHold = (part: string, { row }: Pending) =>
    row[part] !== null || fields[part]?.computed || !fields[part]?.isNullable;
  // The importer keeps its own hidden keys apart.
  const indexes = resource.indexes.filter(
    ({ isUnique, on }) =>
      isUnique && on.every((part) => !part.startsWith("_") && pending.some((one) => mayHold(part, one))),
  );
  const computed = Object.values(fields).filter(({ computed, access }) => computed && access !== "hidden");
  const broken = new Map<Pending, string>();
  if (pending.length === 0 || checks.length + indexes.length + computed.length === 0) return broken;

  const verdicts = await batch.db.execute<Verdict>(verdictsOn(table, resource, indexes, computed, pending));
  const byId = new Map(verdicts.map((verdict) => [verdict.id, verdict]));
  const { holders, updated } = checkedSoFar(batch);
  for (const one of pending) {
    const { id, fails, keys, holders: stored } = byId.get(one.row.id) as Verdict;
    const isTaken = (_: IndexDefinition, at: number) =>
      (holders.get(keys[at] ?? "") ?? id) !== id || (stored[at] && !updated.has(stored[at]));
    const constraint = checks.find((_, at) => fails[at]) ?? indexes.find(isTaken);
    if (constraint) broken.set(one, constraint.name);
    else {
      for (const key of keys) if (key) holders.set(key, id);
      if (one.before) updated.add(id);
    }
  }
  return broken;
}

/** What an index compares, in SQL. Folded text is compared by its stored key, where it has one. */
function partsOf(resource: ResourceDefinition, { on, isFolded }: IndexDefinition): string[] {
  return on.map((part) => {
    const field = Object.hasOwn(resource.fields, part) ? resource.fields[part] : undefined;
    if (!field) return `(${part})`;
    if (!isFolded || field.kind !== "text" || field.values) return column(field);
    const key = keyFieldOf(resource, part);
    return key ? column(resource.fields[key]) : `(svc_unique_key(${column(field)}))`;
  });
}

function verdictsOn(
  table: Importable,
  resource: ResourceDefinition,
  indexes: IndexDefinition[],
  computed: FieldDefinition[],
  pending: Pending[],
): SQL {
  const keyed = indexes.map((index, at) => {
    const parts = partsOf(resource, index);
    const names = parts.map((_, place) => `key${at}_${place}`);
    const where = index.where ?? "true";
    const own = parts.map((part, place) => `case when ${where} then ${part} end as ${names[place]}`);
    const stored = sql`select ${sql.raw(["id", ...parts.map((part, place) => `${part} as ${names[place]}`)].join())}
      from ${table} where workspace_id = ${currentWorkspace} and (${sql.raw(where)})`;
    const equal = (left: string[]) =>
      left.map((part, place) => `${part} = judged.${names[place]}`).join(" and ");
    // Row-level security keeps a query from using an index on an expression, so one scan then serves the whole batch.
    const join = parts.some((part) => part.startsWith("("))
      ? sql`(${stored} offset 0) as ${sql.raw(`holder${at} on ${equal(names.map((name) => `holder${at}.${name}`))}`)}`
      : sql`lateral (${stored} and ${sql.raw(equal(parts))} limit 1) as ${sql.raw(`holder${at}`)} on true`;
    const values = `row(${names.map((name) => `judged.${name}`)})`;
    const key = `case when ${values} is not null then md5('${index.name}' || ${values}::text) end`;
    return { own, join: sql`left join ${join}`, key, holder: `nullif(holder${at}.id, judged.id)` };
  });
  const judged = [
    "id",
    `to_json(array[${resource.checks.map((check) => `(${check.sql}) is false`)}]::boolean[]) as fails`,
    // A computed value can fail too, such as by dividing by zero.
    `num_nulls(${["id", ...computed.map(column)]}) as evaluated`,
    ...keyed.flatMap(({ own }) => own),
  ].join();
  return sql`
    select judged.id, fails, evaluated, ${sql.raw(`to_json(array[${keyed.map(({ key }) => key)}]::text[]) as keys,
      to_json(array[${keyed.map(({ holder }) => holder)}]::uuid[]) as holders`)}
    from (select ${sql.raw(judged)} from (${asStored(table, resource, pending, judged)}) as ${table} offset 0) as judged
    ${list(
      keyed.map(({ join }) => join),
      " ",
    )}`;
}

/** The rows as the table would hold them, with only the columns that `text` may read. */
function asStored(table: Importable, { fields }: ResourceDefinition, pending: Pending[], text: string): SQL {
  const all = Object.entries(fields);
  const computed = all.filter(([, field]) => field.computed && text.includes(field.column));
  const read = [text, ...computed.map(([, field]) => field.computed)].join().toLowerCase();
  const plain = all.filter(([, field]) => !field.computed && read.includes(field.column));
  const rows = pending.map(({ row }) => ({
    id: row.id,
    created_at: row.created_at,
    ...Object.fromEntries(plain.map(([name, field]) => [field.column, row[name] ?? field.default])),
  }));
  const columns: Record<string, AnyPgColumn> = getTableColumns(table);
  const types = plain.map(([name, field]) => `${column(field)} ${columns[name]?.getSQLType()}`);
  const values = plain.map(
    ([, field]) => `coalesce(${column(field)}, ${field.defaultSql ?? "null"}) as ${column(field)}`,
  );
  const times = ["coalesce(created_at, now()) as created_at", "now() as updated_at"];
  return sql`select ${sql.raw(["*", ...computed.map(([, field]) => `(${field.computed}) as ${column(field)}`)].join())} from (
    select ${currentWorkspace} as workspace_id, ${sql.raw(["id", ...times, ...values].join())}
    from jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) as given (${sql.raw(["id uuid", "created_at timestamptz", ...types].join())})
  ) as ${table}`;
}
