import { resolve, type Schema, typesOf } from "../../runtime/contract/schema.ts";
import type { Entry } from "../load/entry.ts";
import { isUnreadable } from "./schema-meaning.ts";
import type { NamedTypes } from "./types.ts";

/** The members that `fields` can name, for a list whose rows are the output's `member`. */
export function readSelectable(
  member: string,
  output: Schema | undefined,
  entry: Entry,
  { all: types, scope }: NamedTypes,
): string[] | undefined {
  const readable = (schema?: Schema) =>
    schema && !isUnreadable(schema, types) ? resolve(schema, types) : undefined;
  const list = readable(output?.properties?.[member]);
  // A list that is missing, unreadable or no array is reported by another check.
  if (!list || !typesOf(list).includes("array")) return undefined;
  const row = readable(list.items ?? {});
  if (!row) return undefined;

  const names = Object.keys(row.properties ?? {});
  const { location } = entry.at("page", "fields");
  const refuse = (message: string, remedy: string) => {
    scope.report.add("fields-not-selectable", location, message, `${remedy}, or remove \`fields\``);
    return undefined;
  };
  if (typesOf(row).join() !== "object" || names.length === 0) {
    return refuse(
      `The rows of \`${member}\` have no declared members to select from.`,
      "make each row one `type: object` with `properties`",
    );
  }
  if (list.uniqueItems && !row.required?.includes("id"))
    return refuse("Rows without an `id` may be equal once members are left out.", "remove `uniqueItems`");
  return names;
}
