// What the generated serialisers are built from.

export { isRecord, mapValues } from "./schema.ts";

/** Copies a value, leaving out every member that its schema does not declare. */
export type Serialiser = (value: unknown) => unknown;

export interface Serialisers {
  /** By tool. */
  outputs: Record<string, Serialiser>;
  events: Record<string, Serialiser>;
}

/** Where a scalar is declared, an object is left out, unless it writes itself as one, as a `Date` does. */
export function scalar(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  return "toJSON" in value && typeof value.toJSON === "function" ? scalar(value.toJSON()) : undefined;
}

/** For a member of a paged answer, which may be a function of the rows that fit. */
export function deferred(value: unknown, serialise: Serialiser): unknown {
  return typeof value === "function" ? (rows: unknown) => serialise(value(rows)) : serialise(value);
}
