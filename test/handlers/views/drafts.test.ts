import { expect, test } from "vitest";
import { approve } from "../../support/cards.ts";
import { call, reached, useAgent } from "../agent/support.ts";
import { refusal } from "../support.ts";
import { create, get, propose, regenerate } from "./support.ts";

const { server, start } = useAgent();

const SECRET = "Tidewater";
const VIEWS = ["files.views.read", "files.views.write"];
const TEMPLATE = { use_template: true };
const INVOICE = { invoice_number: "1", customer_name: SECRET, currency: "EUR", total_cents: 100 };

test.each([
  ["finance_summary", "finance_create_invoice", INVOICE, ["finance.invoices.read"]],
  ["project_status", "work_item_create", { title: SECRET }, ["workspace.work_items.read"]],
  ["knowledge_overview", "artifact_create", { title: SECRET, kind: "form" }, ["files.artifacts.read"]],
  [
    "crm_overview",
    "crm_create_client",
    { name: SECRET },
    ["crm.clients.read", "crm.deals.read", "crm.pipelines.read", "crm.prospects.read"],
  ],
])("a %s draft goes only to a key with every scope of its data", async (scope, tool, input, needed) => {
  const workspace = await server.workspace();
  await workspace.ok(tool, input);
  const answersTo = async (scopes) => {
    const key = await workspace.key({ scopes: [...VIEWS, ...scopes] });
    const view = await create(key, scope, TEMPLATE);
    return [view, await get(key, view), await get(key, view, 1), (await regenerate(key, view)).view];
  };
  for (const view of await answersTo(needed)) expect(view.content).toContain(SECRET);
  for (const lacking of needed)
    for (const view of await answersTo(needed.filter((other) => other !== lacking))) {
      expect(JSON.stringify(view)).not.toContain(SECRET);
      expect(view.content_withheld).toContain(lacking);
    }
});

test("publishing opens that one version, to those who may read views", async () => {
  const workspace = await server.workspace();
  await workspace.ok("finance_create_invoice", INVOICE);
  const [reader, writer] = await Promise.all(VIEWS.map((scope) => workspace.key({ scopes: [scope] })));
  const view = await create(workspace, "finance_summary", TEMPLATE);
  await approve(server, workspace, await propose(workspace, view));
  expect((await get(reader, view)).content).toBe(view.content);
  expect((await regenerate(writer, view)).view).not.toHaveProperty("content");

  await workspace.ok("finance_create_invoice", { ...INVOICE, invoice_number: "2" });
  const refreshed = await regenerate(writer, view);
  expect([refreshed.changed, refreshed.view.content]).toEqual([true, undefined]);
  expect(await get(reader, view, 2)).not.toHaveProperty("content");
  expect((await get(reader, view)).content).toBe(view.content);
});

test("a key that only writes views gets back the shipments that it sends, and no others", async () => {
  const workspace = await server.workspace();
  const writer = await workspace.key({ scopes: ["files.views.write"] });
  const make = () => create(writer, "shipment_tracking", TEMPLATE, { idempotencyKey: "make" });
  const { id, content } = await make();
  expect([content, (await make()).content]).toEqual([expect.stringContaining("<html"), content]);
  const input = { id, shipments: [{ key: "Ours" }] };
  for (let sent = 0; sent < 2; sent++) {
    const { view } = await writer.ok("artifact_regenerate_view", input, { idempotencyKey: "send" });
    expect(view.content).toContain("Ours");
  }
  await regenerate(workspace, { id }, [{ key: SECRET }]);
  expect((await regenerate(writer, { id })).view.content_withheld).toContain("files.views.read");
});

test("no continuation, card or Artifact tool hands a draft to a narrower key of the same member", async () => {
  const workspace = await server.workspace();
  for (let number = 0; number < 12; number++)
    await workspace.ok("finance_create_invoice", {
      ...INVOICE,
      invoice_number: `${number}${"&".repeat(60)}`,
      customer_name: SECRET + "&".repeat(190),
    });
  const input = { prompt: "Cash", data_scope: "finance_summary", ...TEMPLATE };
  const { view, continuation } = await workspace.ok("artifact_create_view", input);
  expect((await workspace.whole(continuation)).view.content).toContain(SECRET);
  const scopes = [...VIEWS, "files.views.propose", "files.artifacts.read", "files.artifacts.write"];
  const key = await workspace.key({ scopes });
  await refusal(key.call("result_read", { continuation }), "FORBIDDEN");

  const artifact_id = view.id;
  const answers = [
    await key.call("artifact_list_views"),
    await key.call("artifact_list_view_versions", { custom_view_id: view.id }),
    await key.call("artifact_propose_view_publish", { id: view.id }),
    await key.call("artifact_get", { artifact_id }),
    await key.call("artifact_search", { query: "Cash" }),
    await key.call("artifact_download", { artifact_id }),
    await key.call("artifact_export", { artifact_id, format: "html" }),
  ];
  expect(answers.map(({ status }) => status < 300)).toEqual([true, true, true, true, true, false, false]);
  expect(answers.map(({ text }) => text).join()).not.toContain(SECRET);
  expect(await key.all("artifact_search", { query: SECRET })).toEqual([]);
});

test("a run's model is shown a draft only if the run's scopes read its data", async () => {
  const workspace = await server.workspace();
  await workspace.ok("finance_create_invoice", INVOICE);
  const { id } = await create(workspace, "finance_summary", TEMPLATE);
  const isShown = async (...more) => {
    const key = await workspace.key({ scopes: [...VIEWS, "runs.runs.read", "runs.runs.write", ...more] });
    const run = await start(key, [call("artifact_get_view", { id }), "Done."]);
    await reached(key, run, "completed");
    return JSON.stringify(run.requests).includes(SECRET);
  };
  expect([await isShown(), await isShown("finance.invoices.read")]).toEqual([false, true]);
});

test("a draft that a run makes through a card is shown only if the run's scopes read its data", async () => {
  const workspace = await server.workspace();
  await workspace.ok("finance_create_invoice", INVOICE);
  const make = call("artifact_create_view", { prompt: "Cash", data_scope: "finance_summary", ...TEMPLATE });
  const isShown = async (...more) => {
    const key = await workspace.key({ scopes: [...VIEWS, "runs.runs.read", "runs.runs.write", ...more] });
    const run = await start(key, [make, "Waiting.", "Done."], { working_style: "collaborative" });
    await approve(server, workspace, (await reached(key, run, "awaiting_approval")).approvals[0]);
    const [card] = (await reached(key, run, "completed")).approvals;
    expect(card.state).toBe("executed");
    return JSON.stringify([card, run.requests]).includes(SECRET);
  };
  expect([await isShown(), await isShown("finance.invoices.read")]).toEqual([false, true]);
});
