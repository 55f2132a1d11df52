import { describe, expect, test } from "vitest";
import { compile } from "../../codegen/compile.ts";
import { formatDiagnostics } from "../../codegen/diagnostics/format.ts";
import { Report } from "../../codegen/diagnostics/report.ts";
import { smallProject, TOOL, TYPES, toolYaml } from "../support/catalogs.ts";
import { blocksIn } from "../support/manual.ts";
import { projects } from "../support/projects.ts";

function diagnose(files) {
  const report = new Report();
  const model = compile(smallProject(files), projects[0].contract, report);
  expect(model === undefined).toBe(report.size > 0);
  return report.diagnostics;
}

const tool = (changes) => ({ [TOOL]: toolYaml(changes) });
const field = (schema) => tool({ input: `{ type: object, properties: { a: ${schema} } }` });
const scopes = (...names) => ({
  "catalog/scopes.yaml": names.map((name) => `${name}: { description: A scope. }\n`).join(""),
});
const inScope = (scope, changes) => ({
  ...scopes(scope),
  ...tool({ scope, risk: "R1", roles: "[owner]", effect: "write", ...changes }),
});
const write = (changes) => inScope("shop.items.write", changes);
const rows = (extra = "") =>
  `{ type: object, required: [rows], properties: { rows: { type: array, items: { type: object }${extra} } } }`;
const selecting = (row, changes) =>
  tool({
    output: `{ type: object, required: [rows], properties: { rows: { type: array, items: ${row} } } }`,
    page: "{ items: rows, fields: true }",
    ...changes,
  });
const byId = "{ type: object, required: [id], properties: { id: { type: string } } }";
const tagged = (tag) => `{ type: object, required: [kind], properties: { kind: { const: ${tag} } } }`;
const second = (name, changes) => ({ [`catalog/shop/${name}.yaml`]: toolYaml({ name, ...changes }) });
const setting = (keys, name = "SHOP_KEY", module = "shop") => ({
  [`catalog/${module}/module.yaml`]: `settings: { ${name}: { description: A setting., ${keys} } }`,
});

const api = (lines) => ({ "catalog/api.yaml": `project: shop\n${lines}\n` });
const moduleFile = (name, text) => ({ [`catalog/${name}/module.yaml`]: text });
const alone = (files) => ({ ...api("builtins: []"), ...files });

