import { createHash } from "node:crypto";
import type { PropertyDefinition } from "../../../generated/types.ts";
import type { Rules } from "../match/fit.ts";
import { choicesOf, type Entry, type Field, type Shape } from "./shape.ts";

/** No property's key can start so. */
const SOURCE_ID = "_source_id";

/** A record goes by its first text, a required one before any other. Its other values can bear an id out. */
export function recordRules(definitions: PropertyDefinition[]): Pick<Rules, "name" | "facts"> {
  const texts = definitions.filter(({ type }) => type === "text");
  const title = texts.find(({ required }) => required) ?? texts[0];
  const facts = definitions.filter((one) => one !== title && one.type !== "choice" && one.type !== "boolean");
  return { name: title && `properties.${title.key}`, facts: facts.map(({ key }) => `properties.${key}`) };
}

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
    keyOf: () => "",
    warningsFor: (mapped) =>
      mapped.has(SOURCE_ID)
        ? []
        : [
            `The file has no ids, so a row that changes will be a new record next time. --map "Column=source_id" names the column that identifies a row.`,
          ],
    fold(lines) {
      const { values } = lines[0] as Entry;
      const given = keys.toSorted().flatMap((key) => (key in values ? [[key, values[key]]] : []));
      const properties = Object.fromEntries(given);
      if (values[SOURCE_ID] !== undefined) return { source_id: values[SOURCE_ID], properties };
      // Stored records have this digest, so it must stay as it is.
      const fingerprint = `row:${createHash("sha256").update(JSON.stringify(given)).digest("base64url")}`;
      return { fingerprint, properties };
    },
  };
}
