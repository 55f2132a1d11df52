import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { callInConsole, textOf } from "../../support/console.ts";
import { useServer } from "../../support/server.ts";
import { atOnce, pluck, refusal } from "../support.ts";
import { create, decide, get, propose, publish, regenerate } from "./support.ts";

const server = useServer();
const bodyOf = ({ content }) => textOf(content.slice(content.indexOf("<body")));
const versionsOf = (caller, { id }) => caller.all("artifact_list_view_versions", { custom_view_id: id });
const manyShipments = (count) =>
  Array.from({ length: count }, (_, index) => ({
    key: `PO-${index}`,
    status: "in transit",
    carrier: "Northlight",
  }));

describe("a new view", () => {
  test("is a locked draft from a template, and an Artifact that holds none of its HTML", async () => {
    const workspace = await server.workspace();
    const view = await create(workspace, "shipment_tracking", { name: "Deliveries" });
    expect(view).toMatchObject({
      status: "draft",
      locked: true,
      placement: "generated",
      published_version: null,
    });
    expect(bodyOf(view)).toContain("No model was used.");
    expect(view.content).toMatch(
      /^<!doctype html><html><head><meta http-equiv="Content-Security-Policy" content="default-src 'none'/,
    );
    const content_hash = createHash("sha256").update(view.content).digest("hex");
    expect(await versionsOf(workspace, view)).toMatchObject([
      { number: 1, origin: "human", producing_model: null, content_hash },
    ]);
    expect((await workspace.ok("artifact_get", { artifact_id: view.id })).artifact).toMatchObject({
      kind: "custom_view",
      title: "Deliveries",
      base_revision_id: null,
    });
    await refusal(
      workspace.call("artifact_share", { artifact_id: view.id, inheritance_mode: "restricted" }),
      "STATE_CONFLICT",
    );
  });

  test.each([
    ["Which customers have unpaid invoices?", "finance_summary"],
    ["PARCELS on their way", "shipment_tracking"],
    ["Our sales pipeline", "crm_overview"],
    ["What is in the document library", "knowledge_overview"],
    ["Something about our relationship", "project_status"],
    ["", "project_status"],
  ])("takes its data from the words %j", async (prompt, data_scope) => {
    const view = await create(await server.workspace(), undefined, { prompt });
    expect(view).toMatchObject({ data_scope, name: prompt || "Project status" });
  });

  test("keeps its content in the answer beside the longest prompt", async () => {
    const view = await create(await server.workspace(), "crm_overview", { prompt: "word ".repeat(1600) });
    expect(view.content).toMatch(/<\/html>$/);
  });
});

describe("shipments", () => {
  test("are kept when omitted, cleared by [], and unchanged by order, nulls or blanks", async () => {
    const workspace = await server.workspace();
    const view = await create(workspace, "shipment_tracking");
    const saves = async (shipments) => (await regenerate(workspace, view, shipments)).changed;
    expect(await saves([])).toBe(false);
    expect(
      await saves([
        { key: "PO-10", progress_percent: 140 },
        { key: "PO-9", status: "Delivered" },
        { key: 7 },
      ]),
    ).toBe(true);
    const again = [
      { key: "7", eta: null },
      { key: "PO-9", status: "Delivered", carrier: " " },
      { key: "PO-10", progress_percent: "140" },
    ];
    expect([await saves(again), await saves(undefined)]).toEqual([false, false]);
    expect(bodyOf(await get(workspace, view))).toMatch(
      /Shipments 3 .* Delivered 1 .* 7 PO-9 Delivered PO-10 100%/,
    );
    expect(await saves([])).toBe(true);
    const versions = await versionsOf(workspace, view);
    expect(pluck(versions, "origin")).toEqual(["remix", "remix", "human"]);
    expect(versions[0].content_hash).toBe(versions[2].content_hash);
  });

  test("show every member as text", async () => {
    const workspace = await server.workspace();
    const names =
      "key status reference carrier tracking_number origin destination eta shipped_at delivered_at updated_at progress_percent";
    const shipment = Object.fromEntries(names.split(" ").map((name) => [name, `"><img src=${name}>`]));
    const { view } = await regenerate(workspace, await create(workspace, "shipment_tracking"), [shipment]);
    expect(view.content).not.toContain("<img");
    for (const value of Object.values(shipment)) expect(bodyOf(view)).toContain(value);
  });

  test("are refused with a repeated key, or for another scope", async () => {
    const workspace = await server.workspace();
    const send = async (scope, shipments) =>
      refusal(
        workspace.call("artifact_regenerate_view", { id: (await create(workspace, scope)).id, shipments }),
        "INVALID_FIELD",
      );
    expect(await send("shipment_tracking", [{ key: 1 }, { key: "1" }])).toContain("shipments[1].key repeats");
    expect(await send("crm_overview", [])).toContain("left out for a crm_overview view");
  });

  test("sent many times at once save one version, and different ones save one each", async () => {
    const workspace = await server.workspace();
    const view = await create(workspace, "shipment_tracking");
    const same = await atOnce(6, () => regenerate(workspace, view, [{ key: "same" }]));
    expect(same.filter(({ changed }) => changed)).toHaveLength(1);
    await atOnce(4, (key) => regenerate(workspace, view, [{ key }]));
    expect(pluck(await versionsOf(workspace, view), "number")).toEqual([6, 5, 4, 3, 2, 1]);
    expect((await regenerate(workspace, view)).changed).toBe(false);
  });

  test("too many for one answer leave the content out whole, for the continuation", async () => {
    const workspace = await server.workspace();
    const { view, continuation } = await regenerate(
      workspace,
      await create(workspace, "shipment_tracking"),
      manyShipments(500),
    );
    expect(view).not.toHaveProperty("content");
    const { content } = (await workspace.whole(continuation)).view;
    expect(createHash("sha256").update(content).digest("hex")).toBe(view.content_hash);
    expect(content).toContain("PO-499");
  });
});

