import fc from "fast-check";
import { branchesOf, listedValues, resolve, typesOf } from "../../runtime/contract/schema.ts";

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

const text = (minLength = 0, maxLength = minLength + 12) =>
  fc
    .oneof(
      fc.string({ unit: "binary", minLength, maxLength: Math.min(maxLength, minLength + 12) }),
      fc.constantFrom(...AWKWARD_TEXT),
      // Hard to compress, so that it overflows an index on the column.
      fc.nat().map((seed) => noise(seed, Math.min(maxLength, 3000))),
    )
    .filter(
      (value) => !value.includes("\0") && [...value].length >= minLength && [...value].length <= maxLength,
    );

function noise(seed, length) {
  let state = seed + 1;
  return Array.from({ length }, () => {
    state = (state * 48271) % 2147483647;
    return String.fromCodePoint(0x4e00 + (state % 20000));
  }).join("");
}

const instants = fc.date({
  min: new Date("0001-01-01T00:00:00Z"),
  max: new Date("9999-12-31T23:59:59Z"),
  noInvalidDate: true,
});
const FORMATS = {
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

/** Values that a standalone schema accepts, with a bias for the edges of its bounds. */
export function validFor(declared, definitions = declared.$defs, depth = 0) {
  const schema = resolve(declared, definitions);
  const child = (subschema) => validFor(subschema, definitions, depth + 1);
  if (listedValues(schema)) return fc.constantFrom(...listedValues(schema));
  if (branchesOf(schema))
    return fc.oneof(...branchesOf(schema).map((branch) => validFor(branch, definitions, depth)));
  if (!schema.type) return freeValue;
  const isDeep = depth > 5;
  const ofType = {
    null: () => fc.constant(null),
    boolean: () => fc.boolean(),
    string: () =>
      FORMATS[schema.format] ??
      (schema.pattern ? patterned(schema) : text(schema.minLength, schema.maxLength ?? 3000)),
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
    array: () => {
      const { minItems: minLength = 0, maxItems = Infinity, uniqueItems } = schema;
      if (isDeep && minLength === 0) return fc.constant([]);
      const size = { minLength, maxLength: Math.min(maxItems, minLength + 3) };
      return uniqueItems
        ? fc.uniqueArray(child(schema.items), { ...size, selector: JSON.stringify })
        : fc.array(child(schema.items), size);
    },
    object: () => {
      const {
        properties = {},
        required = [],
        additionalProperties: extra,
        minProperties = 0,
        maxProperties = Infinity,
      } = schema;
      const members = Object.entries(properties).filter(
        ([name]) => !isDeep || minProperties > 0 || required.includes(name),
      );
      const declaredPart = fc.record(
        Object.fromEntries(members.map(([name, member]) => [name, child(member)])),
        { requiredKeys: required },
      );
      const keys = text(0, 12).filter((key) => !Object.hasOwn(properties, key));
      const extraPart = extra
        ? fc.dictionary(keys, extra === true ? freeValue : child(extra), { maxKeys: 3 })
        : fc.constant({});
      return fc
        .tuple(extraPart, declaredPart)
        .map(([extras, known]) => ({ ...extras, ...known }))
        .filter(
          (value) => Object.keys(value).length >= minProperties && Object.keys(value).length <= maxProperties,
        );
    },
  };
  return fc.oneof(...typesOf(schema).map((type) => ofType[type]()));
}

function patterned({ pattern, minLength = 0, maxLength = Infinity }) {
  return fc
    .stringMatching(new RegExp(pattern))
    .filter(
      (value) => !value.includes("\0") && [...value].length >= minLength && [...value].length <= maxLength,
    );
}

/** Values that have broken systems like this one. */
export const hostileValue = fc.oneof(
  fc.constantFrom(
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
