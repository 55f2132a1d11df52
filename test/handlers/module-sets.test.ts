import { afterAll, describe, expect, test } from "vitest";
import { project } from "../../generated/registry.ts";
import { mayUseModule } from "../../runtime/core/authorise.ts";
import { mergeProjects } from "../../runtime/core/merge-projects.ts";
import { catchUpModules, noteModulesOff } from "../../runtime/core/switched-on.ts";
import { Secrets } from "../../runtime/identity/secrets.ts";
import { press } from "../support/cards.ts";
import { runSvc } from "../support/cli.ts";
import { callInConsole, consoleOf } from "../support/console.ts";
import { inputOf } from "../support/examples.ts";
import { callerFor, startServer, useServer } from "../support/server.ts";
import { newInvoice } from "./agent/support.ts";

/** It has every module on, and shares its database with the servers that have only some. */
const whole = useServer();

const servers = new Map();
afterAll(() => Promise.all([...servers.values()].map((server) => server.close())));

async function serving(...builtins) {
  if (!servers.has(String(builtins))) {
    const loaded = await project.load(builtins);
    const catalog = mergeProjects([loaded]);
    servers.set(String(builtins), { ...(await startServer({ catalog })), catalog, demos: loaded.demos });
  }
  return servers.get(String(builtins));
}

const through = (server, { token }) => callerFor(server.url, token);

async function noteOff({ catalog }, during) {
  for (const note of noteModulesOff(catalog, during))
    await whole.services.database.acrossWorkspaces.run(note);
}

/** Does what a start with every module on does, after this server has run. */
async function switchOnAfter(server) {
  await noteOff(server, "running");
  await catchUpModules(whole.services);
}

describe.each([
  { builtins: [], tools: ["workspace", "webhooks"] },
  { builtins: ["crm"], tools: ["crm", "workspace"] },
  { builtins: ["crm", "finance"], tools: ["finance"] },
  { builtins: ["agent"], tools: ["agent"] },
  { builtins: ["brief"], tools: ["brief", "approvals"] },
  { builtins: ["records"], tools: ["records"] },
  { builtins: ["artifacts", "views"], tools: ["views"] },
  { builtins: ["artifacts", "imports"], tools: ["imports"] },
])("with builtins $builtins", ({ builtins, tools }) => {
  test("the demo is made, and every link of the console's navigation and Home page leads to a page", async () => {
    const server = await serving(...builtins);
    const workspace = await server.workspace();
    const call = (tool, input) => callInConsole(server, workspace, workspace.email, tool, input);
    for (const load of server.demos)
      await (await load()).demo(call, (tool) => server.catalog.tools.has(tool));

    const browser = await consoleOf(server, workspace);
    const links = new Set(
      (await browser.open("")).html.match(new RegExp(`(?<=href=")/app/${workspace.org}[^"]*`, "g")),
    );
    expect(links.size).toBeGreaterThan(5);
    for (const link of links)
      expect((await browser.open(link.replaceAll("&amp;", "&"))).status, link).toBe(200);
  });

  test("each first example that needs no other module works", async () => {
    const server = await serving(...builtins);
    const isServed = ({ from = {}, input }) =>
      !["crm_overview", "finance_summary", "project_status"].includes(input.data_scope) &&
      (input.events ?? []).every((event) => event in server.catalog.events) &&
      Object.values(from).every((link) => {
        const source = server.catalog.tools.get(/^\w+/.exec(link)[0]);
        return source && isServed(source.examples[0]);
      });
    const chosen = [...server.catalog.tools.values()].filter(
      ({ module, doors, examples }) =>
        tools.includes(module) && doors.includes("api") && isServed(examples[0]),
    );
    expect(chosen).not.toEqual([]);
    for (const tool of chosen) {
      const workspace = await server.workspace();
      const answer = await workspace.call(tool.name, await inputOf(tool.examples[0], workspace));
      expect(answer.error?.code, `${tool.name}: ${answer.text}`).toBe(tool.examples[0].error);
    }
  });
});

