import { describe, expect, test } from "vitest";
import {
  array,
  contract,
  diff,
  integer,
  marked,
  object,
  ref,
  string,
  tagged,
  tool,
  variant,
} from "./contracts.ts";

const withField = (direction, x, types) => contract({ tools: [tool({ [direction]: object({ x }) })], types });

/** Ids without the parts that every row shares. */
function changes(direction, base, head, baseTypes, headTypes = baseTypes) {
  return marked(withField(direction, base, baseTypes), withField(direction, head, headTypes))
    .map((id) => id.replace(`${direction}-`, "").replace(/:pay:(data\.)?x/, ""))
    .sort();
}

const number = { type: "number" };
const anything = { additionalProperties: true };
const freeForm = object({}, [], anything);
const map = (values, more) => ({ type: "object", additionalProperties: values, ...more });
const [a, b, c] = ["a", "b", "c"].map((kind) => variant(kind, { [kind]: string }));

describe("a schema that allows less", () => {
  // The wider schema, the narrower one, and the finding, with ~ for the way that it moved.
  const rows = [
    [number, integer, "type-~"],
    [{ type: ["string", "integer"] }, string, "type-~"],
    [anything, string, "type-~"],
    [anything, freeForm, "type-~"],
    [{ anyOf: [integer, { const: "all" }] }, integer, "type-~"],
    [{ type: ["string", "null"] }, string, "null-±"],
    [{ anyOf: [a, { type: "null" }] }, a, "null-±"],
    [string, { enum: ["a"] }, "enum-~"],
    [{ enum: ["a", "b"] }, { const: "a" }, "value-±=b"],
    [{ enum: ["a", "b c: #"] }, { const: "a" }, "value-±=b%20c%3A%20%23"],
    [{ enum: [0, 1] }, { const: 1 }, "value-±=0"],
    [{ type: "boolean" }, { const: true }, "value-±=false"],
    [integer, { ...integer, minimum: 0 }, "minimum-~"],
    [{ ...integer, maximum: 200 }, { ...integer, maximum: 199 }, "maximum-~"],
    [{ ...number, minimum: 0 }, { ...number, exclusiveMinimum: 0 }, "minimum-~"],
    [{ ...number, maximum: 1 }, { ...number, exclusiveMaximum: 1 }, "maximum-~"],
    [string, { ...string, minLength: 1 }, "min-length-~"],
    [{ ...string, maxLength: 9 }, { ...string, maxLength: 8 }, "max-length-~"],
    [string, { ...string, pattern: "^a" }, "pattern-~"],
    [string, { ...string, format: "uuid" }, "format-~"],
    [array(string), array(string, { minItems: 1 }), "min-items-~"],
    [array(string), array(string, { maxItems: 5 }), "max-items-~"],
    [array(string), array(string, { uniqueItems: true }), "unique-items-~"],
    [array(array(number)), array(array(integer)), "type-~.*.*"],
    [map(number), map(integer), "type-~.*"],
    [freeForm, map(string), "type-~.*"],
    [map(string), map(string, { minProperties: 1 }), "min-properties-~"],
    [map(string), map(string, { maxProperties: 3 }), "max-properties-~"],
    [object({ "y.z": number }), object({ "y.z": integer }), "type-~.y%2Ez"],
    [tagged(a, b, c), tagged(c, a), "variant-±=b"],
    [tagged(a, b), a, "variant-±=b"],
    [tagged(a, variant("b", { n: number })), tagged(variant("b", { n: integer }), a), "type-~.(b).n"],
  ];
  test.each(rows)("%j, then %j", (wide, narrow, finding) => {
    const narrowed = finding.replace("~", "narrowed").replace("±", "removed");
    const widened = finding.replace("~", "widened").replace("±", "added");
    expect(changes("input", wide, narrow)).toEqual([`!${narrowed}`]);
    expect(changes("input", narrow, wide)).toEqual([widened]);
    expect(changes("output", wide, narrow)).toEqual([narrowed]);
    expect(changes("output", narrow, wide)).toEqual([`!${widened}`]);
  });
});

test.each([
  [string, integer, "type"],
  [array(string), object(), "type"],
  [{ ...string, pattern: "^a" }, { ...string, pattern: "^b" }, "pattern"],
  [{ ...string, format: "date" }, { ...string, format: "date-time" }, "format"],
])("%j to %j breaks in both directions, once", (base, head, aspect) => {
  expect(changes("input", base, head)).toEqual([`!${aspect}-narrowed`]);
  expect(changes("output", base, head)).toEqual([`!${aspect}-widened`]);
});

