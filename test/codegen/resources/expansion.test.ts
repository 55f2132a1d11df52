import { describe, expect, test } from "vitest";
import { compile } from "../../../codegen/compile.ts";
import { Report } from "../../../codegen/diagnostics/report.ts";
import { checkNoUnusedHandlers, missingStubs } from "../../../codegen/stubs.ts";
import { folderWithPackage } from "../../support/folders.ts";
import { projects } from "../../support/projects.ts";

const FILE = "catalog/fleet/van.resource.yaml";

/** A van with a plate, with further fields, and with further keys of its file. */
const van = (fields = "", rest = "") => ({
  [FILE]: `resource: van
description: A delivery van.
scope: fleet.vans
fields:
  plate: { type: string, required: true }
  ${fields.split("\n").join("\n  ")}
${rest}
`,
});
const field = (keys) => van(`a: { ${keys} }`);
const operation = (keys, fields) => van(fields, `operations: { ${keys} }`);

function compiled(files) {
  const report = new Report();
  const root = folderWithPackage({ "catalog/api.yaml": "project: fleet\n", ...files });
  const contract = compile(root, projects[0].contract, report)?.contract;
  const tool = (name) => contract.tools.find((candidate) => candidate.name === name);
  return { root, contract, tool, diagnostics: report.diagnostics };
}

test("a resource alone gives eight tools, a type and two scopes, and needs no handler", () => {
  const { root, contract, diagnostics } = compiled(van());
  expect(diagnostics).toEqual([]);
  expect(contract.tools.map(({ name, scope, roles }) => `${name} ${scope} ${roles.length}`)).toEqual([
    "van_create fleet.vans.write 3",
    "van_delete fleet.vans.write 3",
    "van_export fleet.vans.read 4",
    "van_get fleet.vans.read 4",
    "van_import fleet.vans.write 3",
    "van_list fleet.vans.read 4",
    "van_update fleet.vans.write 3",
    "van_upsert fleet.vans.write 3",
  ]);
  expect([Object.keys(contract.types), Object.keys(contract.scopes)]).toEqual([
    ["Van"],
    ["fleet.vans.read", "fleet.vans.write"],
  ]);
  expect(missingStubs(root, contract)).toEqual({});
});

test("taking an operation over keeps its contract and writes its stub, and a file that would not run is reported", () => {
  const [plain, custom] = [compiled(van()), compiled(operation("update: { handler: custom }"))];
  expect(custom.contract.tools).toEqual(plain.contract.tools);
  const stubs = missingStubs(custom.root, custom.contract);
  expect(stubs).toEqual({ "handlers/fleet/van_update.ts": expect.stringContaining("vanRows.update(") });

  const [leftOver, report] = [compiled({ ...van(), ...stubs }), new Report()];
  checkNoUnusedHandlers(leftOver.root, leftOver.contract, report);
  expect(report.diagnostics).toMatchObject([
    { code: "handler-unused", file: "handlers/fleet/van_update.ts" },
  ]);
});

test.each([
  ["", "full full full"],
  ["update: { handler: custom, undo: partial }", "full partial partial"],
  [
    "create: { handler: custom, undo: none }, update: { handler: custom, undo: partial }",
    "none partial none",
  ],
  ["upsert: { undo: none }", "full full none"],
])("with { %s }, the undo of create, update and upsert is %s", (keys, extents) => {
  const { tool } = compiled(operation(keys));
  expect(["create", "update", "upsert"].map((name) => tool(`van_${name}`).undo).join(" ")).toBe(extents);
  expect([tool("van_delete").undo, tool("van_get").undo]).toEqual(["full", undefined]);
});

test("no default reaches an update or an upsert, not even that of a named type", () => {
  const types = { "catalog/fleet/types.yaml": "Size: { type: string, enum: [s, l], default: s }" };
  const { tool } = compiled({
    ...types,
    ...van('size: { $ref: "types.yaml#/Size" }\nb: { type: boolean, default: true }'),
  });
  expect(tool("van_create").input.properties).toMatchObject({ size: { default: "s" }, b: { default: true } });
  for (const name of ["van_update", "van_upsert"]) {
    const { size, b } = tool(name).input.properties.rows?.items.properties ?? tool(name).input.properties;
    expect([size, b]).toEqual([{ type: "string", enum: ["s", "l"] }, { type: "boolean" }]);
  }
});

