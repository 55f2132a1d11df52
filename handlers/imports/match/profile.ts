import type { Values } from "../kinds/shape.ts";
import { areSame, caseless, comparable, wordsOf } from "./text.ts";

/** What a record's history says about it. Changes that were undone do not count. */
export interface Past {
  /** By path, the values that edits here have replaced since an import last set it, oldest first. */
  replaced: Map<string, unknown[]>;
  /** By path, every value that it has had, also those that an import replaced. */
  earlier: Map<string, unknown[]>;
  /** Its history does not reach back to its creation. */
  hasGap: boolean;
  isImported: boolean;
}

export const NO_PAST: Past = { replaced: new Map(), earlier: new Map(), hasGap: false, isImported: false };

/** Cutting a path anew for each row would take a tenth of an import's time, since each piece must be hashed again. */
const PIECES = new Map<string, [field: string, key?: string]>();
const MOST_PIECES = 10_000;

export function piecesOf(path: string): [field: string, key?: string] {
  let pieces = PIECES.get(path);
  if (pieces) return pieces;
  const dot = path.indexOf(".");
  pieces = dot < 0 ? [path] : [path.slice(0, dot), path.slice(dot + 1)];
  if (PIECES.size < MOST_PIECES) PIECES.set(path, pieces);
  return pieces;
}

/** A path is a field, or a key of an object as in `details.phone`. */
export function valueAt(values: Values, path: string): unknown {
  const [field, key] = piecesOf(path);
  const value = values[field] as Values | null | undefined;
  if (key === undefined) return value;
  return value && Object.hasOwn(value, key) ? value[key] : undefined;
}

export type Agreement = "agrees" | "differs" | undefined;

/** A row's or a record's values, ready to be compared many times. */
export class Profile {
  readonly values: Values;
  /** As it is written. It is empty for a contact that only goes by its email address. */
  readonly name: string;
  readonly nameKey: string;
  past: Past;
  #words: string[] | undefined;
  readonly #texts = new Map<string, string>();

  constructor(values: Values, { name, email }: { name?: string; email?: string }, past = NO_PAST) {
    this.past = past;
    this.values = values;
    const written = String((name && valueAt(values, name)) ?? "");
    this.nameKey = caseless(written);
    this.name = email && written === valueAt(values, email) ? "" : written;
  }

  /** Of its name. */
  get words(): string[] {
    this.#words ??= wordsOf(this.name);
    return this.#words;
  }

  /** Whether the row's value is one that this record has or has had. A blank counts. */
  hasHad(row: Profile, path: string): boolean {
    const known = [valueAt(this.values, path), ...(this.past.earlier.get(path) ?? [])];
    return row.text(path) === "" || known.some((value) => comparable(path, value) === row.text(path));
  }

  /** For a stored record: whether it has changed since it was made. */
  get isEdited(): boolean {
    return this.values.updated_at !== this.values.created_at;
  }

  text(path: string): string {
    let text = this.#texts.get(path);
    if (text === undefined) {
      text = comparable(path, valueAt(this.values, path));
      this.#texts.set(path, text);
    }
    return text;
  }

  /** Undefined if either has no value. A row that repeats what an edit here has replaced agrees with the record. */
  compare(row: Profile, path: string): Agreement {
    const given = row.text(path);
    if (given === "") return undefined;
    if (areSame(path, given, this.text(path))) return "agrees";
    if (this.past.replaced.get(path)?.some((earlier) => comparable(path, earlier) === given)) return "agrees";
    return this.text(path) === "" ? undefined : "differs";
  }
}

/** A date may slip by half a year. Beyond that, it belongs to another year's record. */
const MOST_SLIP_MS = 180 * 86_400_000;

/** Whether both have a date at this path, and the two are too far apart to be one record's. */
export function areFarApart(row: Profile, record: Profile, path: string): boolean {
  if (record.compare(row, path) !== "differs") return false;
  const [a = 0, b = 0] = [row, record].map(({ values }) => Date.parse(valueAt(values, path) as string));
  return Math.abs(a - b) > MOST_SLIP_MS;
}