// Each row is one mistake: its code, the files, the text under the caret, and part of the remedy.
const MISTAKES = [
  ["file-encoding", { [TOOL]: Buffer.from(toolYaml({ description: "Café" }), "latin1") }, "\uFFFD", "UTF-8"],
  ["unknown-module", api("builtins: [finanse]"), "finanse", "did you mean `finance`?"],
  ["unknown-module", api("builtins: [shop]"), "shop", "`records` or `views`"],
  ["unknown-module", moduleFile("shop", "requires: [cmr]"), "cmr", "did you mean `crm`?"],
  ["unknown-module", tool({ requires: "[stock]" }), "stock", "catalog/stock/"],
  ["invalid-value", api("builtins: crm"), "crm", "[crm]"],
  ["invalid-value", api("version: β1"), "β1", "write"],
  ["unknown-key", moduleFile("shop", "always_on: true"), "always_on", "remove it"],
  [
    "duplicate-name",
    { ...api("modules: { shop: {} }"), ...moduleFile("shop", "{}") },
    "shop",
    "move these keys",
  ],
  ["duplicate-name", moduleFile("crm", "description: Mine."), undefined, "remove this file"],
  ["circular-requires", moduleFile("shop", "requires: [shop]"), "shop", "remove it"],
  ["module-off", api("builtins: [finance]"), "finance", "add `crm` to this list"],
  [
    "module-off",
    alone(moduleFile("shop", "requires: [finance]")),
    "finance",
    "add `finance` and `crm` to `builtins`",
  ],
  ["module-off", alone(tool({ requires: "[brief]" })), "brief", "add `brief` to"],
  [
    "module-off",
    alone({ ...scopes(), ...tool({ scope: "crm.clients.read" }) }),
    "crm.clients.read",
    "add `crm` to",
  ],
  ["module-off", alone(write({ emits: "[file.held]" })), "file.held", "add `artifacts` to"],
  [
    "module-off",
    alone(field('{ $ref: "svc:crm/types.yaml#/Client" }')),
    '"svc:crm/types.yaml#/Client"',
    "add `crm` to",
  ],
  [
    "module-off",
    alone(tool({ input: byId, examples: "[{ input: {}, from: { id: crm_create_client.client.id } }]" })),
    "crm_create_client.client.id",
    "add `crm` to",
  ],
  [
    "module-off",
    alone({ "handlers/shop/tables.ts": 'import {\n  clients,\n} from "svc/modules/crm";\n' }),
    "svc/modules/crm",
    "add `crm` to",
  ],
  ["file-missing", { "catalog/api.yaml": null }, undefined, "svc init"],
  ["file-misplaced", { "catalog/scope.yaml": "" }, undefined, "did you mean `scopes.yaml`?"],
  ["file-misplaced", { "catalog/shop/item.json": "{}" }, undefined, ".yaml"],
  ["file-misplaced", { "catalog/shop/more/item.yaml": "" }, undefined, "catalog/shop/"],
  ["yaml-syntax", tool({ description: "Note: it reads." }), "N", "quotes"],
  ["yaml-syntax", tool({ input: "\n\ttype: object" }), "\t", "spaces"],
  ["yaml-syntax", tool({ description: "*bold*" }), "*bold*", "quotes"],
  ["yaml-syntax", tool({ input: "&self { type: object, properties: { a: *self } }" }), "*self", "$ref"],
  ["yaml-syntax", { [TOOL]: `${toolYaml()}---\nname: other\n` }, "---", "one document"],
  ["duplicate-key", { [TOOL]: `${toolYaml()}risk: R1\n` }, "risk", "keep one"],
  ["unquoted-text", { "catalog/api.yaml": "project: shop\nversion: 1.10\n" }, "1.10", '"1.10"'],
  ["unquoted-text", field("{ type: string, enum: [a, 1.10] }"), "1.10", '"1.10"'],
  ["unquoted-text", field("{ enum: [007] }"), "007", '"007"'],
  ["unquoted-text", field("{ type: string, default: true }"), "true", '"true"'],
  ["unknown-key", tool({ risk: undefined, rsik: "R0" }), "rsik", "did you mean `risk`?"],
  ["unknown-key", tool({ scope: undefined, scopes: "shop.items.read" }), "scopes", "did you mean `scope`?"],
  ["missing-key", tool({ effect: undefined }), "name: shop_get_item", '"read", "write" or "propose"'],
  ["invalid-value", tool({ roles: "[owner, veiwer]" }), "veiwer", "did you mean `viewer`?"],
  ["invalid-value", tool({ roles: "[]" }), "[]", "at least 1 item"],
  ["invalid-value", field("{ type: strng }"), "strng", "did you mean `string`?"],
  ["invalid-value", field("{ type: string, format: datetime }"), "datetime", "did you mean `date-time`?"],
  ["invalid-value", field("string"), "string", "{ type: string }"],
  ["invalid-name", second("getItem"), "getItem", "lower-case"],
  ["invalid-name", second("tables"), "tables", "another name"],
  [
    "invalid-name",
    tool({ input: "{ type: object, properties: { constructor: { type: string } } }" }),
    "constructor",
    "another name",
  ],
  ["invalid-name", { [TYPES]: "line_item: { type: string }" }, "line_item", "LineItem"],
  [
    "invalid-name",
    field(`{ oneOf: [${tagged("a")}, ${tagged("valueOf")}], discriminator: { propertyName: kind } }`),
    tagged("valueOf"),
    "another",
  ],
  ["name-mismatch", tool({ name: "shop_get" }), "shop_get", "name: shop_get_item"],
  ["duplicate-name", second("whoami"), "whoami", "rename"],
  ["duplicate-name", { [TOOL.replace("yaml", "yml")]: toolYaml() }, undefined, "keep one"],
  ["duplicate-name", { [TYPES]: "Client: { type: string }" }, "Client", "rename"],
  [
    "duplicate-name",
    { "catalog/errors.yaml": "NOT_FOUND: { status: 410, description: Gone. }" },
    "NOT_FOUND",
    "remove it",
  ],
  ["unknown-keyword", field("{ type: string, maxlength: 3 }"), "maxlength", "did you mean `maxLength`?"],
  ["unknown-keyword", field("{ type: string, nullable: true }"), "nullable", '[string, "null"]'],
  ["unknown-keyword", field("{ allOf: [{ type: object }] }"), "allOf", "one object"],
  ["unknown-keyword", field("{ type: string, description: Red, or blue }"), "or blue", "comma"],
  ["misplaced-keyword", field("{ type: string, maximum: 3 }"), "maximum", "`integer` or `number`"],
  [
    "misplaced-keyword",
    field('{ $ref: "svc:crm/types.yaml#/ClientStatus", maxLength: 3 }'),
    "maxLength",
    "into the type",
  ],
  ["untyped-schema", field("{ properties: {} }"), "{ properties: {} }", "type: object"],
  ["untyped-schema", field("{ type: array }"), "array", "items"],
  ["impossible-schema", field("{ type: integer, minimum: 5, maximum: 1 }"), "1", "swap"],
  ["impossible-schema", tool({ input: byId.replace("[id]", "[ID]") }), "ID", "did you mean `id`?"],
  ["impossible-schema", field("{ type: [string, null], enum: [a] }"), "[a]", "add null"],
  ["invalid-pattern", field('{ type: string, pattern: "[a" }'), '"[a"', "JavaScript"],
  ["invalid-default", field("{ type: integer, maximum: 10, default: 50 }"), "50", "to 10"],
  ["invalid-default", setting("type: integer, maximum: 10, default: 50"), "50", "to 10"],
  ["setting-default", setting("type: string, secret: true, default: abc"), "default", "remove it"],
  ["setting-default", setting("type: string, required: true, default: abc"), "default", "`required`"],
  ["invalid-name", setting("type: string", "shopKey"), "shopKey", "SHOP_URL"],
  ["invalid-name", setting("type: string", "DATABASE_URL"), "DATABASE_URL", "SHOP_URL"],
  ["invalid-name", setting("type: string", "SVC_MODEL"), "SVC_MODEL", "SHOP_URL"],
  [
    "duplicate-name",
    { ...setting("type: string"), ...setting("type: string", "SHOP_KEY", "till") },
    "SHOP_KEY",
    "keep one",
  ],
  ["invalid-value", setting("type: array"), "array", '"boolean"'],
  ["unknown-key", setting("type: string, secert: true"), "secert", "did you mean `secret`?"],
  ["misplaced-keyword", setting("type: string, minimum: 1"), "minimum", "`integer`"],
  ["misplaced-keyword", setting("type: integer, secret: true"), "secret", "type: string"],
  ["misplaced-keyword", setting("type: string, secret: true, enum: [a]"), "enum", "remove it"],
  ["invalid-pattern", setting('type: string, pattern: "("'), '"("', "JavaScript"],
  [
    "unknown-type",
    { ...field('{ $ref: "types.yaml#/Itme" }'), [TYPES]: "Item: { type: string }" },
    '"types.yaml#/Itme"',
    "`types.yaml#/Item`",
  ],
  [
    "unknown-type",
    field('{ $ref: "../crm/types.yaml#/Client" }'),
    '"../crm/types.yaml#/Client"',
    "`svc:crm/types.yaml#/Client`",
  ],
  ["circular-type", { [TYPES]: 'Loop: { anyOf: [{ $ref: "#/Loop" }, { type: string }] }' }, "Loop", "member"],
  ["ambiguous-union", field(`{ oneOf: [${tagged("a")}, ${tagged("b")}] }`), "oneOf", "discriminator"],
  [
    "ambiguous-union",
    field(`{ oneOf: [${tagged("a")}, ${byId}], discriminator: { propertyName: kind } }`),
    byId,
    "required: [kind]",
  ],
  [
    "ambiguous-union",
    field(`{ oneOf: [${tagged("a")}, ${tagged("a")}], discriminator: { propertyName: kind } }`),
    tagged("a"),
    "its own",
  ],
  [
    "default-in-union",
    {
      ...field('{ anyOf: [{ $ref: "types.yaml#/Size" }, { type: "null" }] }'),
      [TYPES]: "Size: { type: integer, default: 1 }",
    },
    "default",
    "handler",
  ],
  ["open-root", tool({ input: "{ type: object, additionalProperties: true }" }), "input", "properties"],
  ["open-root", tool({ output: "{ type: array, items: { type: string } }" }), "output", "type: object"],
  [
    "reserved-member",
    tool({ output: "{ type: object, properties: { receipt: { type: string } } }" }),
    "receipt",
    "rename",
  ],
  [
    "required-whole",
    tool({ output: byId.replace("string", "string, x-svc-whole: true") }),
    "x-svc-whole",
    "required",
  ],
  [
    "unknown-module",
    { "catalog/api.yaml": "project: shop\nmodules: { shops: {} }" },
    "shops",
    "did you mean `shop`?",
  ],
  ["unknown-error", tool({ errors: "[STATE_CONFICT]" }), "STATE_CONFICT", "did you mean `STATE_CONFLICT`?"],
  ["unknown-event", write({ emits: "[item.sold]" }), "item.sold", "events.yaml"],
  ["unknown-scope", tool({ scope: "shop.item.read" }), "shop.item.read", "did you mean `shop.items.read`?"],
  ["unused-scope", scopes("shop.items.read", "shop.carts.read"), "shop.carts.read", "remove it"],
  ...["send", "pay", "post", "sign", "publish", "bulk_send"].map((verb) => [
    "outward-scope",
    inScope(`shop.items.${verb}`),
    `shop.items.${verb}`,
    "shop.items.propose",
  ]),
  ["scope-required", second("shop_open", { scope: undefined }), "name: shop_open", "doors: [console]"],
  [
    "scope-required",
    second("shop_open", { scope: "none", effect: "write", risk: "R1", roles: "[owner]" }),
    "none",
    "name a scope",
  ],
  ["scope-not-allowed", tool({ doors: "[console]" }), "scope", "remove"],
  ["scope-effect", inScope("shop.items.read"), "shop.items.read", ".write"],
  ["scope-effect", inScope("shop.items.propose"), "shop.items.propose", "effect: propose"],
  ["scope-effect", write({ effect: "propose", risk: "R3" }), "shop.items.write", ".propose"],
  ["r3-must-propose", write({ risk: "R3" }), "write", "effect: propose"],
  ["r3-must-propose", tool({ risk: "R3", doors: "[console, agent]" }), "read", "effect: propose"],
  ["write-for-viewer", write({ roles: "[viewer]", personal: "true" }), "viewer", "remove `viewer`"],
  ["write-at-r0", write({ risk: "R0" }), "R0", "R1"],
  ["write-at-r0", write({ risk: "R0", effect: "propose" }), "R0", "R1"],
  ["write-for-viewer", write({ roles: "[owner, viewer]" }), "viewer", "remove `viewer`"],
  [
    "write-for-viewer",
    second("shop_wipe", { scope: undefined, doors: "[console]", effect: "propose", risk: "R1" }),
    "viewer",
    "remove `viewer`",
  ],
  [
    "role-withheld",
    { "catalog/api.yaml": "project: shop\nmodules: { shop: { withheld_from: [viewer] } }" },
    "viewer",
    "remove `viewer`",
  ],
  ["shape-mismatch", tool({ staged: "true" }), "staged", "effect: write"],
  ["shape-mismatch", tool({ undo: "none" }), "undo", "effect: write"],
  [
    "shape-mismatch",
    inScope("shop.items.propose", { effect: "propose", outward: "true", undo: "full" }),
    "full",
    "`undo: partial`",
  ],
  ["fields-not-selectable", selecting("{ type: string }"), "true", "`properties`"],
  ["fields-not-selectable", selecting("{ type: object }"), "true", "remove `fields`"],
  [
    "fields-not-selectable",
    selecting(`{ anyOf: [${byId}, { type: "null" }] }`),
    "true",
    "one `type: object`",
  ],
  ["fields-not-selectable", selecting(`${tagged("a")}, uniqueItems: true`), "true", "remove `uniqueItems`"],
  ["unknown-type", selecting('{ $ref: "types.yaml#/Van" }'), '"types.yaml#/Van"', "declare it"],
  [
    "reserved-member",
    selecting(byId, { input: "{ type: object, properties: { fields: { type: string } } }" }),
    "fields",
    "rename",
  ],
  ["invalid-example", selecting(byId, { examples: "[{ input: { fields: [ids] } }]" }), "ids", "`id`"],
  ["list-cannot-page", tool({ output: rows() }), "rows", "page: { items: rows }"],
  ["list-cannot-page", tool({ output: rows(), page: "{ items: row }" }), "row", "did you mean `rows`?"],
  [
    "list-cannot-page",
    tool({
      output: rows(),
      page: "{ items: rows }",
      input: "{ type: object, properties: { limit: { type: integer } } }",
    }),
    "limit",
    "minimum: 1",
  ],
  [
    "reserved-route",
    { "catalog/tools/hammer.yaml": toolYaml({ name: "hammer" }) },
    undefined,
    "another name",
  ],
  ["reserved-route", { "catalog/runs/sprint.yaml": toolYaml({ name: "sprint" }) }, undefined, "another name"],
  ...["/v1/health", "/v1/tools/mine", "/v1/runs", "/app/items"].map((path) => [
    "reserved-route",
    tool({ http: `{ method: GET, path: ${path} }` }),
    path,
    "path",
  ]),
  ["route-collision", second("get_item"), "shop_get_item", "rename"],
  [
    "route-collision",
    tool({ http: "{ method: POST, path: /v1/crm/items }" }),
    "/v1/crm/items",
    "another path",
  ],
  [
    "route-collision",
    {
      ...tool({ input: byId, http: '{ method: GET, path: "/v1/items/{id}" }' }),
      ...second("shop_top", { http: "{ method: GET, path: /v1/items/top }" }),
    },
    "/v1/items/top",
    "another path",
  ],
  [
    "invalid-route",
    tool({ http: '{ method: GET, path: "/v1/items/{id}" }' }),
    '"/v1/items/{id}"',
    "required string",
  ],
  ["invalid-route", write({ http: "{ method: GET, path: /v1/items }" }), "GET", "POST"],
  ["invalid-example", tool({ input: byId, examples: "[{ input: { di: a } }]" }), "di", "did you mean `id`?"],
  [
    "invalid-example",
    tool({ output: byId, examples: "[{ input: {}, output: { id: [] } }]" }),
    "[]",
    "a string",
  ],
  [
    "invalid-example",
    tool({ input: byId, examples: "[{ input: {}, from: { id: crm_create_client.clients.id } }]" }),
    "crm_create_client.clients.id",
    "did you mean `client`?",
  ],
  [
    "invalid-example",
    tool({ input: byId, output: byId, examples: "[{ input: {}, from: { id: shop_get_item.id } }]" }),
    "shop_get_item.id",
    "does not depend",
  ],
  ["invalid-example", field("{ type: integer, examples: [1, many] }"), "many", "an integer"],
  ["impossible-schema", field("{ type: string, enum: [ab, abc], maxLength: 2 }"), "abc", "2 characters"],
  ["impossible-schema", field("{ const: red, enum: [blue] }"), "red", "blue"],
  [
    "invalid-route",
    tool({ input: byId, http: '{ method: GET, path: "/v1/a/{id}/{id}" }' }),
    '"/v1/a/{id}/{id}"',
    "its own",
  ],
  [
    "list-cannot-page",
    tool({
      output:
        "{ type: object, properties: { rows: { anyOf: [{ type: array, items: { type: object } }, { type: null }] } } }",
    }),
    "rows",
    "page",
  ],
  [
    "list-cannot-page",
    tool({
      output:
        "{ type: object, properties: { rows: { type: array, items: { anyOf: [{ type: object }, { type: string }] } } } }",
    }),
    "rows",
    "page",
  ],
  ["yaml-syntax", field('{ type: string, pattern: "^\\d+$" }'), "\\", "single quotes"],
  ["yaml-syntax", field("{ $ref: #/Item }"), "#/Item", "quotes"],
  ["yaml-syntax", { [TOOL]: toolYaml().replace("risk: ", "risk:") }, ":", "`key: value`"],
  ["yaml-syntax", { [TOOL]: toolYaml().replace("risk: ", "risk:\u00A0") }, "\u00A0", "ordinary space"],
  ["yaml-syntax", { [TOOL]: `\`\`\`yaml\n${toolYaml()}\`\`\`\n` }, "```", "remove it"],
  [
    "yaml-syntax",
    tool({ risk: "R0\n<<<<<<< HEAD\npage: a\n=======\npage: b\n>>>>>>> main" }),
    "<<<<<<<",
    "resolve",
  ],
  ["invalid-value", tool({ input: "\n  $ref: #/Item" }), "$ref", "starts a comment"],
  ["invalid-value", field("{ type: string, required: true }"), "true", "required: [id]"],
  ["invalid-value", field('{ type: "string[]" }'), '"string[]"', "type: array"],
  ["invalid-value", field("{ type: date }"), "date", "format: date"],
  ["invalid-value", tool({ roles: "owner, admin" }), "owner, admin", "[owner, admin]"],
  ["invalid-value", tool({ page: "true" }), "true", "{ items:"],
  ["unknown-keyword", tool({ input: "{ type: object, id: { type: string } }" }), "id", "under `properties`"],
  ["unknown-keyword", field("{ type: array, item: { type: string } }"), "item", "did you mean `items`?"],
  ["unknown-keyword", field("{ <<: { type: string }, maxLength: 3 }"), "<<", "merge key"],
  [
    "misplaced-keyword",
    tool({ input: "{ type: object, properties: { required: [a] } }" }),
    "required",
    "beside",
  ],
  ["unquoted-text", tool({ description: "Get order #12 by its number." }), "#", "quotes"],
];

