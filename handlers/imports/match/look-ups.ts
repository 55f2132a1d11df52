import { and, eq, lt, ne, or, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { currentWorkspace, isUuid } from "svc/internal";
import type { Batch } from "../batch.ts";
import { type Importable, type Narrowing, rowsWithAll } from "../matching.ts";
import { contradicts, isEquallyKnown, type Rules } from "./fit.ts";
import { otherNamesOf } from "./other-names.ts";
import { giveFingerprint, importedNameOf, isFilled, type Pool, type Sought } from "./pool.ts";
import { valueAt } from "./profile.ts";

/** How many records of one name are fetched at first, and how many for a name that has at least as many. */
const NAMESAKES = { usual: 30, crowded: 1000 };

/** A table lacks the columns of what its resource does not declare. */
type Column = AnyPgColumn | undefined;

const valuesAt = ({ profile }: Sought, paths: string[]) => paths.map((path) => valueAt(profile.values, path));

/** Fetches the records that a batch's rows may be. The later look-ups are only for the rows that are still in doubt. */
export class LookUps {
  readonly #batch: Batch;
  readonly #table: Importable;
  readonly #columns: Record<string, Column>;
  readonly #rules: Rules;
  readonly #pool: Pool;
  readonly #where: SQL | undefined;

  constructor(batch: Batch, table: Importable, rules: Rules, pool: Pool, where: SQL | undefined) {
    this.#batch = batch;
    this.#table = table;
    this.#columns = table as never;
    this.#rules = rules;
    this.#pool = pool;
    this.#where = where;
  }

  async run(rows: Sought[]): Promise<void> {
    // A first import is often the largest, and while it is checked there is nothing to find.
    if (this.#batch.writer || (await this.#hasAny(this.#table.id)))
      await this.#byName(await this.#byId(rows));
  }

  /** The order keeps the planner to that column's index. */
  async #hasAny(order: AnyPgColumn, where = sql`true`): Promise<boolean> {
    const isOne = and(eq(this.#table.workspace_id, currentWorkspace), where);
    const first = sql`select 1 from ${this.#table} where ${isOne} order by ${order} limit 1`;
    return (await this.#batch.db.execute(first)).length > 0;
  }

  /** Gives the rows for which it found nothing certain. */
  async #byId(rows: Sought[]): Promise<Sought[]> {
    const { keys, isContact } = this.#rules;
    const { id, _source_id, external_id, _name_key } = this.#columns;
    const pool = this.#pool;
    await this.#load([id], rows, (row) => [[row.ownId, row.sourceId].find((one) => one && isUuid(one))]);
    await this.#load([_source_id], rows, (row) => [
      row.sourceId ?? (isContact && !row.rival ? null : row.fingerprint),
    ]);
    await this.#load([external_id], rows, (row) => [row.profile.values.external_id ?? row.sourceId]);
    for (const key of keys) {
      const columns = key.map((field) => pool.keyColumns.get(field));
      await this.#load(columns, rows, (row) => valuesAt(row, key));
    }
    const open = rows.filter(
      (row) => !pool.linksOf(row).some(([, link]) => link === "certain" || link === "key"),
    );
    // The record that held the plain id may be gone, and without a name key nothing else would find its successor.
    const maybeSuffixed = open.filter(({ sourceId }) => sourceId && (!_name_key || pool.isHeld(sourceId)));
    await this.#load([_source_id], maybeSuffixed, (row) => [pool.suffixedId(row)]);
    return open;
  }

  async #byName(rows: Sought[]): Promise<void> {
    const { name, email, keys, distinct, links, isContact } = this.#rules;
    const { _source_id, _name_key, _imported_name, _email_key } = this.#columns;
    if (!name || !_name_key || !_imported_name) return;
    const few = { limit: NAMESAKES.usual };
    let open = rows;
    const ask = async (columns: Column[], paths: string[]) => {
      await this.#load(columns, open, (row) => valuesAt(row, paths), few);
      open = open.filter((row) => !valuesAt(row, paths).every(isFilled) || !this.#hasEqual(row));
    };
    // A name that is unique has been looked up as a key.
    if (!keys.some((key) => key.join() === name)) {
      const references = distinct.filter((field) => field in links);
      if (references.length > 0)
        await ask([_name_key, ...references.map((field) => this.#columns[field])], [name, ...references]);
      await ask([_name_key], [name]);
      const crowded = open.filter((row) => this.#pool.around(row).length >= NAMESAKES.usual);
      const many = {
        limit: NAMESAKES.crowded,
        where: isContact ? undefined : this.#agreesWithOneOf(crowded),
      };
      await this.#load([_name_key], crowded, (row) => valuesAt(row, [name]), many);
    }
    if (isContact) {
      if (email) await ask([_email_key], [email]);
      await this.#load(
        [_name_key],
        open.flatMap(({ profile }) => otherNamesOf(profile)),
        (other) => [other],
        few,
      );
      const inDoubt = open.filter((row) => row.sourceId === undefined && this.#pool.around(row).length > 1);
      for (const row of inDoubt) giveFingerprint(row);
      await this.#load([_source_id], inDoubt, ({ fingerprint }) => [fingerprint]);
    }
    const renamed = { ...few, where: ne(_imported_name, this.#columns[name] as AnyPgColumn) };
    if (open.length === 0 || !(await this.#hasAny(_imported_name, renamed.where))) return;
    await this.#load(
      [_imported_name],
      open,
      ({ profile }) => [importedNameOf(profile.name) || null],
      renamed,
    );
  }

  /** Narrows a common name to the earlier records whose facts occur among these rows. */
  #agreesWithOneOf(rows: Sought[]): SQL | undefined {
    const { facts, texts } = this.#rules;
    const conditions = facts.flatMap((field) => {
      const column = this.#columns[field];
      const values = rows.map(({ profile }) => profile.values[field]);
      if (!column || texts.includes(field) || !values.every(isFilled)) return [];
      const wanted = sql`array(select jsonb_array_elements_text(${JSON.stringify(values)}::jsonb)::${sql.raw(column.getSQLType())})`;
      return or(sql`${column} is null`, sql`${column} = any(${wanted})`);
    });
    return and(lt(this.#columns.created_at as AnyPgColumn, this.#batch.startedAt), ...conditions);
  }

  /** Whether a record has the row's name and all else that identifies it, so that no other can fit better. */
  #hasEqual(row: Sought): boolean {
    return this.#pool
      .linksOf(row)
      .some(
        ([{ profile }]) =>
          profile.nameKey === row.profile.nameKey &&
          isEquallyKnown(this.#rules, row.profile, profile) &&
          !contradicts(this.#rules, row.profile, profile),
      );
  }

  async #load<Item>(
    columns: Column[],
    items: Item[],
    valuesOf: (item: Item) => unknown[],
    { where, limit }: Narrowing = {},
  ): Promise<void> {
    if (!columns.every((column) => column !== undefined)) return;
    const tuples = items.map(valuesOf).filter((values) => values.every(isFilled));
    const narrowing = { where: and(this.#where, where), limit, isLocked: true };
    for (const row of await rowsWithAll(this.#batch, this.#table, columns, tuples, narrowing))
      this.#pool.add(row);
  }
}
