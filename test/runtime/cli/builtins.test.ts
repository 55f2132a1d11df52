import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { diffContracts } from "../../../codegen/diff/diff.ts";
import { sidesInProject } from "../../../codegen/diff/project.ts";
import { loadProjects } from "../../../runtime/service/installation.ts";
import { generateIn, smallProject, TOOL, toolYaml } from "../../support/catalogs.ts";
import { plainBrowser } from "../../support/console.ts";
import { emptyDatabaseSettings } from "../../support/database.ts";
import { PACKAGE_ROOT } from "../../support/folders.ts";
import { watchModules } from "../../support/loaded-modules.ts";
import { peopleOf } from "../../support/people.ts";
import { serve } from "../../support/processes.ts";
import { projects } from "../../support/projects.ts";
import { callerFor, send } from "../../support/server.ts";

const OFF = Object.entries(projects[0].contract.modules).flatMap(([name, { always_on }]) =>
  always_on ? [] : name,
);

/** It has no business module, and takes over the names of one: its module, a tool, a scope, an event and a type. */
let root;
beforeAll(async () => {
  root = smallProject({
    "catalog/api.yaml":
      'project: books\ntitle: Books & Co\nversion: "3.1"\ndescription: Ours.\nbuiltins: []\n',
    "catalog/scopes.yaml": "finance.invoices.read: { description: Read our invoices. }\n",
    "catalog/events.yaml": "invoice.paid: { module: finance, description: Paid., data: { type: object } }\n",
    "catalog/finance/module.yaml": "description: Our own books.\n",
    "catalog/finance/types.yaml": "Invoice: { type: object, properties: { folio: { type: integer } } }\n",
    "catalog/finance/finance_get_invoice.yaml": toolYaml({
      name: "finance_get_invoice",
      scope: "finance.invoices.read",
      output: '{ type: object, properties: { invoice: { $ref: "types.yaml#/Invoice" } } }',
    }),
    "handlers/finance/finance_get_invoice.ts":
      "export const handler = async () => ({ invoice: { folio: 7 } });\n",
    "handlers/finance/extends/crm.ts": 'throw new Error("The CRM is off.");\n',
    [TOOL]: null,
  });
  expect((await generateIn(root)).diagnostics).toEqual([]);
});

test("a server with no built-in business module serves governance and the project, under the project's title", async () => {
  const watcher = watchModules();
  const server = await serve(["--demo"], {
    cwd: root,
    env: { ...(await emptyDatabaseSettings()), ...watcher.env },
  });
  const [token] = await server.printed(/svc_sk_\w+/);
  const owner = callerFor(server.url, token);
  const get = async (path) => (await send(server.url + path)).body;

  const answer = await owner.call("finance_get_invoice");
  expect([answer.headers.get("x-svc-api-version"), answer.data.invoice]).toEqual(["3.1", { folio: 7 }]);
  for (const tool of ["run_start", "crm_list_clients", "work_item_list"])
    expect((await owner.call(tool)).status, tool).toBe(404);

  const openApi = await get("/v1/openapi.json");
  expect(openApi.info).toEqual({ title: "Books & Co", version: "3.1", description: "Ours." });
  expect(openApi.tags.map(({ name }) => name).filter((name) => OFF.includes(name))).toEqual(["finance"]);
  expect(Object.keys(openApi.paths).filter((path) => /crm|finance|artifact|run/.test(path))).toEqual([
    "/v1/tools/finance_get_invoice",
  ]);
  expect(Object.keys(openApi.webhooks)).toEqual(["invoice.paid"]);
  expect(Object.keys(openApi.components.schemas.Invoice.properties)).toEqual(["folio"]);
  const scopes = (await get("/v1/scopes")).scopes.map(({ scope }) => scope);
  expect(scopes.filter((scope) => !scope.startsWith("workspace."))).toEqual(["finance.invoices.read"]);

  const params = {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "test", version: "1" },
  };
  const initialized = await fetch(`${server.url}/mcp`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params }),
  });
  expect(await initialized.text()).toContain('"serverInfo":{"name":"Books & Co","version":"3.1"}');

  expect((await plainBrowser(server.url).open("/app")).html).toContain('<p class="brand">Books &amp; Co</p>');
  const [link] = await server.printed(/http\S+\/app\/sign-in\/link\/[\w-]{43}/);
  const home = await (await peopleOf(server).after(link)).open("/app");
  expect(home.html).toMatch(/<title>Home · .+ · Books &amp; Co<\/title>/);

  await server.stop();
  const ofOffModule = new RegExp(
    `^(?:handlers|generated/\\w+)/(?:${OFF.join("|")}|formats|typesetting)(?:/|$)`,
  );
  const { files } = watcher.read();
  expect(files).toContain("handlers/workspace/whoami");
  expect(files.filter((file) => ofOffModule.test(file))).toEqual([]);
});

test("the project's client has the built-in tools that are on, and no others", async () => {
  const { routes } = await import(join(root, "generated/client.ts"));
  expect(Object.keys(routes)).toEqual(expect.arrayContaining(["getHealth", "whoami", "finance_get_invoice"]));
  expect(Object.keys(routes).filter((name) => /^(?:crm|artifact|run|work_item)_/.test(name))).toEqual([]);
});

test("svc diff counts switching a module off as a break, and an unchanged choice as none", async () => {
  const json = JSON.parse(readFileSync(join(root, "generated/openapi.json"), "utf8"));
  const breaksSince = async (builtins) => {
    const base = { label: "base", json: { ...json, "x-svc-builtins": builtins } };
    const sides = await sidesInProject(
      { root, baseRoot: PACKAGE_ROOT },
      { base, head: { label: "head", json } },
    );
    return diffContracts(sides).findings.flatMap(({ verdict, subject }) =>
      verdict === "breaking" ? subject : [],
    );
  };
  expect(await breaksSince([])).toEqual([]);
  const lost = await breaksSince(["brief"]);
  expect(lost).toContain("brief_get");
  expect(lost.filter((subject) => !subject.startsWith("brief_"))).toEqual([]);
});

test("code that an older release generated is refused with what to do, before it is imported", async () => {
  const stale = smallProject({ "generated/registry.ts": 'import { defineProject } from "svc";\n' });
  await expect(loadProjects(stale)).rejects.toThrow("is from an older svc. Run `svc generate`.");
});