describe("the workspace's data", () => {
  test("finance sums each currency apart and exactly, without drafts", async () => {
    const workspace = await server.workspace();
    const invoices = [
      ["EUR", 10_000],
      ["EUR", 2550],
      ["JPY", 1200],
      ["EUR", 99, "draft"],
      ["USD", 2 ** 53 - 1],
      ["USD", 2],
    ];
    const ids = [];
    for (const [index, [currency, total_cents, status]] of invoices.entries()) {
      const input = { invoice_number: `N-${index}`, customer_name: "Alder", currency, total_cents, status };
      ids.push((await workspace.ok("finance_create_invoice", input)).invoice.id);
    }
    const view = await create(workspace, "finance_summary");
    expect((await regenerate(workspace, view)).changed).toBe(false);
    await workspace.ok("finance_record_payment", { invoice_id: ids[0], amount_cents: 10_000 });
    const text = bodyOf((await regenerate(workspace, view)).view);
    expect(text).toContain("Open invoices 4 Paid 1 Drafts 1 Void 0");
    expect(text).toContain(
      "EUR 25.50 EUR 100.00 EUR 125.50 EUR 80% JPY 1,200 JPY 0 JPY 1,200 JPY 0% USD 90,071,992,547,409.93 USD",
    );
  });

  test("a busy CRM fits one answer, with a sum for each currency", async () => {
    const workspace = await server.workspace();
    await atOnce(14, async (index) => {
      const { client } = await workspace.ok("crm_create_client", {
        name: `Tidewater Maritime Museum ${index}`,
      });
      const money = { value_cents: 100_000, currency: index % 2 ? "EUR" : "GBP" };
      await workspace.ok("crm_create_deal", {
        name: `Signs for the east wing ${index}`,
        clientId: client.id,
        ...money,
      });
    });
    const view = await create(workspace, "crm_overview");
    expect(bodyOf(view)).toMatch(
      /Clients 14 Open deals 14 .* 7 7,000.00 EUR 50% .* 7 7,000.00 GBP 50% .* The first 12 of 14/,
    );
    expect((await regenerate(workspace, view)).changed).toBe(false);
  });

  test("project status counts work items", async () => {
    const workspace = await server.workspace();
    for (const status of ["todo", "done", "done", "in_progress", "cancelled"])
      await workspace.ok("work_item_create", { title: `Item ${status}`, status });
    const text = bodyOf(await create(workspace, "project_status"));
    expect(text).toContain("To do 1 In progress 1 Done 2 Complete 50%");
    expect(text).toMatch(/Item todo .* Item in_progress .* Item done/);
    expect(text).not.toContain("cancelled");
  });

  test("knowledge names only what everyone sees, and withholds a version once that is no longer so", async () => {
    const workspace = await server.workspace();
    const make = async (title, more) =>
      (await workspace.ok("artifact_create", { kind: "block_document", title, ...more })).artifact.id;
    const hidden = await make("Hidden folder", { kind: "folder", inheritance_mode: "restricted" });
    await make("Salaries", { parent_folder_id: hidden });
    await create(workspace, "finance_summary", { name: "Cash worries" });
    const [merger] = [await make("Merger plan"), await make("Handbook")];
    const makeView = () =>
      workspace.call("artifact_create_view", { prompt: "Our documents" }, { idempotencyKey: "once" });
    const { view } = (await makeView()).data;
    expect(bodyOf(view)).toMatch(/Documents and files 2 Folders 0 .* Handbook .* Merger plan/);
    expect(view.content).not.toMatch(/Salaries|Hidden|Cash/);
    const card = await propose(workspace, view);

    await workspace.ok("artifact_move", { artifact_id: merger, destination_folder_id: hidden });
    const withheld = await get(await workspace.member(), view);
    expect([withheld.content, withheld.content_withheld]).toEqual([
      undefined,
      expect.stringContaining("Regenerate"),
    ]);
    await refusal(makeView(), "FORBIDDEN");
    const decided = await decide(server, workspace, card);
    expect(decided.state).toBe("failed");
    expect(JSON.stringify(decided)).not.toContain("Merger");
    const fresh = (await regenerate(workspace, view)).view;
    expect([fresh.content.includes("Handbook"), fresh.content.includes("Merger")]).toEqual([true, false]);
    expect(await get(workspace, view, 1)).not.toHaveProperty("content");
  });
});

