import { type Schema, typesOf } from "./schema.ts";

const isSingle = (schema: Schema) => !schema.items && typesOf(schema).join() !== "null";

const rulesOf = ({ title: _title, description: _description, examples: _examples, ...rules }: Schema) =>
  JSON.stringify(Object.entries(rules).sort());

/**
 * Whether a union takes one value or an array of such values, as a list's filter does. `items` are the alternatives of
 * that array's items. Null may be allowed on either side.
 */
export function isOneOrSeveral(alternatives: Schema[], items: Schema[]): boolean {
  const [alone, listed] = [alternatives, items].map((side) => side.filter(isSingle).map(rulesOf).join());
  return alone !== "" && alone === listed;
}
