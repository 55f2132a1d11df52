import { and, ne } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { headOf, IMPORTED_NAME_LENGTH, isUuid, keyFieldOf, resourceOf } from "svc/internal";
import type { Batch } from "../batch.ts";
import type { Values } from "../kinds/shape.ts";
import { type Importable, type Narrowing, rowsWithAll } from "../matching.ts";
import type { Marks } from "./entry.ts";
import type { Link, Rules } from "./fit.ts";
import { isDistinctive, sourceIdOf, suffixed } from "./ids.ts";
import { otherNamesOf } from "./other-names.ts";
import { changedPaths } from "./past.ts";
import { Profile, valueAt } from "./profile.ts";
import { caseless } from "./text.ts";

/** A name that more records share than this is no way to find one. */
const MOST_NAMESAKES = 20;

export interface Sought extends Marks {
  line: number;
  profile: Profile;
  sourceId: string | undefined;
  /** All that a record may be found by for it, once the pool has worked that out. */
  handles?: string[];
}

export interface Candidate {
  /** As the batch has left it so far. */
  profile: Profile;
  /** As it is stored. Undefined for a record that the batch creates. */
  stored: Values | undefined;
  takenBy?: Sought;
}

/** A table lacks the columns of what its resource does not declare. */
type Columns = (AnyPgColumn | undefined)[];

const NOBODY: Candidate[] = [];

const foldedValue = (value: unknown) => (typeof value === "string" ? caseless(value) : value);
const isFilled = (value: unknown) => value !== undefined && value !== null;

export const importedNameOf = (name: string) => headOf(name, IMPORTED_NAME_LENGTH);

/** The records that a batch's rows may be, each under all that it can be found by. */
export class Pool {
  readonly #batch: Batch;
  readonly #table: Importable;
  readonly #columns: Record<string, AnyPgColumn | undefined>;
  /** For each field of a unique key, the column by which it is looked up. That of a text may hold it folded. */
  readonly #keyColumns = new Map<string, AnyPgColumn | undefined>();
  readonly #rules: Rules;
  readonly #narrowing: Narrowing;
  readonly #byId = new Map<string, Candidate>();
  readonly #byHandle = new Map<string, Candidate[]>();

  constructor(batch: Batch, table: Importable, rules: Rules, where: Narrowing["where"]) {
    this.#batch = batch;
    this.#table = table;
    this.#columns = table as never;
    this.#rules = rules;
    this.#narrowing = { where, isLocked: true };
    const resource = resourceOf(table);
    for (const field of rules.keys.flat())
      this.#keyColumns.set(field, this.#columns[(resource && keyFieldOf(resource, field)) ?? field]);
  }

  get all(): Candidate[] {
    return [...this.#byId.values()];
  }

  /** Asks the strongest questions first, and the later ones only for the rows that are still in doubt. */
  async fill(rows: Sought[]): Promise<void> {
    const { name, email, keys, distinct, links, isContact } = this.#rules;
    const { id, _source_id, external_id, _name_key, _imported_name, _email_key } = this.#columns;
    const given = (row: Sought, ...paths: string[]) => paths.map((path) => valueAt(row.profile.values, path));
    await this.#load([id], rows, (row) => [[row.ownId, row.sourceId].find((one) => one && isUuid(one))]);
    await this.#load([_source_id], rows, (row) => [
      row.sourceId ?? (isContact && !row.shares ? undefined : row.fingerprint),
    ]);
    for (const key of keys)
      await this.#load(
        key.map((field) => this.#keyColumns.get(field)),
        rows,
        (row) => given(row, ...key),
      );

