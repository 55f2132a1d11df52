import { CUT_MARK } from "../contract/envelope.ts";
import { isRecord, listedValues, type Schema, schemaFor } from "../contract/schema.ts";
import { headOf } from "../text/phrases.ts";

/** Ids, times, cursors and the like, which mean nothing once cut. */
const EXACT_NAME = /(?:^|_)(?:id|ids|at|cursor|seq|key|token|hash|sha256|url)$|[a-z](?:Id|Ids|Key)$/;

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
    if (kept.length === items.length) return kept;
    // The first item that did not fit stands for the tail, so that the list cannot be written back as if whole.
    const last = marked(items[kept.length], itemSchema, name);
    return last === undefined ? kept : [...kept, last];
  }

  /** The value at its shortest, with the mark of a cut in one of its texts. Undefined if none can hold the mark. */
  function marked(value: unknown, declared: Schema, name: string): unknown {
    if (isWhole(value, declared)) return undefined;
    const schema = schemaFor(value, declared, rootSchema.$defs);
    if (typeof value === "string") {
      const text = headOf(value, 2 * (schema.minLength ?? 0)) + CUT_MARK;
      return isExact(schema, name) || text.length > (schema.maxLength ?? Infinity) ? undefined : text;
    }
    if (Array.isArray(value)) {
      const first = (schema.minItems ?? 0) > 1 ? undefined : marked(value[0], schema.items ?? {}, name);
      return first === undefined ? undefined : [first];
    }
    if (!isRecord(value)) return undefined;
    for (const [key, member] of Object.entries(schema.properties ?? {})) {
      const text = marked(value[key], member, key);
      if (text !== undefined) return { ...shortenObject(value, schema, 0), [key]: text };
    }
    return undefined;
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
  return text.length > length + CUT_MARK.length + 1 ? headOf(text, length) + CUT_MARK : text;
}
