import { resolve, type Schema } from "../../runtime/contract/schema.ts";
import { ALWAYS_SELECTED } from "../../runtime/contract/selection.ts";
import { listOf } from "../../runtime/text/phrases.ts";
import type { Types } from "./schemas.ts";

const isAlwaysSelected = (name: string) => ALWAYS_SELECTED.some((always) => always === name);

/** The input that `page.fields` adds, for rows with these members. */
export function fieldsInput(members: string[]): Schema {
  const always = listOf(
    members.filter(isAlwaysSelected).map((name) => `\`${name}\``),
    "and",
  );
  return {
    type: "array",
    items: { type: "string", enum: members },
    minItems: 1,
    description: `Answer only these fields of each row${always && `, and ${always}`}, so that more rows fit. Leave it out for whole rows.`,
  };
}

/** A list's output as it is published: each row is whole, or else a selection of its members. */
export function withSelectableRows(output: Schema, member: string, types: Types): Schema {
  const list = resolve(output.properties?.[member] ?? {}, types);
  const whole = list.items ?? {};
  const { properties, required = [] } = resolve(whole, types);
  const always = required.filter(isAlwaysSelected);
  const selection: Schema = {
    "x-svc-selection": true,
    title: "Selected fields",
    description: "A row of the answer to a call that sends `fields`. Any other call gets whole rows.",
    type: "object",
    ...(always.length > 0 && { required: always }),
    properties,
  };
  const rows = { ...list, items: { anyOf: [whole, selection] } };
  return { ...output, properties: { ...output.properties, [member]: rows } };
}
