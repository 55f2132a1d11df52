// A list with `page.fields` answers only the members of each row that the caller selects.
import { isRecord, mapSubschemas, type Schema } from "./schema.ts";

/** Every selection has these, if its row does. Without `untrusted`, a third party's words would pass as our own. */
export const ALWAYS_SELECTED = ["id", "untrusted"] as const;

const isSelection = (branch: unknown) => isRecord(branch) && branch["x-svc-selection"] === true;

/** The whole row, if this is a published row that `fields` can narrow. Any other schema comes back as it is. */
export function wholeRowOf(schema: Schema): Schema {
  const { anyOf } = schema;
  if (!Array.isArray(anyOf) || anyOf.length !== 2 || !anyOf.some(isSelection)) return schema;
  return anyOf.find((branch) => !isSelection(branch)) ?? schema;
}

/** What a published answer promises to a call that sends no `fields`. */
export function withWholeRows(schema: Schema): Schema {
  return mapSubschemas(wholeRowOf(schema), withWholeRows);
}
