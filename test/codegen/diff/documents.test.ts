import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diffContracts } from "../../../codegen/diff/diff.ts";
import { readSides } from "../../../codegen/diff/sides.ts";
import { mergeOpenApi } from "../../../runtime/contract/openapi.ts";
import { PACKAGE_ROOT, scratchFolder, writeFiles } from "../../support/folders.ts";
import { contract, edited, marked, object, string, tool } from "./contracts.ts";

const served = ["", "test/fixture"]
  .map((root) => JSON.parse(readFileSync(join(PACKAGE_ROOT, root, "generated/openapi.json"), "utf8")))
  .reduce(mergeOpenApi);
// Every kind of route and schema is among these, and the test need not slow down as the catalog grows.
served.paths = Object.fromEntries(
  Object.entries(served.paths).filter(([path]) => /health|notes?|crm_list_clients/.test(path)),
);
const text = JSON.stringify(served, null, 2);

async function compareFiles(base, head = text) {
  const folder = writeFiles(scratchFolder(), { "base.json": base, "head.json": head });
  const names = { base: join(folder, "base.json"), head: join(folder, "head.json") };
  return diffContracts(await readSides(names, () => expect.unreachable("Two files need no project.")));
}

const reversed = (key, value) => {
  if (Array.isArray(value)) return key === "default" ? value : value.toReversed();
  return value && typeof value === "object" ? Object.fromEntries(Object.entries(value).reverse()) : value;
};

/** Writes out every reference, down to where a type meets itself. */
function inlined(value, within = []) {
  if (Array.isArray(value)) return value.map((item) => inlined(item, within));
  if (!value || typeof value !== "object" || within.includes(value.$ref)) return value;
  const { $ref, ...siblings } = value;
  const own = Object.fromEntries(
    Object.entries(siblings).map(([key, member]) => [key, inlined(member, within)]),
  );
  if (!$ref) return own;
  const [, , kind, name] = $ref.split("/");
  return { ...inlined(served.components[kind][name], [...within, $ref]), ...own };
}

const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
const renamedTypes = Object.entries(served.components.schemas).map(([name, schema]) => [
  `New${name}`,
  schema,
]);
const renamed = {
  ...served,
  components: { ...served.components, schemas: Object.fromEntries(renamedTypes) },
};

test.each([
  ["on one line", JSON.stringify(served)],
  ["with a byte-order mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", utf16],
  ["as big-endian UTF-16", Buffer.from(utf16).swap16()],
  ["with every key and list reversed", JSON.stringify(served, reversed)],
  ["with its references written out", JSON.stringify(inlined(served))],
  ["with its types renamed", JSON.stringify(renamed).replaceAll("#/components/schemas/", "$&New")],
  [
    "without its null scopes",
    JSON.stringify(served, (key, value) => (key === "x-svc-scope" && !value ? undefined : value)),
  ],
])("the same contract %s has no findings", async (_, saved) => {
  expect((await compareFiles(saved)).findings).toEqual([]);
  expect((await compareFiles(text, saved)).findings).toEqual([]);
});

const small = contract({ tools: [tool({ input: object({ x: string }) })] });
const inputOf = (pay) => pay.requestBody.content["application/json"].schema;
const withField = (x, schemas) =>
  edited(small, ({ components }, pay) => {
    inputOf(pay).properties.x = x;
    Object.assign(components.schemas, schemas);
  });
const withKeys = (keys) => edited(small, (_, pay) => Object.assign(pay, keys));
const at = (name) => ({ $ref: `#/components/schemas/${name}` });

