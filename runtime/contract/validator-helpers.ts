// Generated validators call these where AJV's own code takes quadratic time.
import type { ErrorObject } from "ajv";
import { canonicalJson } from "./canonical-json.ts";

/** In place, where AJV copies the whole list for each bad item. */
export function addErrors(errors: ErrorObject[], more: ErrorObject[]): ErrorObject[] {
  for (const error of more) errors.push(error);
  return errors;
}

export function hasRepeats(items: unknown[]): boolean {
  const [scalars, others] = [new Set(), new Set()];
  return items.some((item) => {
    const [seen, key] = typeof item === "object" ? [others, canonicalJson(item)] : [scalars, item];
    return seen.size === seen.add(key).size;
  });
}
