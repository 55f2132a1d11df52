import { expect, test, vi } from "vitest";
import { createAjv } from "../../codegen/ajv.ts";
import { MOST_LOOP_ERRORS, stopEarly } from "../../codegen/emit/stop-early.ts";
import { hasRepeats } from "../../runtime/contract/validator-helpers.ts";

// A generated file imports it.
vi.stubGlobal("hasRepeats", hasRepeats);

const LONG = 2 * MOST_LOOP_ERRORS;
const listOf = (type, rules) => ({ type: "array", items: { type }, ...rules });
const mapOf = (type) => ({ type: "object", additionalProperties: { type } });
const numbers = Array.from({ length: LONG }, (_, index) => index);
const eitherList = {
  anyOf: [listOf("string", { maxItems: 1 }), listOf("string"), listOf("integer", { uniqueItems: true })],
};
const eitherMap = { anyOf: [mapOf("string"), mapOf("integer")] };
const severalTypes = { anyOf: [{ type: ["string", "number"] }, { type: ["array", "object"] }] };
const text = { type: "string", minLength: 2, maxLength: 3, pattern: "^[^x]*$" };

test.each([
  ["a long list that only a union's last branch takes", eitherList, numbers, true],
  ["the same with a bad last item", eitherList, [...numbers, 0.5], false],
  ["the same with a repeat", eitherList, [...numbers, 7], false],
  ["a large map that only the last branch takes", eitherMap, { ...numbers }, true],
  ["the same with a bad last member", eitherMap, { ...numbers, last: null }, false],
  ["a branch's first type", severalTypes, "text", true],
  ["a branch's second type", severalTypes, 1, true],
  ["an object, where a branch takes arrays too", severalTypes, {}, true],
  ["null, which none of those types is", severalTypes, null, false],
  ["a type that no branch has", eitherList, "text", false],
  [
    "a whole number, after a branch for any number",
    { anyOf: [{ type: "number", minimum: 5 }, { type: "integer" }] },
    1,
    true,
  ],
  ["good items, far too many", listOf("integer", { maxItems: 1 }), numbers, false],
  [
    "objects that differ in their keys' order",
    listOf("object", { uniqueItems: true }),
    [
      { a: 1, b: [2] },
      { b: [2], a: 1 },
    ],
    false,
  ],
  [
    "values that only look alike",
    { type: "array", uniqueItems: true },
    [1, "1", null, "null", [], "[]", {}],
    true,
  ],
  ["one character of two units", text, "😀", false],
  ["three characters of six units", text, "😀😀😀", true],
  ["four characters", text, "abcd", false],
  ["seven characters", text, "abcdefg", false],
  ["text against its pattern", text, "😀😀x", false],
])("the verdict on %s is AJV's own", (_, schema, value, isValid) => {
  const verdicts = [stopEarly(createAjv()), createAjv()].map((ajv) => ajv.validate(schema, value));
  expect(verdicts).toEqual([isValid, isValid]);
});