describe("the pulse and the Home page", () => {
  test("have the parts of the modules that are on", async () => {
    const workspace = await whole.workspace();
    const partsOn = async (server) =>
      Object.keys((await through(server, workspace).ok("business_pulse")).pulse);
    expect(await partsOn(await serving())).toEqual(["approvals"]);
    expect(await partsOn(await serving("crm"))).toEqual(["approvals", "work_items", "prospects", "events"]);

    const tilesOn = async (server) =>
      (await (await consoleOf(server, workspace)).open("")).html.match(
        /(?<=class="tile" href="[^"]*"><h2>)[^<]+/g,
      );
    expect(await tilesOn(await serving())).toEqual(["Approvals", "Keys", "Tools"]);
    expect(await tilesOn(whole)).toEqual(["Approvals", "Invoices", "Work items", "Prospects", "Calendar"]);
  });
});

describe("input that names something of a module that is off", () => {
  const refusal = (text) => ({ code: "INVALID_FIELD", message: expect.stringContaining(text) });

  test("is refused with the reason", async () => {
    const views = await (await serving("artifacts", "views")).workspace();
    for (const data_scope of ["crm_overview", "finance_summary", "project_status"]) {
      const { error } = await views.call("artifact_create_view", { prompt: "All of it", data_scope });
      expect(error).toMatchObject(refusal("must be shipment_tracking or knowledge_overview"));
    }
    const { view } = await views.ok("artifact_create_view", { prompt: "Deals and clients in our files" });
    expect(view.data_scope).toBe("knowledge_overview");

    const upload = { filename: "a.txt", content_type: "text/plain", size_bytes: 1, session_id: view.id };
    expect((await views.call("artifact_upload_presign", upload)).error).toMatchObject(
      refusal("agent module"),
    );
    const endpoint = { url: "https://example.com/hook", events: ["invoice.paid"] };
    await expect(views.admin("webhook_create", endpoint)).rejects.toMatchObject(refusal("finance module"));

    const imports = await (await serving("artifacts", "imports")).workspace();
    const { error } = await imports.call("import_preview", { artifact_id: view.id, kind: "clients" });
    expect(error).toMatchObject(refusal("No module that takes imports is on"));
  });
});

