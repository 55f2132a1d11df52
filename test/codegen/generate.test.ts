import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import fc from "fast-check";
import openapiTS, { astToString } from "openapi-typescript";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { createAjv } from "../../codegen/ajv.ts";
import { compile } from "../../codegen/compile.ts";
import { SEED } from "../../codegen/conformance/arbitraries.ts";
import { Report } from "../../codegen/diagnostics/report.ts";
import { forTypeScript, TYPE_OPTIONS, toTypeScript } from "../../codegen/emit/typescript.ts";
import { generate } from "../../codegen/generate.ts";
import { forValidation } from "../../codegen/model/schemas.ts";
import { contentsOf, generateIn, smallProject, TOOL, toolYaml } from "../support/catalogs.ts";
import { PACKAGE_ROOT, scratchFolder, writeFiles } from "../support/folders.ts";
import { start } from "../support/processes.ts";
import { catalog, projects } from "../support/projects.ts";

const HANDLER = "handlers/shop/shop_get_item.ts";
const FIXTURE = join(PACKAGE_ROOT, "test/fixture");
const generated = (root) => contentsOf(join(root, "generated"));
const checkOf = async (root) =>
  (await generateIn(root, { check: true })).diagnostics.map(({ code, file }) => `${code} ${file}`);

test("the committed output of both projects is what their catalogs yield", async () => {
  expect((await generate({ root: PACKAGE_ROOT, check: true })).diagnostics).toEqual([]);
  // Two files list the built-in scopes for editors, so any new tool's scope would make them stale.
  const stale = (await checkOf(FIXTURE)).filter(
    (found) => !/^stale-output generated\/(?:tool|resource)\.schema\.json$/.test(found),
  );
  expect(stale, "Run `npm run generate`").toEqual([]);
});

describe("the output is the same for a catalog saved", () => {
  const yaml = toolYaml({ description: "|\n  Zwei Zeilen,\n  für 😀." });
  const utf16 = Buffer.from(`\uFEFF${yaml}`, "utf16le");

  test.each([
    ["with CRLF", { [TOOL]: yaml.replaceAll("\n", "\r\n") }],
    ["with a byte-order mark", { [TOOL]: `\uFEFF${yaml}` }],
    ["as UTF-16", { [TOOL]: utf16 }],
    ["as big-endian UTF-16", { [TOOL]: Buffer.from(utf16).swap16() }],
    [
      "as .yml",
      {
        [TOOL]: null,
        [TOOL.replace("yaml", "yml")]: yaml,
        "catalog/api.yaml": null,
        "catalog/api.yml": "project: shop",
      },
    ],
  ])("%s", async (_, files) => {
    const [plain, variant] = [smallProject({ [TOOL]: yaml }), smallProject(files)];
    for (const root of [plain, variant]) expect((await generateIn(root)).diagnostics).toEqual([]);
    expect(generated(variant)).toEqual(generated(plain));
  });
});

test("dates, `no` and a null type are meant as typed, even under a YAML 1.1 directive", async () => {
  const input =
    "{ type: object, properties: { on: { type: [string, null], enum: [no, 2026-08-12, 12:30, null] }, 1.10: { const: 1.5 } } }";
  const root = smallProject({ [TOOL]: `%YAML 1.1\n---\n${toolYaml({ input })}` });
  expect((await generateIn(root)).diagnostics).toEqual([]);
  expect(JSON.parse(generated(root)["contract.json"]).tools[0].input.properties).toEqual({
    on: { type: ["string", "null"], enum: ["no", "2026-08-12", "12:30", null] },
    "1.10": { const: 1.5 },
  });
});

test("a second run touches nothing, and a failed one writes nothing", async () => {
  const root = smallProject();
  await generateIn(root);
  const stamp = () => statSync(join(root, "generated/openapi.json")).mtimeMs;
  const [before, stamped] = [generated(root), stamp()];
  expect([(await generateIn(root)).changed, stamp()]).toEqual([[], stamped]);

  writeFiles(root, {
    [TOOL]: toolYaml({ risk: "R9" }),
    "catalog/shop/shop_other.yaml": toolYaml({ name: "shop_other" }),
  });
  expect((await generateIn(root)).diagnostics).toHaveLength(1);
  expect([generated(root), Object.keys(contentsOf(join(root, "handlers")))]).toEqual([
    before,
    ["shop/shop_get_item.ts"],
  ]);
});

test("a stub is written once, and `--check` fails until it is filled and nothing is stale", async () => {
  const root = smallProject();
  expect(await checkOf(root)).toEqual(
    expect.arrayContaining([`stub-unfilled ${HANDLER}`, "stale-output generated/openapi.json"]),
  );
  expect((await generateIn(root)).changed).toContain(HANDLER);
  expect(await checkOf(root)).toEqual([`stub-unfilled ${HANDLER}`]);

  const filled = "// It was notImplemented() once.\nexport const handler = async () => ({});\n";
  writeFiles(root, { [HANDLER]: filled });
  expect(await checkOf(root)).toEqual([]);

  writeFiles(root, { "generated/left-over.ts": "", "generated/types.ts": "// Edited by hand." });
  rmSync(join(root, "generated/registry.ts"));
  expect(await checkOf(root)).toEqual(
    ["left-over.ts", "registry.ts", "types.ts"].map((file) => `stale-output generated/${file}`),
  );

  writeFiles(root, { [TOOL]: toolYaml({ description: "Changed." }) });
  await generateIn(root);
  expect([await checkOf(root), readFileSync(join(root, HANDLER), "utf8")]).toEqual([[], filled]);
});

