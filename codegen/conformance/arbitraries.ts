import fc, { type Arbitrary } from "fast-check";
import {
  branchesOf,
  type JsonType,
  listedValues,
  resolve,
  type Schema,
  typesOf,
} from "../../runtime/contract/schema.ts";

export const SEED = 20260812;

const AWKWARD_TEXT = [
  "",
  " ",
  "%",
  "_",
  "'",
  '"',
  "\\",
  "{a,b}",
  "NULL",
  "123",
  "=1+1",
  "😀",
  "é\u0301",
  "__proto__",
  "constructor",
];

const LONGEST_TEXT = 3000;
/** Below this depth values have only their required members, so that a recursive type ends. */
const DEEP = 5;
/** A type that is recursive in its required members is cut off here. */
const DEEPEST = 12;
const MOST_MISSES = 500;

/** `filter` would never end for a schema that the generator cannot satisfy, so this lets a misfit through at last. */
function preferring<Value>(values: Arbitrary<Value>, fits: (value: Value) => boolean): Arbitrary<Value> {
  let misses = 0;
  return values.filter((value) => {
    misses = fits(value) || misses === MOST_MISSES ? 0 : misses + 1;
    return misses === 0;
  });
}

const sized = (values: Arbitrary<string>, minLength: number, maxLength: number) =>
  preferring(
    values,
    (value) => !value.includes("\0") && [...value].length >= minLength && [...value].length <= maxLength,
  );

function text(minLength = 0, maxLength = minLength + 12): Arbitrary<string> {
  const values = fc.oneof(
    fc.string({ unit: "binary", minLength, maxLength: Math.min(maxLength, minLength + 12) }),
    fc.constantFrom(...AWKWARD_TEXT),
    // Hard to compress, so that it overflows an index on the column. It is as long as can be, until a failure shrinks it.
    fc
      .tuple(fc.noBias(fc.nat(1000 * LONGEST_TEXT)), fc.nat())
      .map(([length, seed]) => noise(seed, Math.min(length, maxLength, LONGEST_TEXT))),
  );
  return sized(values, minLength, maxLength);
}

function noise(seed: number, length: number): string {
  let state = seed + 1;
  return Array.from({ length }, () => {
    state = (state * 48271) % 2147483647;
    return String.fromCodePoint(0x4e00 + (state % 20000));
  }).join("");
}

function patterned(
  pattern: string,
  { minLength = 0, maxLength = Infinity, examples }: Schema,
): Arbitrary<unknown> {
  if (examples?.length)
    return fc.oneof(fc.constantFrom(...examples), patterned(pattern, { minLength, maxLength }));
  try {
    const size = minLength > 10 ? "medium" : "small";
    return sized(fc.stringMatching(new RegExp(pattern, "u"), { size }), minLength, maxLength);
  } catch {
    // fast-check cannot generate from some patterns, such as those with a lookahead.
    return text();
  }
}

const instants = fc.date({
  min: new Date("0001-01-01T00:00:00Z"),
  max: new Date("9999-12-31T23:59:59Z"),
  noInvalidDate: true,
});
const FORMATS: Record<string, Arbitrary<string>> = {
  uuid: fc.uuid(),
  date: instants.map((time) => time.toISOString().slice(0, 10)),
  "date-time": instants.map((time) => time.toISOString()),
  email: fc.emailAddress(),
  uri: fc.webUrl(),
};

const freeValue = fc.oneof(
  text(),
  fc.integer(),
  fc.boolean(),
  fc.constant(null),
  fc.array(fc.integer(), { maxLength: 2 }),
);

