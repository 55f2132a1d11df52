import { ToolError } from "../errors/tool-error.ts";
import { listOf } from "../text/phrases.ts";

type Values = Record<string, unknown>;

/** Two lists with the same items count as equal, whatever their order. */
const textOf = (value: unknown) => JSON.stringify(Array.isArray(value) ? value.toSorted() : value);

/**
 * Refuses an edit that was made from `expected` values which have changed since. Call it with the row locked. A field
 * that already has its `wanted` value is no conflict, so the same edit can be sent twice.
 */
export function refuseStaleEdit(
  noun: string,
  stored: Values,
  expected: Values | undefined,
  wanted: Values,
): void {
  const changed = Object.entries(expected ?? {})
    .filter(([name, value]) => ![value, wanted[name]].map(textOf).includes(textOf(stored[name])))
    .map(([name]) => name.replaceAll("_", " "));
  if (changed.length === 0) return;
  throw new ToolError(
    "STATE_CONFLICT",
    `Someone changed the ${listOf(changed, "and")} of ${noun} after you opened it, so nothing was saved. Check how it stands now, and try again.`,
  );
}

/** The same for a whole record, by the `updated_at` that the caller read. Call it with the row locked. */
export function refuseIfUpdated(
  noun: string,
  stored: { updated_at: string },
  expected: string | undefined,
): void {
  if (expected === undefined || Date.parse(expected) === Date.parse(stored.updated_at)) return;
  throw new ToolError(
    "REVISION_CONFLICT",
    `This ${noun} has changed since you read it, so nothing was saved. Look at it again, and repeat your change.`,
  );
}