test("the editors' schemas accept every catalog file, and know the live names", () => {
  for (const root of [PACKAGE_ROOT, FIXTURE]) {
    const ajv = new Ajv({ strict: false });
    const schemas = Object.entries(generated(root)).filter(([file]) => file.endsWith(".schema.json"));
    const validators = Object.fromEntries(
      schemas.map(([file, text]) => [file.split(".")[0], ajv.compile(JSON.parse(text))]),
    );
    for (const [file, text] of Object.entries(contentsOf(join(root, "catalog")))) {
      const validate = validators[/(\w+)\.yaml$/.exec(file)[1]] ?? validators.tool;
      expect([file, validate(parse(text)) || validate.errors]).toEqual([file, true]);
    }
    const accepts = (changes) => validators.tool(parse(toolYaml({ scope: "crm.clients.read", ...changes })));
    const mistakes = [
      { scope: "crm.client.read" },
      { errors: "[GONE]" },
      { emits: "[item.sold]" },
      { input: "{ type: object, nullable: true }" },
    ];
    expect([accepts({ errors: "[NOT_FOUND]" }), ...mistakes.map(accepts)]).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(accepts({ scope: "lab.notes.read", errors: "[NOTE_REJECTED]", emits: "[note.created]" })).toBe(
      root === FIXTURE,
    );
  }
});

test("the types are what openapi-typescript's own entry point gives", async () => {
  const document = catalog.openApi();
  expect(await toTypeScript(document)).toBe(
    astToString(await openapiTS(JSON.parse(forTypeScript(document)), TYPE_OPTIONS)).trim(),
  );
});

test("Redocly's recommended rules find nothing in the contract, alone or merged", async () => {
  const merged = join(
    writeFiles(scratchFolder(), { "openapi.json": JSON.stringify(catalog.openApi()) }),
    "openapi.json",
  );
  const redocly = join(PACKAGE_ROOT, "node_modules/@redocly/cli/bin/cli.js");
  const env = { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };
  const { code, stdout } = await start(
    process.execPath,
    [redocly, "lint", "--format=json", "generated/openapi.json", merged],
    { env },
  ).ended;
  const reports = stdout
    .split(/(?<=^})/m)
    .filter((text) => text.trim())
    .map((text) => JSON.parse(text).problems);
  expect([code, reports]).toEqual([0, [[], []]]);
});

test("inputs are published closed and data open, inside a closed envelope", () => {
  const { paths, components } = catalog.openApi();
  const { requestBody, responses } = paths["/v1/tools/lab_create_note"].post;
  const [input, envelope] = [requestBody, responses[200]].map(
    ({ content }) => content["application/json"].schema,
  );
  const { ParagraphInput, Paragraph, Meta } = components.schemas;
  const closure = (...schemas) => schemas.map((schema) => schema.additionalProperties);
  expect(closure(input, ParagraphInput, envelope, Meta)).toEqual([false, false, false, false]);
  expect(closure(envelope.properties.data, Paragraph, ParagraphInput.properties.marks)).toEqual([
    undefined,
    undefined,
    true,
  ]);
});

test("no change to a catalog makes the generator throw rather than report", () => {
  const files = Object.entries(contentsOf(join(FIXTURE, "catalog"))).map(([file, text]) => [
    `catalog/${file}`,
    parse(text),
  ]);
  const places = (value, path) => [
    path,
    ...(value && typeof value === "object"
      ? Object.keys(value).flatMap((key) => places(value[key], [...path, key]))
      : []),
  ];
  const targets = files.flatMap(([file, value]) => places(value, [file]));
  const replacement = fc.constantFrom(
    undefined,
    null,
    0,
    true,
    "",
    "text",
    "constructor",
    [],
    [null],
    {},
    { type: "object" },
    { $ref: "#/Note" },
  );
  const root = scratchFolder();

  const property = fc.property(fc.constantFrom(...targets), replacement, (path, value) => {
    const mutated = structuredClone(Object.fromEntries(files));
    path.slice(0, -1).reduce((parent, key) => parent[key], mutated)[path.at(-1)] = value;
    writeFiles(
      root,
      Object.fromEntries(Object.entries(mutated).map(([file, content]) => [file, stringify(content) ?? ""])),
    );
    const report = new Report();
    expect(compile(root, projects[0].contract, report) === undefined).toBe(report.size > 0);
  });
  fc.assert(property, {
    seed: Number(process.env.TEST_SEED ?? SEED),
    numRuns: Number(process.env.TEST_RUNS ?? 60),
    endOnFailure: true,
  });
});

test("types that all hold one another yield a small validator that reaches every depth", () => {
  const names = [..."ABCDEFGH"];
  const properties = Object.fromEntries(names.map((name) => [name, { $ref: `#/types/${name}` }]));
  const types = Object.fromEntries(names.map((name) => [name, { type: "object", properties }]));
  const schema = forValidation(types.A, types);
  expect(JSON.stringify(schema).length).toBeLessThan(50_000);
  const validate = createAjv().compile(schema);
  expect(validate({ H: { B: { H: { A: {} } } } })).toBe(true);
  expect(validate({ H: { B: { H: { Z: {} } } } })).toBe(false);
});

test("a recursive type's default is filled in wherever the type is used", () => {
  const list = { $ref: "#/types/List" };
  const types = { List: { type: "array", default: [], items: { type: "object", properties: { list } } } };
  const schema = forValidation({ type: "object", properties: { a: list, b: list } }, types);
  const value = { a: [{}] };
  createAjv({ useDefaults: true }).compile(schema)(value);
  expect(value).toEqual({ a: [{ list: [] }], b: [] });
});