test("whoever loses the data's module finds the view by no tool, card, replay or continuation", async () => {
  const workspace = await server.workspace();
  const member = await workspace.member();
  await atOnce(12, (index) =>
    workspace
      .ok("finance_create_invoice", {
        invoice_number: `${index}`,
        customer_name: "&".repeat(200),
        currency: "EUR",
        total_cents: 1,
      })
      .then(() =>
        workspace.ok("finance_create_invoice", {
          invoice_number: `${index}${"&".repeat(60)}`,
          customer_name: "&".repeat(200),
          currency: "EUR",
          total_cents: 1,
          due_date: "2030-01-01",
        }),
      ),
  );
  const view = await create(member, "finance_summary");
  const { id } = view;
  const reads = [
    ["artifact_get_view", { id }],
    ["artifact_list_view_versions", { custom_view_id: id }],
    ["artifact_regenerate_view", { id }],
    ["artifact_list_views", {}],
  ];
  for (const [tool, input] of reads) await member.ok(tool, input, { idempotencyKey: tool });
  const { continuation } = await member.ok("artifact_get_view", { id });
  await member.ok("result_read", { continuation });
  const card = await propose(member, view);
  expect(await member.all("artifact_search", { query: "show" })).toMatchObject([{ id }]);

  await workspace.admin("workspace_member_set", { email: member.email, denied_modules: ["finance"] });
  for (const [tool, input] of reads)
    await refusal(member.call(tool, input, { idempotencyKey: tool }), "NOT_FOUND");
  await refusal(member.call("result_read", { continuation }), "NOT_FOUND");
  await refusal(member.call("approval_get", { approval_id: card.id }), "NOT_FOUND");
  await refusal(member.call("artifact_create_view", { prompt: "Invoices" }), "FORBIDDEN");
  for (const tool of ["artifact_regenerate_view", "artifact_propose_view_publish"])
    await refusal(member.call(tool, { id }), "NOT_FOUND");
  for (const caller of [member, await workspace.member({ role: "viewer" })]) {
    await refusal(caller.call("artifact_get_view", { id }), "NOT_FOUND");
    await refusal(caller.call("artifact_get", { artifact_id: id }), "NOT_FOUND");
    expect(await caller.all("artifact_search", { query: "show" })).toEqual([]);
    expect([await caller.all("artifact_list_views"), await caller.all("artifact_list")]).toEqual([[], []]);
  }
});