/** Values that a standalone schema accepts, with a bias for the edges of its bounds. Where it finds none, it gives others. */
export function validFor(declared: Schema, definitions = declared.$defs, depth = 0): Arbitrary<unknown> {
  if (depth > DEEPEST) return fc.constant(null);
  const schema = resolve(declared, definitions);
  const [listed, branches, isDeep] = [listedValues(schema), branchesOf(schema), depth > DEEP];
  if (listed) return fc.constantFrom(...listed);
  if (branches) return fc.oneof(...branches.map((branch) => validFor(branch, definitions, depth)));
  if (!schema.type) return freeValue;

  function child(subschema: Schema): Arbitrary<unknown> {
    const build = () => validFor(subschema, definitions, depth + 1);
    // Built on demand, since all the branches of a recursive union would be too many.
    return subschema.$ref && depth > 2 ? fc.constant(null).chain(build) : build();
  }
  const { pattern, minLength = 0, maxLength = Math.max(minLength, LONGEST_TEXT) } = schema;
  const ofType: Record<JsonType, () => Arbitrary<unknown>> = {
    null: () => fc.constant(null),
    boolean: () => fc.boolean(),
    string: () =>
      FORMATS[schema.format ?? ""] ?? (pattern ? patterned(pattern, schema) : text(minLength, maxLength)),
    integer: () =>
      fc.integer({
        min: Math.ceil(schema.minimum ?? Math.floor(schema.exclusiveMinimum ?? -(2 ** 53)) + 1),
        max: Math.floor(schema.maximum ?? Math.ceil(schema.exclusiveMaximum ?? 2 ** 53) - 1),
      }),
    number: () =>
      fc.double({
        min: schema.minimum ?? schema.exclusiveMinimum,
        max: schema.maximum ?? schema.exclusiveMaximum,
        minExcluded: "exclusiveMinimum" in schema,
        maxExcluded: "exclusiveMaximum" in schema,
        noNaN: true,
        noDefaultInfinity: true,
      }),
    array() {
      const { items = {}, minItems = 0, maxItems = Infinity, uniqueItems } = schema;
      if (isDeep && minItems === 0) return fc.constant([]);
      const size = { minLength: minItems, maxLength: Math.min(maxItems, minItems + 3) };
      return uniqueItems
        ? fc.uniqueArray(child(items), { ...size, selector: (item) => JSON.stringify(item) })
        : fc.array(child(items), size);
    },
    object() {
      const { properties = {}, required = [], additionalProperties: extra } = schema;
      const { minProperties = 0, maxProperties = Infinity } = schema;
      const members = Object.entries(properties)
        .filter(([name]) => !isDeep || minProperties > 0 || required.includes(name))
        .map(([name, member]) => [name, child(member)] as const);
      const declaredPart = fc.record(Object.fromEntries(members), { requiredKeys: required });
      const keys = text(0, 12).filter((key) => !Object.hasOwn(properties, key));
      const extraPart = extra
        ? fc.dictionary(keys, extra === true ? freeValue : child(extra), { maxKeys: minProperties + 3 })
        : fc.constant({});
      return preferring(
        fc.tuple(extraPart, declaredPart).map(([extras, known]) => ({ ...extras, ...known })),
        (value) => Object.keys(value).length >= minProperties && Object.keys(value).length <= maxProperties,
      );
    },
  };
  return fc.oneof(...typesOf(schema).map((type) => ofType[type]()));
}

/** Values that have broken systems like this one. */
export const hostileValue: Arbitrary<unknown> = fc.oneof(
  fc.constantFrom<unknown>(
    ...AWKWARD_TEXT,
    ...["a\0b", "\ud83d", "urn:uuid:0198a3c4-7b2e-7c1d-9f60-3e5a8d1b2c47", "0000-01-01", "2026-02-30"],
    ...[
      "0000-01-01T00:00:00Z",
      "2026-06-30T23:59:60Z",
      "9999-12-31T23:59:59-12:00",
      "2026-01-01T00:00:00+23:59",
    ],
    ...[1e21, 2 ** 53, 2 ** 53 - 1, 2 ** 31, -1, 0, 0.5, null, true, [], [[]], {}, { "\0": 1 }],
  ),
  fc.jsonValue({ maxDepth: 2 }),
);
