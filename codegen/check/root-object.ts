import { resolve, type Schema } from "../../runtime/contract/schema.ts";
import type { Entry } from "../load/entry.ts";
import { readSchema, UNREADABLE } from "./schema.ts";
import { isUnreadable } from "./schema-meaning.ts";
import type { NamedTypes } from "./types.ts";

/** Reads a tool's input or output, or an event's data. Each is a plain object, to which the runtime can add. */
export function readRootObject(entry: Entry, { scope, all }: NamedTypes): Schema {
  const written = readSchema(entry, scope);
  if (isUnreadable(written, all)) return UNREADABLE;
  const schema = resolve(written, all);
  if (schema.type === "object" && !schema.oneOf && !schema.additionalProperties) return schema;
  const message = `\`${entry.name}\` must be an object with declared members.`;
  const remedy =
    "use `type: object`, and put a list, a union or free-form content in one of its `properties`";
  scope.report.add("open-root", entry.keyLocation, message, remedy);
  return UNREADABLE;
}