    let open = rows.filter((row) => !this.#isFound(row));
    await this.#load([external_id], open, (row) => [row.profile.values.external_id ?? row.sourceId]);
    await this.#load([_source_id], open, (row) => [
      this.#isHeld(row.sourceId) ? this.#suffixedId(row) : null,
    ]);
    if (!name || !_name_key || !_imported_name) return;

    const ask = async (columns: Columns, paths: string[]) => {
      await this.#load(columns, open, (row) => given(row, ...paths), { limit: MOST_NAMESAKES });
      open = open.filter((row) => !given(row, ...paths).every(isFilled) || !this.#hasEqual(row));
    };
    const references = distinct.filter((field) => field in links);
    if (references.length > 0)
      await ask([_name_key, ...references.map((field) => this.#columns[field])], [name, ...references]);
    await ask([_name_key], [name]);
    if (isContact && email) await ask([_email_key], [email]);
    const others = isContact ? open.flatMap(({ profile }) => otherNamesOf(profile)) : [];
    await this.#load([_name_key], others, (other) => [other], { limit: MOST_NAMESAKES });
    if (isContact)
      await this.#load([_source_id], open, (row) => [this.#around(row).length > 1 ? row.fingerprint : null]);
    const where = and(this.#narrowing.where, ne(_imported_name, this.#columns[name] as AnyPgColumn));
    await this.#load([_imported_name], open, ({ profile }) => [importedNameOf(profile.name) || null], {
      where,
      limit: MOST_NAMESAKES,
    });
  }

  add(stored: Values): void {
    if (!this.#byId.has(stored.id as string))
      this.file({ profile: new Profile(stored, this.#rules), stored });
  }

  /** Also to be called when the candidate has changed. */
  file(candidate: Candidate): void {
    const { profile } = candidate;
    const { id, _source_id, external_id, _imported_name } = profile.values;
    this.#byId.set(id as string, candidate);
    const ids = [id, _source_id, sourceIdOf(_source_id), external_id];
    for (const handle of this.#handlesOf(profile, ids, [_imported_name])) {
      const holders = this.#byHandle.get(handle);
      if (!holders) this.#byHandle.set(handle, [candidate]);
      else if (!holders.includes(candidate)) holders.push(candidate);
    }
  }

  /** Each record that has something in common with the row, and what that is. */
  linksOf(row: Sought): [Candidate, Link][] {
    return this.#around(row).flatMap((candidate): [Candidate, Link][] => {
      const link = this.#linkOf(row, candidate.profile);
      return link ? [[candidate, link]] : [];
    });
  }

  /** The unique key that the two share, if they share one. */
  sharedKey({ profile }: Sought, record: Profile): string[] | undefined {
    return this.#rules.keys.find((key) => {
      const handle = this.#keyHandle(profile, key);
      return handle !== undefined && handle === this.#keyHandle(record, key);
    });
  }

  /** The hidden fields by which a later file finds the record that this row makes or changes. */
  marksFor(row: Sought, before: Values | undefined, after: Values): Values {
    const { name, isContact } = this.#rules;
    const held = (before?._source_id ?? null) as string | null;
    const isFree = sourceIdOf(held) === undefined && row.sourceId !== (before?.id ?? null);
    // A contact without namesakes is found by its name, and an unchanged record is not worth a write.
    const wantsFingerprint = () =>
      (!isContact || row.shares || this.#around(row).length > (before ? 1 : 0)) &&
      (!before || changedPaths([], before, after).length > 0);
    const takesId = isFree && (row.sourceId !== undefined || wantsFingerprint());
    const _source_id = (takesId && this.#freeId(row)) || held;
    if (!name || !this.#columns._imported_name) return { _source_id };
    const isNamed = typeof after[name] === "string" && after[name] !== before?.[name];
    const _imported_name = isNamed ? importedNameOf(after[name] as string) : (before?._imported_name ?? null);
    return { _source_id, _imported_name };
  }

  /** No two records may share a `_source_id`. */
  #freeId(row: Sought): string | undefined {
    const wanted = row.sourceId ?? row.fingerprint;
    if (!this.#isHeld(wanted)) return wanted;
    const other = row.sourceId === undefined ? undefined : this.#suffixedId(row);
    return this.#isHeld(other) ? undefined : other;
  }

  #suffixedId({ sourceId = "", profile }: Sought): string {
    const { distinct, keys } = this.#rules;
    return suffixed(sourceId, [
      profile.nameKey,
      [...distinct, ...keys.flat()].map((path) => profile.text(path)),
    ]);
  }

  #isHeld(id: string | undefined): boolean {
    const holders = this.#byHandle.get(id as string) ?? NOBODY;
    return (
      id !== undefined &&
      holders.some(({ profile: { values } }) => values._source_id === id || values.id === id)
    );
  }

  #linkOf(row: Sought, record: Profile): Link | undefined {
    const { id, _source_id, external_id } = record.values;
    const { sourceId, ownId, fingerprint, profile } = row;
    const given = profile.values.external_id;
    if (ownId === id || sourceId === id || fingerprint === _source_id) return "certain";
    if (isFilled(given) && given === external_id) return "certain";
    const held = sourceIdOf(_source_id);
    const hasId = sourceId !== undefined && [_source_id, held, external_id].includes(sourceId);
    if (hasId && isDistinctive(sourceId)) return "certain";
    if (this.sharedKey(row, record)) return "key";
    if (hasId) return "id";
    if (!this.#columns._name_key) return undefined;
    // A record that came with another id is another thing, whatever its name.
    const hasOtherId =
      (sourceId !== undefined && held !== undefined) || (isFilled(given) && isFilled(external_id));
    return hasOtherId ? undefined : "name";
  }

  #isFound(row: Sought): boolean {
    return this.linksOf(row).some(([, link]) => link === "certain" || link === "key");
  }

  /** Whether a record has the row's name and all else that identifies it, so that no other can fit better. */
  #hasEqual(row: Sought): boolean {
    const paths = [...this.#rules.compared, ...this.#rules.distinct];
    return this.linksOf(row).some(
      ([{ profile }]) =>
        profile.nameKey === row.profile.nameKey &&
        paths.every((path) => profile.text(path) === row.profile.text(path)),
    );
  }

  #around(row: Sought): Candidate[] {
    if (this.#byId.size === 0) return NOBODY;
    const { profile, ownId, sourceId, fingerprint } = row;
    row.handles ??= this.#handlesOf(
      profile,
      [ownId, sourceId, fingerprint, profile.values.external_id],
      this.#rules.isContact ? otherNamesOf(profile) : [],
    );
    const found = new Set<Candidate>();
    for (const handle of row.handles) for (const one of this.#byHandle.get(handle) ?? NOBODY) found.add(one);
    return [...found];
  }

  /** Texts of different sorts may be equal, which only brings up a record that is then found to have no link. */
  #handlesOf(profile: Profile, ids: unknown[], otherNames: unknown[]): string[] {
    const { email = "", keys } = this.#rules;
    const handles = [...ids, ...keys.map((key) => this.#keyHandle(profile, key))];
    if (this.#columns._name_key) handles.push(profile.nameKey, ...otherNames.map(foldedValue));
    if (this.#columns._email_key) handles.push(profile.text(email));
    return handles.filter(Boolean) as string[];
  }

  #keyHandle({ values }: Profile, key: string[]): string | undefined {
    if (!key.every((field) => isFilled(values[field]))) return undefined;
    const isFolded = (field: string) => this.#keyColumns.get(field) !== this.#columns[field];
    return JSON.stringify([
      key,
      key.map((field) => (isFolded(field) ? foldedValue(values[field]) : values[field])),
    ]);
  }

  async #load<Item>(
    columns: Columns,
    items: Item[],
    valuesOf: (item: Item) => unknown[],
    narrowing?: Narrowing,
  ): Promise<void> {
    if (!columns.every((column) => column !== undefined)) return;
    const tuples = items.map(valuesOf).filter((values) => values.every(isFilled));
    const found = await rowsWithAll(this.#batch, this.#table, columns, tuples, {
      ...this.#narrowing,
      ...narrowing,
    });
    for (const row of found) this.add(row);
  }
}