test.each([
  ["", "it is empty"],
  [Buffer.from([0x7b, 0xe9, 0x7d]), "it is not text"],
  ["<html>502 Bad Gateway</html>", "it is not JSON (Unexpected token"],
  ['{\n  "openapi": "3.1.0",\n}', "it is not JSON (line 3, column 1)"],
  [[], "not an OpenAPI 3.1 document"],
  [{ error: { code: "NOT_FOUND" } }, "not an OpenAPI 3.1 document"],
  [{ openapi: "3.1.0" }, "paths is missing"],
  [{ openapi: "3.1.0", paths: { "/pets": { get: {} } } }, "it describes another API"],
  [{ ...small, paths: [] }, "paths is not an object"],
  [{ ...small, "x-svc-breaks": [{ finding: "x" }] }, "x-svc-breaks[0].reason is missing"],
  [withKeys({ "x-svc-roles": undefined }), 'paths["/v1/tools/pay"].post.x-svc-roles is missing'],
  [withKeys({ "x-svc-roles": "owner" }), "x-svc-roles is not a list"],
  [withKeys({ "x-svc-undo": "all" }), 'x-svc-undo is "all", not one of full, partial, none'],
  [withKeys({ "x-svc-risk": "low" }), 'x-svc-risk is "low", not one of R0, R1, R2, R3'],
  [withField("string"), "properties.x is not an object"],
  [withField({ type: "text" }), "properties.x.type has an invalid value"],
  [withField({ ...string, maxLength: "5" }), "x.maxLength has an invalid value"],
  [withField({ ...string, pattern: "(" }), "x.pattern is not a valid pattern"],
  [withField({ allOf: [string] }), "x.allOf is a keyword that no catalog uses"],
  [withField({ anyOf: [string], maxLength: 1 }), "x.maxLength stands beside a union"],
  [
    withField({ ...at("A"), maxLength: 1 }, { A: { anyOf: [string] } }),
    "x.maxLength stands beside a reference",
  ],
  [withField({ $ref: "other.json#/A" }), "points outside components.schemas"],
  [withField(at("Nothing")), "which is not in it"],
  [withField(at("constructor")), "which is not in it"],
  [withField(at("A"), { A: at("A") }), "leads back to itself"],
  [withField(at("A"), { A: { anyOf: [at("A"), string] } }), "is one of its own branches"],
])("a file that is no contract is refused (%#): $1", async (content, problem) => {
  const saved = typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content);
  const failure = await compareFiles(saved).catch((error) => error);
  expect(failure).toMatchObject({ name: "Failure", exitCode: 2, message: expect.stringContaining(problem) });
  expect(failure.message).toMatch(/^\S+base\.json is not an svc contract: [^\n]+$/);
});

test("edits by hand are judged by what they mean", () => {
  expect(marked(small, withField({ ...string, example: "a", "x-note": 1 }))).toEqual([]);
  expect(marked(small, withField(true))).toEqual(["input-type-widened:pay:x"]);
  expect(marked(small, withField(false))).toEqual(["!input-type-narrowed:pay:x"]);
  expect(marked(small, withField({ ...at("A"), maxLength: 1 }, { A: string }))).toEqual([
    "!input-max-length-narrowed:pay:x",
  ]);
  const copied = edited(small, ({ paths }, post) => Object.assign(paths, { "/v1/tools/copy": { post } }));
  expect(marked(small, copied)).toEqual(["^scope-gained-tool:copy=shop.write"]);
  const untagged = [object({ a: string }), object({ b: string })];
  expect(marked(withField({ anyOf: untagged }), withField({ oneOf: untagged.toReversed() }))).toEqual([]);
});

test("no value out of place crashes the comparison", () => {
  const places = (value, path = []) =>
    value && typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[...path, key], ...places(value[key], [...path, key])])
      : [];
  const outcomes = new Set();
  for (const path of places(small)) {
    for (const stray of [null, 7, [null], {}]) {
      const damaged = edited(small, (copy) => {
        path.slice(0, -1).reduce((value, key) => value[key], copy)[path.at(-1)] = stray;
      });
      try {
        marked(small, damaged);
        outcomes.add("compared");
      } catch (error) {
        outcomes.add(error.exitCode === 2 ? "refused" : `${path.join(".")}: ${error.stack}`);
      }
    }
  }
  expect([...outcomes].sort()).toEqual(["compared", "refused"]);
});
