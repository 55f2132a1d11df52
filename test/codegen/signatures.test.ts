import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { applyChanges } from "../../codegen/files.ts";
import { scaffoldProject } from "../../codegen/scaffold/project.ts";
import { generateIn, smallProject, toolYaml } from "../support/catalogs.ts";
import { writeFiles } from "../support/folders.ts";
import { typeCheck } from "../support/processes.ts";

const write = { scope: "crm.clients.write", risk: "R1", roles: "[owner]", effect: "write" };
const counter = {
  input: "{ type: object, properties: { step: { type: integer, default: 1 }, note: { type: string } } }",
  output: "{ type: object, required: [count], properties: { count: { type: integer } } }",
};
const holdsTree = '{ type: object, properties: { tree: { $ref: "types.yaml#/Tree" } } }';
const nested = { input: holdsTree, output: holdsTree };
const typed = (body) => (name) =>
  `import type { Handler } from "../../generated/handlers.ts";
export const handler: Handler<"${name}"> = ${body};`;

const filtered = {
  input: "{ type: object, properties: { status: { type: string, enum: [active, archived] } } }",
  output:
    "{ type: object, properties: { rows: { type: array, items: { type: object } } }, required: [rows] }",
  page: "{ items: rows }",
};
const listing = (options) => (name) =>
  `import { equals, pagesOf } from "svc";
import { clients } from "svc/modules/crm";
const list = pagesOf(clients, ${options});
${typed("async (input, ctx) => ({ rows: await list(ctx, input) })")(name)}`;

const selectable = {
  output:
    "{ type: object, required: [rows], properties: { rows: { type: array, items: { type: object, required: [id, name], properties: { id: { type: string }, name: { type: string } } } } } }",
  page: "{ items: rows, fields: true }",
};
const rechecking = (member) => (name) =>
  `import type { Recheck } from "../../generated/handlers.ts";
${listing("{}")(name)}
export const recheck: Recheck<"${name}"> = async ({ data }) => void data.rows.map((row) => row.${member}.length);`;

// By tool: its entry, and its handler if the stub is not to stay. Those named `bad_` must fail the type check.
const CASES = {
  stub_read: [{}],
  stub_write: [write],
  stub_staged: [{ ...write, staged: "true" }],
  stub_proposal: [{ ...write, effect: "propose" }],
  stub_outward: [{ ...write, scope: "shop.items.propose", effect: "propose", outward: "true" }],
  delete: [{}],
  good_default: [counter, typed("async ({ step }) => ({ count: step })")],
  good_event: [
    { ...write, emits: "[item.sold]" },
    typed('async (_, ctx) => { ctx.emit("item.sold", { count: 1 }); return {}; }'),
  ],
  good_settings: [
    counter,
    typed("async (_, { settings }) => ({ count: settings.SHOP_SIZE + settings.SHOP_URL.length })"),
  ],
  bad_setting_name: [counter, typed("async (_, ctx) => ({ count: ctx.settings.SHOP_SISE })")],
  bad_setting_unset: [counter, typed("async (_, ctx) => ({ count: ctx.settings.SHOP_KEY.length })")],
  bad_setting_choice: [
    counter,
    typed('async (_, ctx) => ({ count: ctx.settings.SHOP_MODE === "c" ? 1 : 0 })'),
  ],
  bad_optional: [counter, typed("async ({ note }) => ({ count: note.length })")],
  bad_input: [counter, typed("async ({ size }) => ({ count: size })")],
  bad_output: [counter, typed('async () => ({ count: "1" })')],
  bad_read_that_writes: [{}, typed("async (_, ctx) => ({ insert: ctx.db.insert })")],
  bad_error: [{}, typed('async (_, ctx) => { throw ctx.error("STATE_CONFLICT", "Not listed."); }')],
  bad_event: [write, typed('async (_, ctx) => { ctx.emit("item.sold", { count: 1 }); return {}; }')],
  bad_event_data: [
    { ...write, emits: "[item.sold]" },
    typed('async (_, ctx) => { ctx.emit("item.sold", {}); return {}; }'),
  ],
  bad_shape: [{ ...write, effect: "propose" }, typed("async () => ({})")],
  bad_page: [
    {
      output:
        "{ type: object, required: [rows], properties: { rows: { type: array, items: { type: string } } } }",
      page: "{ items: rows }",
    },
    typed("async () => ({ rows: [] })"),
  ],
  good_filter: [filtered, listing("{ filters: { status: equals(clients.status) } }")],
  good_filter_by_hand: [filtered, listing('{ byHand: ["status"] }')],
  bad_filter_left_out: [filtered, listing("{}")],
  good_recheck_of_ids: [selectable, rechecking("id")],
  bad_recheck_of_unselected: [selectable, rechecking("name")],
  nested_lists: [nested, typed('async ({ tree }) => ({ tree: ["a", [[{ b: tree ?? "c" }]]] })')],
  bad_nested_lists: [nested, typed("async () => ({ tree: [[[true]]] })")],
  bad_untyped: [counter, () => "export const handler = async () => ({ total: 1 });"],
  bad_export: [{}, () => "export default async () => ({});"],
  bad_missing: [{}],
};

test("every stub compiles, and a handler that is missing or drifts does not", async () => {
  const root = smallProject({
    "catalog/scopes.yaml":
      "shop.items.read: { description: Read. }\nshop.items.propose: { description: Propose. }",
    "catalog/shop/types.yaml": `
Tree: { anyOf: [{ type: string }, { $ref: "#/Forest" }, { type: object, additionalProperties: { $ref: "#/Tree" } }] }
Forest: { type: array, items: { $ref: "#/Tree" } }`,
    "catalog/shop/module.yaml": `
settings:
  SHOP_SIZE: { description: "Not the end: */", type: integer, default: 1 }
  SHOP_URL: { description: Required., type: string, required: true }
  SHOP_KEY: { description: Optional., type: string, secret: true }
  SHOP_MODE: { description: Listed., type: string, enum: [a, b] }`,
    "handlers/shop/jobs/index.ts": `import type { Job, ScheduledRun } from "svc";
import type { Visit } from "../../../generated/handlers.ts";
const nightly = { timeoutSeconds: 1, concurrency: 1, schedule: "@daily" };
const typed: Job<ScheduledRun> = { ...nightly, name: "shop.a", run: async (_, ctx) => ctx.log.info(ctx.settings.SHOP_URL) };
const plain: Job = { ...nightly, name: "shop.b", run: async () => {} };
export const jobs: Job[] = [typed, plain];
export const sizeOn = (page: Visit): number => page.settings.SHOP_SIZE;`,
    "catalog/events.yaml": `item.sold: { module: shop, description: Sold., data: ${counter.output} }`,
  });
  for (const [name, [entry, handler]] of Object.entries(CASES)) {
    writeFiles(root, {
      [`catalog/shop/${name}.yaml`]: toolYaml({ name, ...entry }),
      ...(handler && { [`handlers/shop/${name}.ts`]: handler(name) }),
    });
  }
  applyChanges(root, scaffoldProject(root).changes);
  expect((await generateIn(root)).diagnostics).toEqual([]);
  rmSync(join(root, "handlers/shop/bad_missing.ts"));

  const { stdout } = await typeCheck(root);
  expect(stdout).toContain("status is ignored: give pagesOf a filter for it");
  const blamed = stdout.match(/^\S.*/gm).map((line) => /shop\/(\w+)/.exec(line)?.[1] ?? line);
  expect([...new Set(blamed)].sort()).toEqual(
    Object.keys(CASES)
      .filter((name) => name.startsWith("bad_"))
      .sort(),
  );
});