describe("publishing", () => {
  test("publishes one version and unlocks, and a later one stays a draft until its own card", async () => {
    const workspace = await server.workspace();
    const viewer = await workspace.member({ role: "viewer" });
    const view = await create(workspace, "shipment_tracking");
    const card = await propose(workspace, view);
    expect((await get(viewer, view)).status).toBe("draft");
    expect((await decide(server, workspace, card)).result.view).toMatchObject({
      status: "published",
      locked: false,
    });
    await refusal(workspace.call("artifact_propose_view_publish", { id: view.id }), "STATE_CONFLICT");

    const later = await regenerate(workspace, view, [{ key: "New" }]);
    expect(later.view).toMatchObject({ version: 2, published_version: 1, content_version: 2 });
    expect(await get(viewer, view)).toMatchObject({ version: 2, content_version: 1, content: view.content });
    expect((await get(viewer, view, 2)).content).toBe(later.view.content);
    await refusal(viewer.call("artifact_get_view", { id: view.id, version: 2 ** 40 }), "NOT_FOUND");
    await publish(server, workspace, view);
    expect(await get(viewer, view)).toMatchObject({ published_version: 2, content: later.view.content });
  });

  test("a card goes stale when a version is saved, or the view is archived", async () => {
    const workspace = await server.workspace();
    const view = await create(workspace, "shipment_tracking");
    const first = await propose(workspace, view);
    await regenerate(workspace, view, [{ key: "Unseen" }]);
    expect((await decide(server, workspace, first)).error.message).toContain(
      "The view's version changed from 1 to 2",
    );
    const second = await propose(workspace, view);
    await workspace.ok("artifact_archive", { artifact_id: view.id });
    expect((await decide(server, workspace, second)).error.message).toContain("is archived");
    expect(await get(workspace, view)).toMatchObject({
      status: "archived",
      published_version: null,
      locked: true,
    });
  });

  test("is not put out of a draft's reach by a move that would restrict it for good", async () => {
    const workspace = await server.workspace();
    const member = await workspace.member();
    const view = await create(member, "shipment_tracking");
    const { artifact: folder } = await member.ok("artifact_create", {
      kind: "folder",
      title: "Mine",
      inheritance_mode: "restricted",
    });
    const moveTo = (destination_folder_id) =>
      member.call("artifact_move", { artifact_id: view.id, destination_folder_id });
    await moveTo(folder.id);
    expect(await refusal(moveTo(null), "STATE_CONFLICT")).toContain("published first");
    await member.ok("artifact_share", { artifact_id: folder.id, add: [workspace.email] });
    expect((await decide(server, workspace, await propose(member, view))).state).toBe("executed");
    expect((await moveTo(null)).data.widening.is_whole_workspace).toBe(true);
  });

  test("is not proposed for a view that no owner can open", async () => {
    const workspace = await server.workspace();
    const member = await workspace.member();
    const view = await create(member, "shipment_tracking");
    await publish(server, workspace, view);
    await member.ok("artifact_share", { artifact_id: view.id, inheritance_mode: "restricted" });
    await regenerate(member, view, [{ key: "Private" }]);
    expect(
      await refusal(member.call("artifact_propose_view_publish", { id: view.id }), "STATE_CONFLICT"),
    ).toContain("No owner");
    await member.ok("artifact_share", { artifact_id: view.id, add: [workspace.email] });
    expect((await propose(member, view)).state).toBe("pending");
  });
});

test("the list filters by status, placement and text, and follows the Artifact", async () => {
  const workspace = await server.workspace();
  const views = {};
  for (const name of ["100% draft", "Live", "Old"])
    views[name] = await create(workspace, "shipment_tracking", { name, prompt: `About ${name.length}` });
  await publish(server, workspace, views.Live);
  await callInConsole(server, workspace, workspace.email, "view_placement_set", {
    id: views.Live.id,
    placement: "dashboard",
  });
  await workspace.ok("artifact_archive", { artifact_id: views.Old.id });
  const names = async (filter) =>
    pluck(await workspace.all("artifact_list_views", { limit: 1, ...filter }), "name").join();

  expect(await names()).toBe("Live,100% draft");
  expect(
    await Promise.all(["draft", "published", "archived", "constructor"].map((status) => names({ status }))),
  ).toEqual(["100% draft", "Live", "Old", ""]);
  expect([await names({ placement: "dashboard" }), await names({ placement: "attic" })]).toEqual([
    "Live",
    "",
  ]);
  expect([await names({ search: "%" }), await names({ search: "ABOUT 4" })]).toEqual(["100% draft", "Live"]);
  await refusal(workspace.call("artifact_regenerate_view", { id: views.Old.id }), "STATE_CONFLICT");
  await workspace.ok("artifact_restore", { artifact_id: views.Old.id });
  expect(await names({ status: "draft" })).toBe("Old,100% draft");
});