describe("while a module is off", () => {
  test("a published view of its data shows why it is empty, and only to those who would have the module", async () => {
    const workspace = await whole.workspace();
    const invoice = await newInvoice(workspace);
    const { view } = await workspace.ok("artifact_create_view", {
      prompt: "Debts",
      data_scope: "finance_summary",
    });
    const { id } = view;
    await press(
      whole,
      workspace,
      (await workspace.ok("artifact_propose_view_publish", { id })).approval,
      "approve",
    );
    await whole.runJobs(workspace, "svc.execute_card");
    const outsiders = [
      await workspace.member({ role: "viewer" }),
      await workspace.member({ denied_modules: ["finance"] }),
    ];

    const server = await serving("artifacts", "views");
    const owner = through(server, workspace);
    const shown = (await owner.ok("artifact_get_view", { id })).view;
    expect(shown).toMatchObject({
      status: "published",
      content_withheld: expect.stringContaining("switched off"),
    });
    expect(shown.content).toBeUndefined();
    const frame = await (await consoleOf(server, workspace)).open(`/views/${id}/frame`);
    expect(frame.html).toContain("switched off");
    expect(frame.html).not.toContain(invoice.customer_name);
    expect((await owner.call("artifact_regenerate_view", { id })).error.code).toBe("STATE_CONFLICT");
    for (const outsider of outsiders)
      expect(await through(server, outsider).all("artifact_list_views")).toEqual([]);

    const withoutViews = through(await serving("artifacts", "imports"), workspace);
    expect((await withoutViews.call("artifact_get", { artifact_id: id })).status).toBe(404);
    expect((await workspace.ok("artifact_get_view", { id })).view.content).toContain(invoice.customer_name);
  });

  test("its cards wait unseen, and its receipts stay hidden from a member who is denied it", async () => {
    const workspace = await whole.workspace();
    const { approval } = await workspace.ok("artifact_propose_view_publish", {
      id: (await workspace.ok("artifact_create_view", { prompt: "Files" })).view.id,
    });
    const denied = await workspace.member({ role: "admin", denied_modules: ["views"] });

    const server = await serving();
    const receiptsOf = (caller) =>
      through(server, caller).all("receipt_list", { tool: "artifact_create_view" });
    expect(await receiptsOf(workspace)).toHaveLength(1);
    expect(await receiptsOf(denied)).toEqual([]);
    expect(await through(server, workspace).all("approval_list")).toEqual([]);
    expect(
      (await press(server, workspace, { ...approval, url: `/approvals/${approval.id}` }, "approve")).status,
    ).toBe(404);
    expect(await workspace.all("approval_list")).toMatchObject([{ id: approval.id, state: "pending" }]);
  });

  test("saving a member keeps the denial, and an admin without the module cannot grant it", async () => {
    const workspace = await whole.workspace();
    const [admin, member] = [
      await workspace.member({ role: "admin", denied_modules: ["finance"] }),
      await workspace.member({ denied_modules: ["finance"] }),
    ];
    const viewer = await workspace.member({ role: "viewer" });
    const server = await serving();
    for (const change of [
      { email: member.email, denied_modules: [] },
      { email: viewer.email, role: "member" },
    ]) {
      await expect(
        callInConsole(server, workspace, admin.email, "workspace_member_set", change),
      ).rejects.toThrow("You do not have the finance module");
    }

    const browser = await consoleOf(server, workspace);
    const path = `/members/${member.memberId}`;
    const modules = (await browser.open(path)).html.match(/(?<=name="modules" value=")\w+/g);
    await browser.act(path, "save", { role: "admin", status: "active", modules });
    const saved = (await workspace.rows("svc_members")).find(({ id }) => id === member.memberId);
    expect(saved).toMatchObject({ role: "admin", denied_modules: ["finance"] });
  });

  test("an endpoint keeps its event, and a member who is denied the module still cannot change it", async () => {
    const workspace = await whole.workspace();
    const events = ["invoice.paid"];
    const { id } = await workspace.admin("webhook_create", { url: "https://example.com/a", events });
    const denied = await workspace.member({ role: "admin", denied_modules: ["finance"] });

    const server = await serving();
    const update = (email) =>
      callInConsole(server, workspace, email, "webhook_update", { id, url: "https://example.com/b", events });
    await expect(update(denied.email)).rejects.toMatchObject({ code: "FORBIDDEN" });
    expect((await update(workspace.email)).webhook).toMatchObject({ events, withheld_events: [] });
    expect((await (await consoleOf(server, workspace)).open(`/webhooks/${id}`)).html).toMatch(
      /value="invoice.paid"[^>]*checked/,
    );
  });

  test("the Brief's space about it stays open, to those who would have the module", async () => {
    const workspace = await (await serving("brief")).workspace();
    await workspace.ok("brief_propose_edit", {
      space: "finance",
      edits: [{ section: "always", replacementMarkdown: "Invoice on Fridays." }],
    });
    expect(await workspace.all("approval_list")).toHaveLength(1);
    const viewer = await workspace.member({ role: "viewer" });
    expect((await viewer.call("brief_get", { space: "finance" })).status).toBe(403);
    expect((await viewer.call("brief_get", { space: "clients" })).status).toBe(200);
  });

  test("mayUse is false for it, even for the operator", async () => {
    const { catalog } = await serving("crm");
    for (const caller of [{}, { member: { role: "owner", deniedModules: [] } }])
      expect(["crm", "finance"].map((module) => mayUseModule(catalog, caller, module))).toEqual([
        true,
        false,
      ]);
  });

  test("an earlier run can be read, but its words are its member's alone if it may have met an Artifact", async () => {
    const workspace = await whole.workspace();
    const member = await workspace.member({ scopes: ["runs.runs.write", "files.artifacts.read"] });
    const [quiet, busy] = [
      await member.ok("run_start", { goal: "Wait" }),
      await member.ok("run_start", { goal: "Read" }),
    ];
    await whole.sql(
      `insert into agent_calls (workspace_id, run_id, message_id, position, wire_id, tool, input, result)
      select workspace_id, run_id, id, 0, 'call_0', 'approval_list', '{}', '{}' from agent_messages where run_id = $1`,
      busy.run_id,
    );

    const server = await serving("agent");
    const read = async (email, { run_id }) =>
      (await callInConsole(server, workspace, email, "run_get", { run_id })).run;
    expect((await read(workspace.email, quiet)).goal).toBe("Wait");
    expect((await read(member.email, busy)).goal).toBe("Read");
    expect((await read(workspace.email, busy)).content_withheld).toContain("withheld");
  });
});

describe("when a module is switched on again", () => {
  test("a workspace that was made meanwhile gets its default pipeline, and no other gets a second", async () => {
    const server = await serving();
    const [older, newer] = [await whole.workspace(), await server.workspace()];
    expect(await newer.rows("crm_pipelines")).toEqual([]);
    await switchOnAfter(server);
    for (const workspace of [older, newer])
      expect(await workspace.rows("crm_pipelines")).toMatchObject([{ name: "Sales", is_default: true }]);
  });

  test("a run whose member was deactivated meanwhile does not go on, and later starts cancel no run", async () => {
    const workspace = await whole.workspace();
    const member = await workspace.member();
    const before = await member.ok("run_start", { goal: "Mail everyone" });
    const server = await serving("crm");
    for (const status of ["inactive", "active"])
      await callInConsole(server, workspace, workspace.email, "workspace_member_set", {
        email: member.email,
        status,
      });

    await switchOnAfter(server);
    const after = await member.ok("run_start", { goal: "Start again" });
    await catchUpModules(whole.services);
    const statuses = await Promise.all(
      [before, after].map(({ run_id }) => member.ok("run_status", { run_id })),
    );
    expect(statuses.map(({ status }) => status)).toEqual(["cancelled", "queued"]);
  });

  test("an operator's command without the agent cancels no run, and does not hide that a server ran without it", async () => {
    const workspace = await whole.workspace();
    const { run_id } = await workspace.ok("run_start", { goal: "Go on" });
    const server = await serving();
    async function statusAfter(...uses) {
      for (const during of uses) await noteOff(server, during);
      await catchUpModules(whole.services);
      return (await workspace.ok("run_status", { run_id })).status;
    }
    expect(await statusAfter("command")).toBe("queued");
    expect(await statusAfter("command", "running", "command")).toBe("cancelled");
  });

  test("connectors lose standing approvals and unreadable credentials only if a backup was restored meanwhile", async () => {
    const workspace = await whole.workspace();
    const secret = new Secrets("the key of another installation").encrypt("connector credentials", "token");
    await whole.sql(
      `with server as (insert into connectors_servers (workspace_id, slug, url, secret)
        values ($1, 'desk', 'https://example.com/mcp', $2) returning *)
      insert into connectors_tools (workspace_id, server_id, server, name, description, mark)
        select workspace_id, id, slug, 'close', 'Closes.', 'run' from server`,
      workspace.id,
      secret,
    );
    const stored = async () => [
      (await workspace.rows("connectors_tools"))[0].mark,
      (await workspace.rows("connectors_servers"))[0].secret,
    ];
    const server = await serving("crm", "agent");
    await switchOnAfter(server);
    expect(await stored()).toEqual(["run", secret]);
    await noteOff(server, "restored");
    await switchOnAfter(server);
    expect(await stored()).toEqual(["card", null]);
  });
});

test("svc import names the module that a server lacks, and uploads nothing", async () => {
  const { url } = await serving("artifacts", "imports");
  const { token, rows } = await whole.workspace();
  expect(
    await runSvc(["import", "invoices", import.meta.filename], { SVC_URL: url, SVC_TOKEN: token }),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("both imports and finance"),
  });
  const calls = (await rows("svc_receipts")).filter(({ door }) => door === "api");
  expect(calls).toMatchObject([{ tool: "import_list_kinds" }]);
});
