import { type SQL, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import {
  DatabaseError,
  givenValue,
  insertEach,
  linkNameOf,
  resourceOf,
  updateEach,
  violationOf,
} from "svc/internal";
import type { Batch } from "./batch.ts";
import type { Values } from "./kinds/shape.ts";
import type { Importable } from "./matching.ts";
import { checkedSoFar } from "./resource/checked.ts";
import { brokenConstraints } from "./resource/constraints.ts";
import { RowProblem } from "./tally.ts";

/** A record that a batch creates or changes. */
export interface Pending {
  row: Values & { id: string };
  /** As it is stored. Undefined for a new record. */
  before: Values | undefined;
}

export type Refusals = Map<Pending, RowProblem>;

/** The way of the rows that go through a handler. While a batch is only checked, `save` leaves nothing behind. */
export interface CustomWrites {
  takes(pending: Pending): boolean;
  save(pending: Pending[]): Promise<Refusals>;
}

/** A value that does not fit, a broken constraint, or an entry too long for its index. */
const FAULT_OF_A_ROW = /^(?:22|23|54000)/;

/** Writes these columns of each record, unless the batch is only being checked. It gives the records that were refused. */
export async function writeRows(
  batch: Batch & { customWrites?: CustomWrites },
  table: Importable,
  columns: string[],
  given: Pending[],
): Promise<Refusals> {
  const { writer, customWrites } = batch;
  const resource = resourceOf(table);
  const refusals: Refusals = new Map();
  const rowsOf = (some: Pending[], isNew: boolean) =>
    some.filter(({ before }) => !before === isNew).map(({ row }) => row);
  // A record may give up a unique value that a new one takes.
  const pending = [...given.filter(({ before }) => before), ...given.filter(({ before }) => !before)];
  const handled = new Set(pending.filter((one) => customWrites?.takes(one)));

  function refuse(one: Pending, constraint: string | undefined, detail = ""): void {
    const [field = ""] = resource?.indexes.find(({ name }) => name === constraint)?.on ?? [];
    const message = resource && violationOf(resource, one.row, constraint)?.message;
    const column = resource?.fields[field]?.reference ? linkNameOf(resource, field) : field;
    const isShown = resource?.fields[field] && resource.fields[field].access !== "hidden";
    // Postgres's own words for a constraint would quote the row's hidden values.
    const reason = message ?? `It cannot be stored: ${constraint ? `it breaks ${constraint}` : detail}.`;
    refusals.set(one, new RowProblem(isShown ? column : null, reason));
  }

  /** Where a statement fails for the sake of a row, its halves are tried until that row stands alone. */
  async function isolating(some: Pending[], attempt: (some: Pending[]) => Promise<unknown>): Promise<void> {
    if (some.length === 0) return;
    try {
      await attempt(some);
    } catch (error) {
      if (!(error instanceof DatabaseError) || !FAULT_OF_A_ROW.test(error.code)) throw error;
      if (some.length === 1) return refuse(some[0] as Pending, error.constraint, error.detail);
      await isolating(some.slice(0, some.length / 2), attempt);
      await isolating(some.slice(some.length / 2), attempt);
    }
  }

  if (writer)
    await isolating(
      pending.filter((one) => !handled.has(one)),
      async (some) =>
        writer.session.savepoint?.(async () => {
          await updateRows(batch, table, columns, rowsOf(some, false));
          await insertRows(batch, table, [...columns, "id"], rowsOf(some, true));
        }),
    );
  else if (resource)
    await isolating(pending, async (some) => {
      // A handler may mend what would break a check, so there its own run decides.
      const isFinal = (one: Pending, name: string) =>
        !handled.has(one) || !resource.checks.some((check) => check.name === name);
      for (const [one, name] of await brokenConstraints(batch, table, resource, some))
        if (isFinal(one, name)) refuse(one, name);
    });

  const toSave = [...handled].filter((one) => !refusals.has(one));
  if (customWrites && toSave.length > 0)
    for (const [one, problem] of await customWrites.save(toSave)) refusals.set(one, problem);

  const isTree = Object.values(resource?.fields ?? {}).some(
    ({ reference }) => reference?.table === resource?.table,
  );
  for (const one of !writer && isTree ? pending.filter((other) => !refusals.has(other)) : []) {
    checkedSoFar(batch).file(one.row, resource?.import?.identity.name);
    if (!one.before && customWrites) checkedSoFar(batch).created.set(one.row.id, one.row);
  }
  return refusals;
}

/** A record that has no value for a field with an SQL default gets that default. */
function valuesFor(table: PgTable, keys: string[]): Record<string, SQL> {
  const orDefault = (key: string, usual = resourceOf(table)?.fields[key]?.defaultSql) =>
    usual ? sql`coalesce(${givenValue(key)}, ${sql.raw(usual)})` : givenValue(key);
  return Object.fromEntries(keys.map((key) => [key, orDefault(key)]));
}

export async function insertRows(
  { writer }: Pick<Batch, "writer">,
  table: PgTable,
  keys: string[],
  rows: object[],
): Promise<void> {
  if (rows.length > 0)
    await writer?.db.execute(insertEach(table, valuesFor(table, keys), JSON.stringify(rows)));
}

export async function updateRows(
  { writer }: Pick<Batch, "writer">,
  table: Importable,
  keys: string[],
  rows: object[],
): Promise<void> {
  if (rows.length > 0)
    await writer?.db.execute(updateEach(table, valuesFor(table, keys), JSON.stringify(rows)));
}
