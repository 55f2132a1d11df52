import type { Values } from "../kinds/shape.ts";
import { caseless, comparable } from "./text.ts";

/** What a record's history says about it. Changes that were undone do not count. */
export interface Past {
  /** By path, the values that edits here have replaced since an import last set it, oldest first. */
  replaced: Map<string, unknown[]>;
  /** Its history does not reach back to its creation. */
  hasGap: boolean;
  isImported: boolean;
}

export const NO_PAST: Past = { replaced: new Map(), hasGap: false, isImported: false };

/** A path is a field, or a key of an object as in `details.phone`. */
export function valueAt(values: Values, path: string): unknown {
  const dot = path.indexOf(".");
  if (dot < 0) return values[path];
  const [object, key] = [values[path.slice(0, dot)] as Values | null | undefined, path.slice(dot + 1)];
  return object && Object.hasOwn(object, key) ? object[key] : undefined;
}

export type Agreement = "agrees" | "differs" | undefined;

/** A row's or a record's values, ready to be compared many times. */
export class Profile {
  readonly values: Values;
  /** As it is written. It is empty for a contact that only goes by its email address. */
  readonly name: string;
  readonly nameKey: string;
  past = NO_PAST;
  readonly #texts = new Map<string, string>();

  constructor(values: Values, { name, email }: { name?: string; email?: string }) {
    this.values = values;
    const written = String((name && valueAt(values, name)) ?? "");
    this.nameKey = caseless(written);
    this.name = email && written === valueAt(values, email) ? "" : written;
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
    if (given === this.text(path)) return "agrees";
    if (this.past.replaced.get(path)?.some((earlier) => comparable(path, earlier) === given)) return "agrees";
    return this.text(path) === "" ? undefined : "differs";
  }
}

const DAY_MS = 86_400_000;

/** For a date that both have. */
export const daysBetween = (a: Profile, b: Profile, field: string) =>
  Math.abs(Date.parse(a.values[field] as string) - Date.parse(b.values[field] as string)) / DAY_MS;
