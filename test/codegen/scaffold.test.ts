import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { applyChanges } from "../../codegen/files.ts";
import { scaffoldProject } from "../../codegen/scaffold/project.ts";
import { scaffoldResource } from "../../codegen/scaffold/resource.ts";
import { scaffoldTool } from "../../codegen/scaffold/tool.ts";
import { contentsOf, generateIn, smallProject } from "../support/catalogs.ts";
import { scratchFolder, writeFiles } from "../support/folders.ts";
import { projects } from "../support/projects.ts";

const scaffold = (root, module, name, effect = "read") =>
  scaffoldTool(root, projects[0].contract, { module, name, effect });

describe("a new tool", () => {
  test.each([
    ["refunds", "refund_get", "read", "refunds.refund.read"],
    ["refunds", "refunds_list", "read", "refunds.refunds.read"],
    ["refunds", "refunds_create_request", "write", "refunds.request.write"],
    ["refunds", "refunds_send", "propose", "refunds.send.propose"],
    ["finance", "finance_count_refunds", "read", "finance.refunds.read"],
    ["crm", "crm_search_clients", "read", "crm.clients.read"],
    ["shop", "null", "read", "shop.null.read"],
  ])("%s %s (%s) compiles under that very name, in %s", async (module, name, effect, scope) => {
    const root = smallProject();
    const { changes, isNewScope } = scaffold(root, module, name, effect);
    applyChanges(root, changes);

    expect((await generateIn(root)).diagnostics).toEqual([]);
    const { tools } = JSON.parse(readFileSync(join(root, "generated/contract.json"), "utf8"));
    expect(tools).toContainEqual(expect.objectContaining({ name, module, effect, scope }));
    expect([isNewScope, `handlers/${module}/${name}.ts` in changes]).toEqual([module !== "crm", true]);
  });

  test("can be an outward action, but only as a proposal", async () => {
    const root = smallProject();
    const outward = (effect) =>
      scaffoldTool(root, projects[0].contract, {
        module: "shop",
        name: "shop_order",
        effect,
        isOutward: true,
      });
    expect(() => outward("write")).toThrow("must be propose");
    const { changes } = outward("propose");
    applyChanges(root, changes);

    expect((await generateIn(root)).diagnostics).toEqual([]);
    const { tools } = JSON.parse(readFileSync(join(root, "generated/contract.json"), "utf8"));
    expect(tools).toContainEqual(expect.objectContaining({ name: "shop_order", shape: "outward" }));
    expect(changes["handlers/shop/shop_order.ts"]).toContain("async commit(input, outcome, ctx)");
  });

  test.each([
    ["without a last line break", "# Ours.\nshop.items.read:\n  description: Read."],
    ["in braces", "# Ours.\n{ shop.items.read: { description: Read. } }\n"],
    ["indented, with CRLF and a mark", "\uFEFF# Ours.\r\n  shop.items.read:\r\n    description: Read.\r\n"],
  ])("adds its scope to a .yml file %s", (_, text) => {
    const root = smallProject({ "catalog/scopes.yaml": null, "catalog/scopes.yml": text });
    const written = scaffold(root, "shop", "cart_get").changes["catalog/scopes.yml"];
    expect([Object.keys(parse(written)), written.startsWith("# Ours.")]).toEqual([
      ["shop.items.read", "shop.cart.read"],
      true,
    ]);
  });

  test.each([
    ["other", "shop_get_item", "catalog/shop/shop_get_item.yaml exists already"],
    ["shop", "helpers", "handlers/shop/helpers.ts exists already"],
    ["shop", "whoami", "built-in"],
    ["tools", "hammer", "reserved"],
    ["../shop", "item", "cannot name a module"],
    ["shop", "getItem", "cannot name a tool"],
  ])("%s %s is refused", (module, name, reason) => {
    expect(() => scaffold(smallProject({ "handlers/shop/helpers.ts": "" }), module, name)).toThrow(reason);
  });
});

