import { expect, test } from "vitest";
import { fieldsInput } from "../../../codegen/model/selection.ts";
import { array, contract, marked, object, ref, string, tool } from "./contracts.ts";

const van = (required = ["id", "plate"], more = {}) =>
  object({ id: string, plate: string, ...more }, required);

function list({
  fields,
  Van = van(),
  input = fields && { fields: fieldsInput(Object.keys(Van.properties)) },
}) {
  const output = object({ vans: array(ref("Van")) }, ["vans"]);
  const page = { items: "vans", fields };
  return contract({ types: { Van }, tools: [tool({ effect: "read", page, input: object(input), output })] });
}

test("adding fields is compatible, and removing it breaks", () => {
  expect(marked(list({}), list({ fields: true }))).toEqual(["input-added:pay:fields"]);
  expect(marked(list({ fields: true }), list({}))).toEqual(["!input-removed:pay:fields"]);
});

test.each([undefined, true])("a member that stops being required breaks, from fields: %s", (fields) => {
  const findings = marked(list({ fields }), list({ fields: true, Van: van(["id"]) }));
  expect(findings.filter((id) => id.startsWith("!"))).toEqual(["!output-optional:Van:plate"]);
});

test("a new member of the row is compatible", () => {
  expect(
    marked(list({ fields: true }), list({ fields: true, Van: van(undefined, { make: string }) })),
  ).toEqual(["input-value-added:pay:fields.*=make", "output-added:Van:make"]);
});

test("a tool's own input of that name cannot become a selection, or the reverse", () => {
  const own = list({ input: { fields: fieldsInput(["id", "plate"]) } });
  expect(marked(own, list({ fields: true }))).toEqual(["!paging-changed:pay"]);
  expect(marked(list({ fields: true }), own)).toEqual(["!paging-changed:pay"]);
});

test("a filter that comes to take several values, or null, is compatible", () => {
  const status = { type: "string", enum: ["open", "done"] };
  const one = list({ input: { status: { ...status, default: "open" } } });
  const anyOf = [status, array(status, { minItems: 1, maxItems: 100 }), { type: "null" }];
  const several = list({ input: { status: { anyOf, default: "open" } } });
  expect(marked(one, several)).toEqual(["input-null-added:pay:status", "input-type-widened:pay:status"]);
  expect(marked(several, one)).toEqual(["!input-null-removed:pay:status", "!input-type-narrowed:pay:status"]);
});
