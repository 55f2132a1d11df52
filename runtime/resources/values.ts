// The rules about a field's value that JSON Schema cannot hold, since a value that is already stored stays acceptable.

import { isDeepStrictEqual } from "node:util";
import type { FieldDefinition, ResourceDefinition } from "../contract/resource.ts";
import { isRecord } from "../contract/schema.ts";
import { isCurrency } from "../text/money.ts";
import { isBlank, quoted } from "../text/phrases.ts";

/** Many systems write a date in this year to mean "never". */
const YEAR_OF_NEVER = 9999;

/** The value as it is stored. */
export function normalised({ kind }: FieldDefinition, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (kind === "currency") return value.toUpperCase();
  return kind === "reference" || kind === "uuid" ? value.toLowerCase() : value;
}

/** Why no caller can have meant this value, as a sentence that starts with the field's name. */
export function problemWith(name: string, field: FieldDefinition, value: unknown): string | undefined {
  if (typeof value !== "string") return undefined;
  if (field.kind === "text" && (field.isRequired || name === "external_id") && isBlank(value))
    return `${name} must hold more than spaces.`;
  if (field.kind === "currency" && !isCurrency(value))
    return `${name} must be an ISO 4217 currency code, such as EUR or USD, and ${quoted(value)} is none.`;
  if (!field.years) return undefined;
  const [year, [first, last]] = [Number(value.slice(0, 4)), field.years];
  if ((year >= first && year <= last) || year === YEAR_OF_NEVER) return undefined;
  return `${name} must be in the years ${first} to ${last}, and ${quoted(value)} is not.`;
}

/** For code that writes rows in bulk: the first value that no caller can have meant, unless the stored row has it already. */
export function firstProblem({ fields }: ResourceDefinition, given: object, stored?: object) {
  for (const [name, value] of Object.entries(given)) {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    const message = field && problemWith(name, field, value);
    if (message && !isUnchanged(field, (stored as Record<string, unknown> | undefined)?.[name], value))
      return { field: name, message };
  }
  return undefined;
}

/** What a merged object holds once the patch is applied. */
export function merged(stored: unknown, patch: unknown): Record<string, unknown> {
  if (!isRecord(patch)) return {};
  const entries = Object.entries({ ...(stored as object), ...patch });
  return Object.fromEntries(entries.filter(([key]) => patch[key] !== null));
}

/** Whether giving this value would leave the field as it is. */
export function isUnchanged(field: FieldDefinition, stored: unknown, given: unknown): boolean {
  if (field.isMerged) return isDeepStrictEqual(stored, merged(stored, given));
  if (field.kind === "time" && typeof stored === "string" && typeof given === "string")
    return Date.parse(stored) === Date.parse(given);
  return stored === given || isDeepStrictEqual(stored, normalised(field, given));
}