test.each(MISTAKES)("%s (%#)", (code, files, marked, remedy) => {
  const found = diagnose(files).map(({ code, column, excerpt, remedy }) => [
    code,
    excerpt?.text.substr(column - 1, excerpt.length),
    remedy,
  ]);
  expect(found).toEqual([[code, marked, expect.stringContaining(remedy)]]);
});

describe("what is sound", () => {
  test.each([
    [
      "a console-only R3 write without a scope",
      second("shop_wipe", {
        scope: undefined,
        doors: "[console]",
        effect: "write",
        risk: "R3",
        roles: "[owner]",
      }),
    ],
    ["a bounded list without paging", tool({ output: rows(", maxItems: 25") })],
    [
      "a built-in scope, error and type",
      second("shop_client", {
        scope: "crm.clients.read",
        errors: "[STATE_CONFLICT]",
        output: '{ $ref: "svc:crm/types.yaml#/Client" }',
      }),
    ],
    ["a comment after a description", tool({ description: "Get an item. # by its id" })],
    ["a quoted description with a #", tool({ description: '"Get order #12."' })],
    ["a scope about posts or payments", inScope("shop.posts.write")],
    [
      "an example's output in a union whose tag is an enum",
      tool({
        output: `{ type: object, properties: { a: { oneOf: [${tagged("a").replace("const: a", "enum: [a, c]")}, ${tagged("b")}], discriminator: { propertyName: kind } } } }`,
        examples: "[{ input: {}, output: { a: { kind: c } } }]",
      }),
    ],
    [
      "an example that takes a number from another",
      tool({
        input: byId.replace("string", "integer"),
        examples: "[{ input: {}, from: { id: brief_get.brief.version } }]",
      }),
    ],
    ["anchors", tool({ input: `&shared ${byId}`, output: "*shared" })],
    [
      "what editors leave behind",
      { "catalog/.DS_Store": "", "catalog/shop/item.yaml~": "", "catalog/README.md": "" },
    ],
  ])("%s", (_, files) => {
    expect(diagnose(files)).toEqual([]);
  });
});

