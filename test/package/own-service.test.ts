import { cpSync, existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import contract from "../../generated/contract.json" with { type: "json" };
import manifest from "../../package.json" with { type: "json" };
import { routeOf } from "../../runtime/contract/definitions.ts";
import { ASSETS } from "../../runtime/doors/docs/routes.ts";
import { scratchFolder, writeFiles } from "../support/folders.ts";
import { filesShownIn } from "../support/manual.ts";
import { mcpClient } from "../support/mcp-client.ts";
import { freePorts } from "../support/ports.ts";
import { callerFor, send } from "../support/server.ts";
import { apiFile, DESK, SCAFFOLD } from "./support/desk.ts";
import { NODES } from "./support/nodes.ts";
import { expectQuietStop } from "./support/serving.ts";
import { terminalWith } from "./support/terminal.ts";

const OWNER = "owner@example.com";
const modulesOff = Object.keys(contract.modules).filter((name) => !contract.modules[name].always_on);
const toolsOff = contract.tools.filter(
  ({ module, requires = [], doors }) =>
    doors.includes("api") && [module, ...requires].some((name) => modulesOff.includes(name)),
);

/** The developer's folder has had no optional package either. */
const developer = terminalWith(NODES[0], {}, inject("installs").withoutOptional);

test("a project with no built-in module is generated, type-checked and tested without the optional packages", async () => {
  const hosts = ["hono", "@hono/node-server"].map((name) => `${name}@${manifest.dependencies[name]}`);
  await developer.run(`npm install --omit=optional ${hosts.join(" ")}\n${SCAFFOLD}`);
  writeFiles(developer.cwd, { ...DESK, ...filesShownIn("docs/embedding.md") });
  expect(await developer.run("npx svc generate && npx tsc")).toContain("New migration");

  const report = await developer.run("npx svc test --runs 5");
  for (const words of ["ticket_create", "ticket_list", "invoice_create", "a ticket goes to a member"])
    expect(report).toContain(words);
  expect(report.match(/^ok +van_\w+: \d+ passed$/gm)).toHaveLength(6);
});

describe.for(NODES)("deployed on Node $version with `npm ci --omit=optional`", (node) => {
  // The lockfile has the tarball's relative path, so the copy goes beside the original.
  const cwd = `${developer.cwd}-on-${node.version}`;
  const { begin, run } = terminalWith(node, { DESK_HOURLY_CENTS: "9000" }, cwd);
  let token;

  test("it takes at most 130 MB", async () => {
    cpSync(developer.cwd, cwd, { recursive: true, filter: (path) => basename(path) !== "node_modules" });
    await run(`npm ci --omit=optional ${node === NODES[0] ? "" : "--ignore-scripts"}`);
    const megabytes = Number.parseInt(await run("du -sm node_modules"), 10);
    console.log(`node_modules takes ${megabytes} MB.`);
    expect(megabytes).toBeLessThanOrEqual(130);
    const optional = Object.keys(manifest.optionalDependencies);
    expect(optional.filter((name) => existsSync(join(cwd, "node_modules", name)))).toEqual([]);
  });

  test("`svc serve` has the project's tools and governance, and nothing else", async () => {
    await run("npx svc generate --check");
    const server = begin("PORT=0 npx svc serve");
    const [, url] = await server.printed(/listening on (\S+),/);
    const admin = async (words) => JSON.parse(await run(`node_modules/.bin/svc admin ${words} --json`));
    const { org } = await admin(`workspace create --name Harbour --owner ${OWNER}`);
    ({ token } = await admin(`key create --org ${org} --email ${OWNER} --scopes all`));
    await expectOnlyTheDesk(url, token);
    await expectQuietStop(server);
  });

  test.for(["in-hono.mjs", "in-node.mjs"])("so has the application %s, on the same data", async (file) => {
    const [port] = await freePorts(1);
    const application = begin(`PORT=${port} exec node ${file}`);
    await application.printed(/listening/);
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe("Our own page");
    expect((await expectOnlyTheDesk(`http://127.0.0.1:${port}/svc`, token)).length).toBeGreaterThan(1);
    await expectQuietStop(application);
    expect((await application.ended).code).toBe(0);
  });

  test("a module that lacks its packages fails before any data is touched, and the remedy works", async () => {
    writeFiles(cwd, { "catalog/api.yaml": apiFile(["connectors"]) });
    await run("npx svc generate");
    const untouched = scratchFolder();
    const { code, stderr } = await begin(`SVC_DATA_DIR='${untouched}' PORT=0 npx svc serve`).ended;
    // Only the lock's folder has been made.
    expect([code, readdirSync(untouched)]).toEqual([1, ["run"]]);
    expect(stderr).toMatch(/module `connectors` needs.*@modelcontextprotocol\/client@\d.*`builtins`/s);
    expect((await begin("PORT=0 node in-node.mjs").ended).stderr).toContain("module `connectors` needs");

    await run(/npm install --omit=optional .*/.exec(stderr)[0]);
    expect(existsSync(join(cwd, "node_modules/tesseract.js"))).toBe(false);
    const server = begin("PORT=0 npx svc serve");
    const [, url] = await server.printed(/listening on (\S+),/);
    expect((await send(`${url}/v1/scopes`)).text).toContain("mcp_tool_call");
    await expectQuietStop(server);
  });
});

/** Adds a ticket through the service at `url`, and gives all the tickets that it then has. */
async function expectOnlyTheDesk(url, token) {
  const owner = callerFor(url, token);
  const [member] = (await owner.ok("workspace_list_members")).members;
  const { ticket } = await owner.ok("ticket_create", { subject: "No power", assignee: OWNER });
  expect(ticket.assignee_id).toBe(member.id);
  expect((await owner.ok("invoice_create", { ticket_id: ticket.id, hours: 2 })).invoice).toEqual({
    subject: "No power",
    total_cents: 18_000,
  });
  const { van } = await owner.ok("van_create", { plate: "MÜ 123" });
  expect((await owner.ok("van_list", { search: "mu 1" })).vans).toContainEqual(van);

  expect(toolsOff.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["crm_list_clients", "finance_list_invoices", "artifact_create", "run_start"]),
  );
  const { body: document } = await send(`${url}/v1/openapi.json`);
  expect(document.info).toMatchObject({ title: "Harbour Support", version: "3.1.4" });
  expect(Object.keys(document.components.schemas.Invoice.properties)).toEqual(["subject", "total_cents"]);
  expect(Object.keys(document.paths)).toContain("/v1/tools/ticket_create");
  const described = JSON.stringify(document) + (await send(`${url}/v1/scopes`)).text;
  const isDescribed = (tool) => described.includes(`"${tool.name}"`) || routeOf(tool).path in document.paths;
  expect(toolsOff.filter(isDescribed).map(({ name }) => name)).toEqual([]);
  for (const { name } of toolsOff) {
    const { status, error } = await owner.call(name, { run_id: ticket.id });
    expect([name, status, error.code]).toEqual([name, 404, "NOT_FOUND"]);
  }

  const mcp = await mcpClient(`${url}/mcp`, token);
  expect(mcp.getServerVersion()).toMatchObject({ name: "Harbour Support", version: "3.1.4" });
  const offered = (await mcp.listTools()).tools.map(({ name }) => name);
  expect(offered.filter((name) => toolsOff.some((tool) => tool.name === name))).toEqual([]);
  const { tickets } = (await mcp.callTool({ name: "ticket_list", arguments: {} })).structuredContent.data;
  expect(tickets).toContainEqual(ticket);
  await mcp.close();

  for (const path of Object.keys(ASSETS))
    expect([path, (await fetch(url + path)).status]).toEqual([path, 200]);
  expect(await (await fetch(`${url}/app/sign-in`)).text()).toContain("Harbour Support");
  return tickets;
}