test.each([
  [{ enum: ["a", "b"] }, { type: "string", enum: ["b", "a"] }],
  [{ enum: ["a", "b"] }, { anyOf: [{ const: "b" }, { const: "a" }] }],
  [{ enum: ["a"] }, { ...string, enum: ["a", "too long"], maxLength: 1 }],
  [{ type: ["string", "null"] }, { anyOf: [{ type: "null" }, string] }],
  [{ type: "boolean" }, { enum: [false, true] }],
  [{ type: ["integer", "number"] }, number],
  [
    { ...integer, minimum: 1 },
    { ...integer, exclusiveMinimum: 0 },
  ],
  [{ ...integer, minimum: 1, maximum: 3 }, { enum: [1, 2, 3] }],
  [integer, { ...integer, maximum: Number.MAX_SAFE_INTEGER }],
  [number, { anyOf: [{ ...number, exclusiveMinimum: 0 }, { const: 0 }, { ...number, exclusiveMaximum: 0 }] }],
  [string, { ...string, minLength: 0, title: "T", description: "D", examples: ["e"] }],
  [
    { ...string, format: "uuid" },
    { ...string, format: "uuid", maxLength: 36 },
  ],
  [array(string, { maxItems: 1 }), array(string, { maxItems: 1, uniqueItems: true })],
  [object({ y: string }, ["y"]), object({ y: string }, ["y"], { minProperties: 1 })],
  [
    tagged(a, variant(["b", "c"], { y: string })),
    tagged(variant("c", { y: string }), variant("b", { y: string }), a),
  ],
])("%j and %j are the same", (one, other) => {
  for (const direction of ["input", "output"]) {
    expect(changes(direction, one, other)).toEqual([]);
    expect(changes(direction, other, one)).toEqual([]);
  }
});

describe("members", () => {
  const optional = (y = string) => object({ y });
  const required = (y = string) => object({ y }, ["y"]);
  const byDefault = (value) => ({ ...string, default: value });

  // One object, another, the findings from the first to the second, and those on the way back.
  test.each([
    [object(), optional(), ["added.y"], ["!removed.y"]],
    [object(), required(), ["!required.y"], ["!removed.y"]],
    [optional(), required(), ["!required.y"], ["optional.y"]],
    [object(), required(byDefault("a")), ["added.y"], ["!removed.y"]],
    [optional(byDefault("a")), required(byDefault("a")), [], []],
    [required(), optional(byDefault("a")), ["optional.y"], ["!required.y"]],
    [required(), required(byDefault("a")), ["optional.y"], ["!required.y"]],
    [optional(byDefault("a")), optional(byDefault("b")), ["!default-changed.y"], ["!default-changed.y"]],
    [optional(), optional(byDefault("a")), ["!default-changed.y"], ["!default-changed.y"]],
    [
      optional({ ...freeForm, default: { p: 1, q: 2 } }),
      optional({ ...freeForm, default: { q: 2, p: 1 } }),
      [],
      [],
    ],
    [object(), freeForm, ["opened"], ["!closed"]],
    [freeForm, object({ y: string }, [], anything), ["!type-narrowed.y"], ["type-widened.y", "undeclared.y"]],
    [freeForm, object({ y: anything }, [], anything), ["added.y"], ["undeclared.y"]],
    [map(integer), map(integer, optional(number)), ["type-widened.y"], ["!type-narrowed.y", "undeclared.y"]],
    [optional(), optional({ ...string, deprecated: true }), ["deprecated.y"], ["undeprecated.y"]],
    [optional(), object({ y: string }, [], { maxProperties: 1 }), [], []],
    [
      object({ y: string }, [], { maxProperties: 1 }),
      object({ y: string, z: byDefault("a") }, [], { maxProperties: 1 }),
      ["!max-properties-narrowed", "added.z"],
      ["!removed.z"],
    ],
    [tagged(a, b), tagged(a, { ...b, deprecated: true }), ["deprecated.(b)"], ["undeprecated.(b)"]],
  ])("of an input: %j and %j", (one, other, forth, back) => {
    expect(changes("input", one, other)).toEqual(forth);
    expect(changes("input", other, one)).toEqual(back);
  });

  test.each([
    [object(), optional(), ["added.y"], ["!removed.y"]],
    [object(), required(), ["added.y"], ["!removed.y"]],
    [optional(), required(), ["required.y"], ["!optional.y"]],
    [optional(byDefault("a")), required(byDefault("a")), ["required.y"], ["!optional.y"]],
    [optional(byDefault("a")), optional(byDefault("b")), ["default-changed.y"], ["default-changed.y"]],
    [freeForm, object({ y: string }, [], anything), ["added.y"], ["!removed.y"]],
    [map(integer), map(integer, optional()), ["!type-widened.y", "added.y"], ["!removed.y"]],
    [map(integer), object(), ["!removed.*"], ["type-narrowed.*"]],
    [optional(), optional({ ...string, "x-svc-whole": true }), ["whole-added.y"], ["!whole-removed.y"]],
    [optional(), optional({ ...string, deprecated: true }), ["deprecated.y"], ["undeprecated.y"]],
  ])("of an output: %j and %j", (one, other, forth, back) => {
    expect(changes("output", one, other)).toEqual(forth);
    expect(changes("output", other, one)).toEqual(back);
  });

  test.each(["input", "output"])("a removed %s says whether it had been deprecated", (direction) => {
    const message = (y) =>
      diff(withField(direction, optional(y)), withField(direction, object())).findings[0].message;
    expect(message({ ...string, deprecated: true })).toContain("It had been deprecated.");
    expect(message(string)).not.toContain("deprecated");
  });

  test("a member may be called what every JavaScript object has", () => {
    expect(changes("input", object(), object({ constructor: string }))).toEqual(["added.constructor"]);
  });
});

