import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { headOf, IMPORTED_NAME_LENGTH, keyFieldOf, resourceOf } from "svc/internal";
import type { Values } from "../kinds/shape.ts";
import type { Importable } from "../matching.ts";
import type { Marks } from "./entry.ts";
import type { Link, Rules } from "./fit.ts";
import { fingerprintOf, isDistinctive, sourceIdOf, suffixed } from "./ids.ts";
import { otherNamesOf } from "./other-names.ts";
import { changedPaths } from "./past.ts";
import { Profile } from "./profile.ts";
import { caseless } from "./text.ts";

export interface Sought extends Marks {
  line: number;
  profile: Profile;
  sourceId: string | undefined;
  /** All that a record may be found by for it, once the pool has worked that out. */
  handles: string[] | undefined;
}

export interface Candidate {
  /** As the batch has left it so far. */
  profile: Profile;
  /** As it is stored. Undefined for a record that the batch creates. */
  stored: Values | undefined;
  takenBy?: Sought;
}

/** An address or an id that more records share than this is a placeholder, and only their names tell them apart. */
const MOST_HOLDERS = 20;
const NOBODY: Candidate[] = [];

const foldedValue = (value: unknown) => (typeof value === "string" ? caseless(value) : value);
export const isFilled = (value: unknown) => value !== undefined && value !== null;

export const importedNameOf = (name: string) => headOf(name, IMPORTED_NAME_LENGTH);

/** Most contacts never need one, so the reader saves itself the time. */
export function giveFingerprint(row: Sought): string {
  row.fingerprint ??= fingerprintOf(row.profile.values);
  row.handles?.push(row.fingerprint);
  return row.fingerprint;
}

/** The records that a batch's rows may be, each under all that it can be found by. */
export class Pool {
  readonly #columns: Record<string, AnyPgColumn | undefined>;
  /** For each field of a unique key, the column by which it is looked up. That of a text may hold it folded. */
  readonly keyColumns = new Map<string, AnyPgColumn | undefined>();
  readonly #rules: Rules;
  readonly #byId = new Map<string, Candidate>();
  readonly #heldIds = new Set<unknown>();
  readonly #byHandle = new Map<string, Candidate[]>();

  constructor(table: Importable, rules: Rules) {
    this.#columns = table as never;
    this.#rules = rules;
    const resource = resourceOf(table);
    for (const field of rules.keys.flat())
      this.keyColumns.set(field, this.#columns[(resource && keyFieldOf(resource, field)) ?? field]);
  }

  get all(): Candidate[] {
    return [...this.#byId.values()];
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
    this.#heldIds.add(id).add(_source_id);
    const ids = [id, _source_id, sourceIdOf(_source_id), external_id];
    for (const handle of this.#handlesOf(profile, ids, [_imported_name])) {
      const holders = this.#byHandle.get(handle);
      if (!holders) this.#byHandle.set(handle, [candidate]);
      else if (!holders.includes(candidate)) holders.push(candidate);
    }
  }

  /** Each record that has something in common with the row, and what that is. */
  linksOf(row: Sought): [Candidate, Link][] {
    return this.around(row).flatMap((candidate): [Candidate, Link][] => {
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
    const { name } = this.#rules;
    const held = (before?._source_id ?? null) as string | null;
    const isFree = sourceIdOf(held) === undefined && row.sourceId !== (before?.id ?? null);
    const takesId = isFree && (row.sourceId !== undefined || this.#needsFingerprint(row, before, after));
    const _source_id = (takesId && this.#freeId(row)) || held;
    if (!name || !this.#columns._imported_name) return { _source_id };
    const isNamed = typeof after[name] === "string" && after[name] !== before?.[name];
    const _imported_name = isNamed ? importedNameOf(after[name] as string) : (before?._imported_name ?? null);
    return { _source_id, _imported_name };
  }

  #needsFingerprint(row: Sought, before: Values | undefined, after: Values): boolean {
    // An unchanged record is not worth a write.
    if (before && changedPaths([], before, after).length === 0) return false;
    // A contact is found by its name, unless others are found by that too.
    const others = this.around(row).length - (before ? 1 : 0);
    return !this.#rules.isContact || row.rival !== undefined || others > 0;
  }

  /** No two records may share a `_source_id`. */
  #freeId(row: Sought): string | undefined {
    const wanted = row.sourceId ?? giveFingerprint(row);
    if (!this.isHeld(wanted)) return wanted;
    const other = row.sourceId === undefined ? undefined : this.suffixedId(row);
    return this.isHeld(other) ? undefined : other;
  }

  suffixedId({ sourceId = "", profile }: Sought): string {
    const { distinct, keys } = this.#rules;
    return suffixed(sourceId, [
      profile.nameKey,
      [...distinct, ...keys.flat()].map((path) => profile.text(path)),
    ]);
  }

  isHeld(id: string | undefined): boolean {
    return this.#heldIds.has(id);
  }

  #linkOf(row: Sought, record: Profile): Link | undefined {
    const { id, _source_id, external_id } = record.values;
    const { sourceId, ownId, fingerprint, profile } = row;
    const given = profile.values.external_id;
    if (ownId === id || sourceId === id || fingerprint === _source_id) return "certain";
    const hasExternalId = isFilled(given) && given === external_id;
    // Any program may count from 1, so such an `external_id` is weighed like any other id.
    if (hasExternalId && !/^\d{1,8}$/.test(given as string)) return "certain";
    const held = sourceIdOf(_source_id);
    const hasId = sourceId !== undefined && [_source_id, held, external_id].includes(sourceId);
    if (hasId && isDistinctive(sourceId)) return "certain";
    if (this.sharedKey(row, record)) return "key";
    if (hasId || hasExternalId) return "id";
    if (!this.#columns._name_key) return undefined;
    // A record that came with another id is another thing, whatever its name.
    const hasOtherId =
      (sourceId !== undefined && held !== undefined) || (isFilled(given) && isFilled(external_id));
    return hasOtherId ? undefined : "name";
  }

  around(row: Sought): Candidate[] {
    if (this.#byId.size === 0) return NOBODY;
    const { profile, ownId, sourceId, fingerprint } = row;
    row.handles ??= this.#handlesOf(
      profile,
      [ownId, sourceId, fingerprint, profile.values.external_id],
      this.#rules.isContact ? otherNamesOf(profile) : [],
    );
    let found = NOBODY;
    for (const handle of row.handles) {
      const holders = this.#byHandle.get(handle);
      if (!holders) continue;
      const telling = holders.slice(0, handle === profile.nameKey ? undefined : MOST_HOLDERS);
      found = found === NOBODY ? telling : [...new Set([...found, ...telling])];
    }
    return found;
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
    const isFolded = (field: string) => this.keyColumns.get(field) !== this.#columns[field];
    return JSON.stringify([
      key,
      key.map((field) => (isFolded(field) ? foldedValue(values[field]) : values[field])),
    ]);
  }
}