test("narrowing who may read or create also narrows the writes that would get round it", () => {
  expect(compiled(van("", "roles: { read: [owner] }")).tool("van_update").roles).toEqual(["owner"]);
  const { tool } = compiled(operation("create: { roles: [owner, admin], doors: [api, console] }"));
  expect(tool("van_upsert")).toMatchObject({ roles: ["owner", "admin"], doors: ["api", "console"] });
  expect(compiled(operation("update: false")).tool("van_upsert")).toBeUndefined();
  const withheld = compiled({ ...van(), "catalog/fleet/module.yaml": "withheld_from: [member]" });
  expect(withheld.tool("van_get").roles).toEqual(["owner", "admin", "viewer"]);
});

test("an import admits only who may both create and update, and an export who may list every record", () => {
  const narrowed = compiled(
    operation("update: { roles: [owner, admin] }, list: { roles: [owner], scope: crm.clients.read }"),
  );
  expect(narrowed.tool("van_import")).toMatchObject({ roles: ["owner", "admin"], requires: ["imports"] });
  expect(narrowed.tool("van_export")).toMatchObject({ roles: ["owner"], scope: "crm.clients.read" });

  const transfers = (keys) => ["van_import", "van_export"].filter(compiled(operation(keys)).tool);
  expect(transfers("create: false")).toEqual(["van_export"]);
  expect(transfers("update: { scope: crm.clients.write }, upsert: false")).toEqual(["van_export"]);
  expect(transfers("create: { doors: [console] }, list: { doors: [console] }")).toEqual([]);
  expect(transfers("list: { handler: custom }")).toEqual(["van_import"]);
  expect(transfers("list: { handler: custom }, export: true, import: false")).toEqual(["van_export"]);
});

test("without the imports module a resource has neither tool, and the same table", () => {
  const [on, off] = ["[imports, artifacts]", "[]"].map((list) =>
    compiled({ ...van(), "catalog/api.yaml": `project: fleet\nbuiltins: ${list}\n` }),
  );
  expect([on.diagnostics, off.diagnostics]).toEqual([[], []]);
  expect([on, off].map(({ contract }) => contract.tools.length)).toEqual([8, 6]);
  const [{ operations: _, ...table }] = Object.values(on.contract.resources);
  expect(off.contract.resources["fleet.van"]).toMatchObject(table);
});

test("what identifies a record follows from its fields", () => {
  const fields = `title: { type: string, search: true }
owner: { type: string, format: email }
homePhone: { type: string }
vin: { type: string, unique: true }
bought_on: { type: string, format: date }
seats: { type: integer }`;
  const resource = compiled(van(fields)).contract.resources["fleet.van"];
  expect(resource.import).toMatchObject({
    kind: "vans",
    identity: {
      name: "title",
      email: "owner",
      compared: ["owner", "homePhone"],
      distinct: ["plate", "bought_on"],
    },
  });
  expect(Object.keys(resource.fields).filter((name) => name.startsWith("_"))).toEqual([
    "_source_id",
    "_name_key",
    "_imported_name",
    "_email_key",
    "_vin_key",
  ]);
});

test("hand-written tools, types and events can use what a resource declares", () => {
  const record = '{ $ref: "types.yaml#/Van" }';
  const { diagnostics } = compiled({
    ...van("", "events: [updated]"),
    "catalog/events.yaml":
      'van.washed: { module: fleet, description: Clean., data: { $ref: "fleet/types.yaml#/Van" } }',
    "catalog/fleet/van_wash.yaml": `{ name: van_wash, description: Wash., scope: fleet.vans.write, risk: R1, roles: [owner], effect: write,
      emits: [van.updated, van.washed], input: { type: object, properties: { id: { type: string } } },
      output: { type: object, properties: { van: ${record} } }, examples: [{ input: {}, from: { id: van_create.van.id } }] }`,
  });
  expect(diagnostics).toEqual([]);
});

test("a list under `required` names an object's members, and leaves the field itself optional", () => {
  const { tool, contract } = compiled(
    field("type: object, required: [city], properties: { city: { type: string } }"),
  );
  const { required, properties } = tool("van_create").input;
  expect(required).toEqual(["plate"]);
  expect(properties.a).toMatchObject({ type: ["object", "null"], required: ["city"] });
  expect(contract.resources["fleet.van"].fields.a.isNullable).toBe(true);
});

