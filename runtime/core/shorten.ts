import { isRecord, listedValues, type Schema, schemaFor } from "../contract/schema.ts";
import { headOf } from "../text/phrases.ts";

/** Ids, times, cursors and the like, which mean nothing once cut. */
const EXACT_NAME = /(?:^|_)(?:id|ids|at|cursor|seq|key|token|hash|sha256|url)$|[a-z](?:Id|Ids|Key)$/;
const MARK = "…";

/**
 * Makes copies of `root` that still fit its schema, in which no string or array is much longer than an allowance.
 * Free-form objects and members marked whole are kept entire or left out, since callers write them back.
 */
export function shortener(
  root: Record<string, unknown>,
  rootSchema: Schema,
): (allowance: number) => Record<string, unknown> {
  const sizes = new Map<unknown, number>();
  const sizeOf = (value: unknown) => {
    if (!sizes.has(value)) sizes.set(value, JSON.stringify(value).length);
    return sizes.get(value) as number;
  };

  function shorten(value: unknown, declared: Schema, name: string, allowance: number): unknown {
    const schema = schemaFor(value, declared, rootSchema.$defs);
    if (typeof value === "string")
      return isExact(schema, name) ? value : shortenText(value, schema, allowance);
    if (Array.isArray(value)) return shortenArray(value, schema, name, allowance);
    return isRecord(value) ? shortenObject(value, schema, allowance) : value;
  }

  function shortenArray(items: unknown[], schema: Schema, name: string, allowance: number): unknown[] {
    const itemSchema = schema.items ?? { additionalProperties: true };
    const kept: unknown[] = [];
    let used = 0;
    for (const item of items) {
      const isNeeded = kept.length < (schema.minItems ?? 0);
      if (!isNeeded && (used >= allowance || (isWhole(item, itemSchema) && sizeOf(item) > allowance))) break;
      // Cutting could make two unique items equal.
      const short =
        schema.uniqueItems && sizeOf(item) <= allowance ? item : shorten(item, itemSchema, name, allowance);
      if (!isNeeded && schema.uniqueItems && short !== item) break;
      kept.push(short);
      used += JSON.stringify(short).length + 1;
    }
    return kept;
  }

  function shortenObject(object: Record<string, unknown>, schema: Schema, allowance: number) {
    const kept: [string, unknown][] = [];
    const dropsUndeclared =
      schema.additionalProperties && !schema.minProperties && sizeOf(object) > allowance;
    for (const [name, value] of Object.entries(object)) {
      const member =
        schema.properties && Object.hasOwn(schema.properties, name) ? schema.properties[name] : undefined;
      if (value === undefined || (!member && dropsUndeclared)) continue;
      if (!member) kept.push([name, value]);
      else if (!isWhole(value, member)) kept.push([name, shorten(value, member, name, allowance)]);
      else if (sizeOf(value) <= allowance) kept.push([name, value]);
      // A required member cannot go, so it is emptied rather than left looking nearly complete.
      else if (schema.required?.includes(name)) kept.push([name, shorten(value, member, name, 0)]);
    }
    return Object.fromEntries(kept);
  }

  function isWhole(value: unknown, declared: Schema): boolean {
    const schema = schemaFor(value, declared, rootSchema.$defs);
    const isFreeForm = Boolean(schema.additionalProperties) && (isRecord(value) || schema.type === undefined);
    return isFreeForm || schema["x-svc-whole"] === true || declared["x-svc-whole"] === true;
  }

  return (allowance) => shortenObject(root, rootSchema, allowance);
}

function isExact(schema: Schema, name: string): boolean {
  return (
    schema.format !== undefined ||
    schema.pattern !== undefined ||
    !!listedValues(schema) ||
    EXACT_NAME.test(name)
  );
}

function shortenText(text: string, schema: Schema, allowance: number): string {
  // `minLength` counts code points, each up to two units long.
  const length = Math.max(allowance, 2 * (schema.minLength ?? 0));
  return text.length > length + MARK.length + 1 ? headOf(text, length) + MARK : text;
}
