import { type HttpBinding, pathParameters } from "../contract/definitions.ts";
import { type FieldPath, fieldName } from "../text/phrases.ts";
import { SvcError } from "./errors.ts";

/** All that a caller must know of a tool in order to call it. */
export interface Route extends Pick<HttpBinding, "method" | "path"> {
  /** True for a write or a proposal, which gets an Idempotency-Key. */
  writes?: boolean;
  /** True for a proposal, whose usual answer is a card. */
  proposes?: boolean;
  /** The member that holds a list's rows. */
  rows?: string;
}

export type Input = Record<string, unknown>;

/** Divides an input between path and body, and refuses what would arrive as something else. */
export function splitInput({ method, path }: Route, input: Input): { inPath: Input; body?: Input } {
  const unsendable = findNonFinite(input);
  if (unsendable) throw new SvcError("INVALID_FIELD", `${fieldName(unsendable)} must be a finite number.`);

  const names = pathParameters(path);
  for (const name of names) {
    const value = input[name];
    // A URL drops these segments, so the request would reach another route.
    if (typeof value !== "string" || ["", ".", ".."].includes(value))
      throw new SvcError("INVALID_FIELD", `${name} is required, and must be an id.`);
  }
  const inPath = Object.fromEntries(names.map((name) => [name, input[name]]));
  const rest = Object.entries(input).filter(([name, value]) => value !== undefined && !names.includes(name));
  if (method !== "GET") return { inPath, body: Object.fromEntries(rest) };
  if (rest[0]) throw new SvcError("UNKNOWN_FIELD", `Unknown field ${fieldName([rest[0][0]])}.`);
  return { inPath };
}

/** Where `value` holds NaN or an infinity, which JSON would turn into null. */
export function findNonFinite(value: unknown): FieldPath | undefined {
  const pending: [unknown, FieldPath][] = [[value, []]];
  const seen = new Set<unknown>();
  for (const [item, path] of pending) {
    if (typeof item === "number" && !Number.isFinite(item)) return path;
    if (typeof item !== "object" || item === null || seen.has(item)) continue;
    seen.add(item);
    for (const [key, member] of Array.isArray(item) ? item.entries() : Object.entries(item)) {
      if (typeof member === "object" || (typeof member === "number" && !Number.isFinite(member)))
        pending.push([member, [...path, key]]);
    }
  }
  return undefined;
}
