// Old values go from the history to the record inside Postgres, so none is rounded or held in memory on the way.
import { type Query, query } from "../../storage/driver.ts";
import type { Values } from "../../storage/drizzle.ts";
import { literal, quotedName } from "../../storage/quote.ts";
import { toWire } from "../../storage/wire.ts";
import { BOUND_WORKSPACE } from "../../storage/workspace-table.ts";
import type { Tracked } from "../tracked.ts";
import type { Entry } from "./due.ts";
import type { ForeignKey } from "./foreign-keys.ts";
import { columnOf, keyOf } from "./paths.ts";

const IS_CHANGE = `change.workspace_id = (select ${BOUND_WORKSPACE}) and change.id = $1`;
const isRecord = (id: string) => `record.workspace_id = (select ${BOUND_WORKSPACE}) and record.id = ${id}`;

/** With the strongest lock, since a record that is to go must gain no new referrer. */
export function locking({ name }: Tracked, ids: string[]): Query {
  const text = `select from ${quotedName(name)} as record where ${isRecord("any($1::uuid[])")} order by id for update`;
  return query(text, toWire(ids));
}

export const selecting = ({ name }: Tracked, id: string) =>
  query(`select to_jsonb(record.*) from ${quotedName(name)} as record where ${isRecord("$1")}`, id);

/** How a record stands to a change. */
export type Comparison = [
  isThere: boolean,
  unlikeAfter: string[],
  unlikeBefore: string[],
  recordedColumns: string[],
  before?: Values | null,
  after?: Values | null,
  current?: Values | null,
];

/** It gives a `Comparison`, whose values are left out unless a rule needs them. */
export function comparing({ id, tracked }: Entry): Query {
  const unlike = (side: string) =>
    `case when action = 'updated' then svc_changed_paths(${side}, stored, $2::text[]) else '{}' end`;
  const text = `
    select stored is not null, ${unlike("after")}, ${unlike("before")}, array(select jsonb_object_keys(before))
      ${tracked.revert || tracked.check ? ", before, after, stored" : ""}
    from svc_changes as change left join lateral (
      select to_jsonb(record.*) as stored from ${quotedName(tracked.name)} as record
      where ${isRecord("change.record_id")} offset 0
    ) as found on true
    where ${IS_CHANGE}`;
  return query(text, String(id), toWire(tracked.merged));
}

/** `old` has the columns named in `$3` as they were before the change, unless `$2` gives other values. */
const withOldRow = ({
  name,
}: Tracked) => `svc_changes as change, jsonb_populate_record(null::${quotedName(name)}, (
  select jsonb_object_agg(key, value) from jsonb_each(change.before || $2::text::jsonb) where key = any($3::text[]))) as old`;

/** The record's object, in which the keys that the parameter lists are as they were before the change. */
function withOldKeys(column: string, keys: string): string {
  const old = `change.before->${literal(column)}`;
  const merged = `(coalesce(record.${quotedName(column)}::jsonb, '{}') - ${keys}::text[]) || (
    select coalesce(jsonb_object_agg(key, value), '{}')
    from jsonb_each(case jsonb_typeof(${old}) when 'object' then ${old} end) where key = any(${keys}::text[]))`;
  return `nullif(${merged}, case jsonb_typeof(${old}) when 'null' then '{}'::jsonb end)`;
}

export function updating({ id, tracked, recordId }: Entry, paths: string[], given: Values): Query {
  const whole = [
    ...new Set([...paths.filter((path) => keyOf(path) === undefined), ...Object.keys(given)]),
  ].sort();
  const merged = [...new Set(paths.map(columnOf))].filter((column) => !whole.includes(column));
  const assignments = [
    ...whole.map((column) => `${quotedName(column)} = old.${quotedName(column)}`),
    ...merged.map((column, index) => `${quotedName(column)} = ${withOldKeys(column, `$${index + 5}`)}`),
  ];
  const keys = merged.map((column) => toWire(paths.filter((path) => columnOf(path) === column).map(keyOf)));
  // Joined by the record's id instead, a table with old statistics would be read whole for each change.
  const text = `
    update ${quotedName(tracked.name)} as record set ${assignments.join(", ")} from ${withOldRow(tracked)}
    where ${IS_CHANGE} and ${isRecord("$4")}`;
  return query(text, String(id), JSON.stringify(given), toWire(whole), recordId, ...keys);
}

/** A column that was added since the deletion gets its default. */
export function restoring({ id, tracked }: Entry, columns: string[], given: Values): Query {
  const names = columns.map(quotedName);
  const text = `
    insert into ${quotedName(tracked.name)} (${["id", ...names].join(", ")}) overriding system value
    select ${["change.record_id", ...names.map((name) => `old.${name}`)].join(", ")} from ${withOldRow(tracked)}
    where ${IS_CHANGE}`;
  return query(text, String(id), JSON.stringify(given), toWire(columns));
}

/** It gives no row if anything refers to the record, even by a key that would cascade. */
export function removing({ tracked: { name }, recordId }: Entry, keys: ForeignKey[]): Query {
  const unreferenced = keys
    .filter(({ target }) => target === name)
    .map(({ table, condition }) => {
      const isAnother = table === name ? "and referrer.id <> record.id" : "";
      return `and not exists (select from ${quotedName(table)} as referrer where ${condition} ${isAnother})`;
    });
  const text = `delete from ${quotedName(name)} as record where ${isRecord("$1")} ${unreferenced.join(" ")} returning 1`;
  return query(text, recordId);
}