describe("named types", () => {
  const tree = (name, label) => object({ label, children: array(ref(name)) });

  test("renaming, inlining or unrolling one changes nothing", () => {
    const types = { Tree: tree("Tree", string), Node: tree("Node", string) };
    for (const direction of ["input", "output"]) {
      expect(changes(direction, ref("Tree"), ref("Node"), types)).toEqual([]);
      expect(
        changes(direction, ref("Tree"), object({ label: string, children: array(types.Node) }), types),
      ).toEqual([]);
    }
  });

  test("a change inside a recursive one is found once, under its name", () => {
    const [wide, narrow] = [number, integer].map((label) => ({ Tree: tree("Tree", label) }));
    expect(changes("input", ref("Tree"), ref("Tree"), wide, narrow)).toEqual([
      "!type-narrowed:TreeInput:label",
    ]);
    expect(changes("output", ref("Tree"), ref("Tree"), narrow, wide)).toEqual(["!type-widened:Tree:label"]);
  });

  test("a change that starts below the first level of recursion is found", () => {
    const types = { Tree: tree("Tree", number), Node: tree("Node", integer) };
    expect(changes("input", ref("Tree"), tree("Node", number), types)).toEqual([
      "!type-narrowed.children.*.label",
    ]);
  });

  test("swapping one for another is a change to each place that did so", () => {
    const types = { Full: object({ id: string, name: string }), Brief: object({ id: string }) };
    const both = (name) => object({ from: ref(name), to: ref(name) });
    expect(changes("output", both("Full"), both("Brief"), types)).toEqual([
      "!removed.from.name",
      "!removed.to.name",
    ]);
  });

  test("naming a union's branches, which publishes its discriminator, changes no id", () => {
    const types = { A: a, B: b, C: c };
    expect(changes("input", tagged(a, b), tagged(ref("B"), ref("A")), types)).toEqual([]);
    expect(changes("input", tagged(ref("A"), ref("B")), tagged(ref("A"), ref("C")), types)).toEqual([
      "!variant-removed=b",
      "variant-added=c",
    ]);
  });

  test("a default is seen through a reference", () => {
    const [was, is] = ["a", "b"].map((value) => ({ Mode: { ...string, default: value } }));
    expect(changes("input", ref("Mode"), ref("Mode"), was, is)).toEqual(["!default-changed"]);
  });

  test("a change to a shared one is one finding for each direction, with all that it reaches", () => {
    const withStatuses = (values) =>
      contract({
        types: {
          Status: { enum: values },
          Order: object({ status: { anyOf: [ref("Status"), { type: "null" }] } }),
        },
        tools: [
          tool({ name: "get", output: object({ order: ref("Order") }) }),
          tool({
            name: "list",
            input: object({ status: ref("Status") }),
            output: object({ rows: array(ref("Order")) }),
          }),
          tool({ name: "other" }),
        ],
        events: {
          "order.paid": { module: "shop", description: "Paid.", data: object({ order: ref("Order") }) },
        },
      });
    expect(diff(withStatuses(["open"]), withStatuses(["open", "void"])).findings).toMatchObject([
      { id: "input-value-added:Status=void", verdict: "compatible", affects: ["list"] },
      { id: "output-value-added:Status=void", verdict: "breaking", affects: ["get", "list", "order.paid"] },
    ]);
  });

  test("a branch is named by its own type, or else by its tag", () => {
    const types = (members) => ({ A: variant("a", members), Shape: tagged(ref("A"), variant("b", members)) });
    expect(changes("output", ref("Shape"), ref("Shape"), types({ y: string }), types({}))).toEqual([
      "!removed:A:y",
      "!removed:Shape:(b).y",
    ]);
  });

  test("types that reach one another in many ways take no longer for it", () => {
    const ladder = (last) => {
      const rung = (index) =>
        object({ left: ref(`T${index + 1}`), right: ref(`T${index + 1}`), top: ref("T0") });
      return {
        ...Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`T${index}`, rung(index)])),
        T40: last,
      };
    };
    expect(changes("output", ref("T0"), ref("T0"), ladder(integer), ladder(number))).toEqual([
      "!type-widened:T40",
    ]);
  });
});
