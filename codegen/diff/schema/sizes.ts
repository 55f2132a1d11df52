import type { Schema } from "../../../runtime/contract/schema.ts";
import { type Change, missingFrom, namesIn } from "../finding.ts";
import { namesOfTrue } from "./scalars.ts";
import { type Movement, type Pair, verdictOf, type Walk, wasAndIs } from "./walk.ts";

/** How many items or members there may be. `filled` names the members that each side's validator fills in. */
export function compareSizes(
  { base, head }: Pair<Schema>,
  { direction }: Walk,
  filled: Pair<string[]> = { base: [], head: [] },
): Change[] {
  const report = (movement: Movement, aspects: string[]) =>
    aspects.map((aspect) => ({
      verdict: verdictOf(direction, movement),
      rule: `${direction}-${aspect}-${movement}`,
      message:
        base.maxProperties === head.maxProperties && aspect === "max-properties"
          ? "With its defaults filled in, it may have more members than it allows."
          : wasAndIs([base], [head]),
    }));
  if (base.type === "array") {
    return [
      ...report("narrowed", arrayOverreach(base, head)),
      ...report("widened", arrayOverreach(head, base)),
    ];
  }
  return [
    ...report("narrowed", objectOverreach(base, head, filled.head, missingFrom(filled.base, filled.head))),
    ...report("widened", objectOverreach(head, base, filled.base, [])),
  ];
}

function arrayOverreach({ minItems = 0, maxItems = Infinity, uniqueItems }: Schema, other: Schema): string[] {
  return namesOfTrue({
    "min-items": minItems < (other.minItems ?? 0),
    "max-items": maxItems > (other.maxItems ?? Infinity),
    "unique-items": other.uniqueItems === true && !uniqueItems && maxItems > 1,
  });
}

/** The validator counts members after it has filled in defaults. */
function objectOverreach(schema: Schema, other: Schema, filled: string[], newlyFilled: string[]): string[] {
  const { properties = {}, required = [], minProperties = 0, maxProperties = Infinity } = schema;
  const possible =
    schema.additionalProperties === false ? namesIn(Object.keys(properties), filled).length : Infinity;
  return namesOfTrue({
    "min-properties": Math.max(minProperties, namesIn(required, filled).length) < (other.minProperties ?? 0),
    "max-properties":
      Math.min(maxProperties + newlyFilled.length, possible) > (other.maxProperties ?? Infinity),
  });
}