describe("a new resource", () => {
  const add = (root, module, noun) => scaffoldResource(root, projects[0].contract, module, noun);

  test("leaves no migration until it has fields, and says so", async () => {
    const root = smallProject();
    applyChanges(root, add(root, "fleet", "van").changes);

    expect((await generateIn(root)).diagnostics).toMatchObject([
      { file: "catalog/fleet/van.resource.yaml", remedy: expect.stringContaining("declare at least one") },
    ]);
    expect(existsSync(join(root, "handlers/migrations"))).toBe(false);
  });

  test.each([
    ["fleet", "delivery_van", "fleet.delivery_vans", "fleet_delivery_vans"],
    ["crm", "enquiry", "crm.enquiries", "own_crm_enquiries"],
    ["shop", "null", "shop.nulls", "shop_nulls"],
  ])("%s %s compiles with the fields that it suggests", async (module, noun, scope, table) => {
    const root = smallProject();
    const { changes, entryFile } = add(root, module, noun);
    writeFiles(root, { [entryFile]: changes[entryFile].replace(/^ {2}# /gm, "  ") });

    expect((await generateIn(root)).diagnostics).toEqual([]);
    const { tools, resources } = JSON.parse(readFileSync(join(root, "generated/contract.json"), "utf8"));
    expect(tools).toContainEqual(expect.objectContaining({ name: `${noun}_list`, scope: `${scope}.read` }));
    expect(resources[`${module}.${noun}`]).toMatchObject({
      table,
      fields: { price_cents: { kind: "money" } },
    });
  });

  test.each([
    ["depot", "van", "catalog/fleet/van.resource.yml exists already"],
    ["tools", "van", "reserved"],
    ["fleet", "../van", "cannot name a resource"],
  ])("%s %s is refused", (module, noun, reason) => {
    const root = smallProject({ "catalog/fleet/van.resource.yml": "fields: [" });
    expect(() => add(root, module, noun)).toThrow(reason);
  });
});

describe("a new project", () => {
  test("keeps what the folder had, and a second run changes nothing", () => {
    const own = { "tsconfig.json": "{}", "index.js": "module.exports = 1;" };
    const manifest = { name: "@acme/Back Office", type: "commonjs", scripts: { dev: "vite" } };
    const root = writeFiles(scratchFolder(), {
      ...own,
      "package.json": JSON.stringify(manifest, null, "\t"),
      ".gitignore": "/node_modules/\ndist",
    });
    applyChanges(root, scaffoldProject(root).changes);

    const files = contentsOf(root);
    expect(files).toMatchObject({
      ...own,
      ".gitignore": "/node_modules/\ndist\n.svc\n",
      "package.json": expect.stringContaining('\n\t"type"'),
    });
    expect(JSON.parse(files["package.json"])).toEqual({
      ...manifest,
      scripts: { dev: "vite", generate: "svc generate", serve: "svc serve", test: "svc test" },
    });
    expect(parse(files["catalog/api.yaml"])).toEqual({ project: "acme-back-office" });
    expect(scaffoldProject(root)).toEqual({ changes: {}, tsconfig: "handlers/tsconfig.json" });
  });

  test("replaces npm's placeholder for a test script, and leaves tests that are there as they are", () => {
    const changesWith = (test, files) => {
      const manifest = JSON.stringify({ scripts: { test } });
      const { changes } = scaffoldProject(
        writeFiles(scratchFolder(), { "package.json": manifest, ...files }),
      );
      return [JSON.parse(changes["package.json"]).scripts.test, "test/package.json" in changes];
    };
    expect(changesWith('echo "Error: no test specified" && exit 1')).toEqual(["svc test", true]);
    expect(changesWith("mocha", { "test/old.js": "" })).toEqual(["mocha", false]);
  });

  test.each([
    [{ "generated/mine.ts": "" }, "holds other files"],
    [{ "package.json": "{" }, "not valid JSON"],
  ])("is refused in a folder with %j", (files, reason) => {
    expect(() => scaffoldProject(writeFiles(scratchFolder(), files))).toThrow(reason);
  });
});

test("a new tool may take the names of a module that is off, and follows its own module.yaml", () => {
  const root = smallProject({
    "catalog/api.yaml": "project: shop\nbuiltins: []\n",
    "catalog/crm/module.yaml": "withheld_from: [member]\n",
  });
  const tool = { module: "crm", name: "crm_list_clients", effect: "read" };
  const { changes, entryFile, scope, isNewScope } = scaffoldTool(root, projects[0].contract, tool);
  expect([scope, isNewScope]).toEqual(["crm.clients.read", true]);
  expect(parse(changes[entryFile]).roles).toEqual(["owner", "admin", "viewer"]);
});