test("one run shows every problem, in order, each with its place, caret and remedy", () => {
  const entry = `name: shop_get_item
description: Get an item.
scope: shop.item.read
rsik: R0
roles: [owner, viewer]
effect: write
input:
  type: object
  properties:
    count: { type: integer, max: 5 }
output: { type: object }
`;
  const diagnostics = diagnose({ [TOOL]: entry.replaceAll("\n", "\r\n"), "catalog/errors.yaml": "GONE: [" });
  expect(diagnostics.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`)).toEqual([
    "catalog/errors.yaml:1:8 yaml-syntax",
    `${TOOL}:3:8 unknown-scope`,
    `${TOOL}:3:8 scope-effect`,
    `${TOOL}:4:1 unknown-key`,
    `${TOOL}:5:16 write-for-viewer`,
    `${TOOL}:10:29 unknown-keyword`,
  ]);
  const [shown] = blocksIn("docs/diagnostics.md");
  expect(formatDiagnostics([diagnostics[3]])).toBe(`${shown.text}\nFound 1 problem.`);
});

test("a remedy never proposes a file name that would be refused", () => {
  expect(diagnose(tool({ name: "Get item" }))[0].remedy).toBe("write `name: shop_get_item`");
});

test("an indent of no-break spaces is named as such", () => {
  const remedies = diagnose(tool({ input: "\n\u00A0\u00A0type: object" })).map(({ remedy }) => remedy);
  expect(remedies).toContainEqual(expect.stringContaining("no-break"));
});

test("modules that require each other are both shown", () => {
  const files = { ...moduleFile("shop", "requires: [stock]"), ...moduleFile("stock", "requires: [shop]") };
  expect(diagnose(files).map(({ code, file }) => `${code} ${file}`)).toEqual([
    "circular-requires catalog/shop/module.yaml",
    "circular-requires catalog/stock/module.yaml",
  ]);
});

test("a project may list a module that is always on, and mention one that is off where nothing loads it", () => {
  const files = {
    ...api("builtins: [workspace]"),
    "handlers/shop/extends/crm.ts": 'import { clients } from "svc/modules/crm";\n',
    "handlers/shop/notes.ts":
      'import type { clients } from "svc/modules/crm";\n// import { invoices } from "svc/modules/finance";\n',
  };
  expect(diagnose(files)).toEqual([]);
});