test.each([
  "type: string, pattern: '^x+$'",
  "type: string, maxLength: 1",
  "type: string, minLength: 40, format: email",
  "type: integer, exclusiveMinimum: 10, maximum: 11",
  "type: number, exclusiveMinimum: 0, exclusiveMaximum: 1",
  "type: array, items: { type: string }, minItems: 1",
  "type: object",
  "enum: [a, b]",
  "const: a",
  "type: string, format: date, years: [1200, 1300]",
  "ref: van",
  "ref: member",
])("a field with %s compiles, required or not, with examples that fit", (keys) => {
  expect(compiled(van(`a: { ${keys}, required: true }\nb: { ${keys} }`)).diagnostics).toEqual([]);
});

describe("a mistake gets one diagnostic, with a caret and a remedy", () => {
  const money = (keys) => van(`a: { type: money${keys} }\ncurrency: { type: currency }`);
  const named = (noun, rest) => ({
    [FILE.replace("van.", `${noun}.`)]: van("", rest)[FILE].replace("resource: van", `resource: ${noun}`),
  });
  const replaced = (old, text) => ({ [FILE]: van()[FILE].replace(old, text) });

  // Each row is one mistake: its code, the files, the text under the caret, and part of the remedy.
  test.each([
    ["file-misplaced", { "catalog/fleet/van.yaml": van()[FILE] }, "resource", "van.resource.yaml"],
    ["name-mismatch", replaced("resource: van", "resource: vans"), "vans", "resource: van"],
    ["invalid-name", replaced("fleet.vans", "fleet.vans.read"), "fleet.vans.read", "`fleet.vans`"],
    ["unknown-key", field("type: string, serach: true"), "serach", "`search`"],
    ["unknown-key", operation("update: { handlr: custom }"), "handlr", "`handler`"],
    ["unknown-key", operation("remove: false"), "remove", "`delete`"],
    ["invalid-value", van("a: string"), "string", "{ type: string }"],
    ["invalid-value", field("type: date"), "date", "format: date"],
    ["invalid-value", field("type: [string, null]"), "[string, null]", "unless it is `required`"],
    ["invalid-value", field("type: string, required: yes"), "yes", "true or false"],
    ["invalid-value", operation("update: custom"), "custom", "{ handler: custom }"],
    ["invalid-value", field("type: datetime"), "datetime", "format: date-time"],
    ["invalid-value", van("", "unique: [[plate, id]]"), "[plate, id]", "{ fields: [plate, id] }"],
    ["impossible-schema", field("type: object, required: [b]"), "b", "`properties`"],
    [
      "unknown-keyword",
      field("type: array, items: { type: string, ref: van }"),
      "ref",
      "give the link a resource",
    ],
    ["invalid-default", field("type: string, default: null"), "null", "remove it"],
    [
      "invalid-default",
      field("type: string, format: date, default: today"),
      "today",
      "default_sql: current_date",
    ],
    [
      "invalid-default",
      field("type: string, format: date-time, default: now()"),
      "now()",
      "default_sql: now()",
    ],
    ["unknown-field", money(", currency: EUR"), "EUR", "default: EUR"],
    ["reserved-member", named("receipt", "type: Slip"), "receipt", "answers: { one: fleet_receipt }"],
    [
      "duplicate-name",
      named("import", "type: Goods\noperations: { list: false }"),
      "resource",
      "under `operations`",
    ],
    ["untyped-schema", field("required: true"), "{ required: true }", "type: string"],
    ["misplaced-keyword", field("type: integer, maxLength: 3"), "maxLength", "string"],
    ["invalid-default", field("type: string, enum: [x], default: y"), "y", "x"],
    ["invalid-default", field("type: currency, default: ERU"), "ERU", "change the default"],
    ["unknown-type", field('$ref: "types.yaml#/Nothing"'), '"types.yaml#/Nothing"', "declare it"],
    ["invalid-field", field('$ref: "types.yaml#/Van"'), '"types.yaml#/Van"', "ref: fleet.van"],
    ["reserved-member", van("id: { type: string }"), "id", "remove"],
    ["reserved-member", van("createdAt: { type: string }"), "createdAt", "remove"],
    ["invalid-name", van("xmin: { type: number }"), "xmin", "another name"],
    ["invalid-name", van("first name: { type: string }"), "first name", "underscores"],
    ["duplicate-name", van("dueOn: { type: string }\ndue_on: { type: string }"), "due_on", "rename"],
    ["duplicate-name", van("limit: { type: integer, filter: true }"), "filter", "`filters`"],
    ["duplicate-name", van("", "type: Client"), "Client", "under `type`"],
    ["duplicate-name", operation("get: { name: whoami }"), "whoami", "rename"],
    ["duplicate-name", van("", "id_field: plate"), "plate", "id_field"],
    ["unknown-resource", field("ref: vna"), "vna", "`fleet.van`"],
    ["unknown-resource", field("ref: fleet.vans"), "fleet.vans", "`fleet.van`"],
    ["invalid-field", field("type: integer, search: true"), "search", "remove it"],
    ["invalid-field", field("type: string, access: hidden, filter: true"), "filter", "remove"],
    ["invalid-field", field("type: string, maxLength: 9000, filter: true"), "filter", "`search`"],
    ["invalid-field", field("ref: van, required: true, on_delete: clear"), "on_delete", "`cascade`"],
    ["invalid-field", field("type: integer, computed: '1', default: 2"), "default", "keep one"],
    ["missing-key", money(""), "money", "currency: currency"],
    ["unknown-field", money(", currency: curency"), "curency", "`currency`"],
    ["unknown-field", van("", "unique: [{ fields: [plat] }]"), "plat", "`plate`"],
    ["unknown-field", van("", "indexes: { mine: { on: [plat] } }"), "plat", "`plate`"],
    ["unknown-field", van("", "filters: { since: { field: plat } }"), "plat", "`plate`"],
    ["unknown-field", operation("list: { order: -plate }"), "-plate", "order: true"],
    ["unknown-field", operation("summary: { sum: [plate] }"), "plate", "name one"],
    ["invalid-operation", field("type: string, required: true, access: read_only"), "required", "default"],
    ["invalid-operation", field("type: integer, computed: true"), "true", "handler: custom"],
    ["invalid-operation", operation("create: { input: { b: { type: string } } }"), "b", "handler: custom"],
    [
      "invalid-operation",
      operation("create: { undo: none }, upsert: { undo: full }"),
      "upsert",
      "remove the upsert's",
    ],
    ["shape-mismatch", operation("get: { undo: full }"), "undo", "remove it"],
    ["invalid-operation", operation("create: false, upsert: true"), "upsert", "switch them on"],
    ["invalid-operation", operation("update: { scope: crm.clients.write }"), "operations", "`scope`"],
    [
      "unknown-scope",
      operation("delete: { scope: fleet.vans.wirte }"),
      "fleet.vans.wirte",
      "`fleet.vans.write`",
    ],
    ["scope-effect", operation("delete: { scope: fleet.vans.read }"), "fleet.vans.read", ".write"],
    ["write-for-viewer", operation("delete: { roles: [viewer] }"), "viewer", "remove"],
    ["write-for-viewer", van("", "roles: { write: [owner, viewer] }"), "viewer", "remove"],
    ["invalid-value", van("", "roles: { read: [viewer] }"), "roles", "`write`"],
    ["unknown-field", operation("import: { match: { name: plat } }"), "plat", "`plate`"],
    ["unknown-field", operation("import: { match: { compared: [details.fax] } }"), "details.fax", "a field"],
    ["unknown-field", operation("import: { headers: { plat: [reg] } }"), "plat", "`plate`"],
    ["unknown-field", operation("import: { words: { plate: { a: [b] } } }"), "plate", "a field"],
    [
      "invalid-value",
      operation("import: { words: { a: { ot: [away] } } }", "a: { enum: [in, out] }"),
      "ot",
      "`out`",
    ],
    ["duplicate-name", operation("import: { kind: clients }"), "clients", "kind: fleet_vans"],
    ["reserved-member", van("source_id: { type: string }"), "source_id", "`import: false`"],
    ["invalid-operation", operation("create: false, import: true"), "import", "switch them on"],
    ["invalid-operation", operation("import: { doors: [console] }"), "import", "that door"],
    ["invalid-example", operation("create: { examples: [{ input: { plat: A } }] }"), "plat", "`plate`"],
  ])("%s, row %#", (code, files, underCaret, remedy) => {
    const { contract, diagnostics } = compiled(files);
    const shown = diagnostics.map(({ column, excerpt, ...diagnostic }) => ({
      ...diagnostic,
      underCaret: excerpt?.text.slice(column - 1, column - 1 + excerpt.length),
    }));
    expect(shown).toMatchObject([{ code, underCaret, remedy: expect.stringContaining(remedy) }]);
    expect(contract).toBeUndefined();
  });

  test("a name that no file could have is not offered as the file's", () => {
    expect(compiled(replaced("resource: van", "resource: Van")).diagnostics).toMatchObject([
      { code: "name-mismatch", remedy: "write `resource: van`" },
    ]);
  });
});
