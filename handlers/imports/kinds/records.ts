import { createHash } from "node:crypto";
import type { PropertyDefinition } from "../../../generated/types.ts";
import { choicesOf, type Field, overlaid, type Shape } from "./shape.ts";

/** No property's key can start so. */
const SOURCE_ID = "_source_id";

export function recordsOf(definitions: PropertyDefinition[]): Shape {
  const keys = definitions.map(({ key }) => key);
  const fields = definitions.map(
    ({ key, type, label, choices }): Field => ({
      name: key,
      type,
      headers: label ? [label] : [],
      ...(choices && choicesOf(Object.fromEntries(choices.map((choice) => [choice, ""])))),
    }),
  );
  return {
    fields: [{ name: SOURCE_ID, type: "id", headers: ["record id", "external id", "id"] }, ...fields],
    required: [
      ...definitions.filter(({ required }) => required).map(({ key }) => [key]),
      ...(keys.length > 0 ? [keys] : []),
    ],
    exported: ["_id", SOURCE_ID, ...keys],
    keyOf: (text) => text(SOURCE_ID) || JSON.stringify(keys.map(text)),
    warningsFor: (mapped) =>
      mapped.has(SOURCE_ID)
        ? []
        : [
            `The file has no ids, so a row that changes will be a new record next time. --map "Column=source_id" names the column that identifies a row.`,
          ],
    fold(lines, folding) {
      const values = overlaid(lines, folding);
      const given = keys.toSorted().flatMap((key) => (key in values ? [[key, values[key]]] : []));
      // A record has no natural key but all that it says.
      const source_id =
        values[SOURCE_ID] ?? `row:${createHash("sha256").update(JSON.stringify(given)).digest("base64url")}`;
      return { source_id, properties: Object.fromEntries(given) };
    },
  };
}
