import { beforeEach, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { pluck, refusal } from "../support.ts";

const server = useServer();
let workspace;
let stage;
beforeEach(async () => {
  workspace = await server.workspace();
  stage = Object.fromEntries(
    (await workspace.all("crm_list_pipeline_stages")).map(({ name, id }) => [name, id]),
  );
});

const upsertDeal = (row) => workspace.call("crm_upsert_deals", { rows: [{ external_id: "d1", ...row }] });
const theDeal = async () => (await workspace.all("crm_list_deals", { external_id: "d1" }))[0];

test("an upserted deal is placed by its status or its stage, and a second run changes nothing", async () => {
  const row = { name: "Signs", status: "won", currency: "gbp" };
  expect((await upsertDeal(row)).data.created).toBe(1);
  expect(await theDeal()).toMatchObject({ status: "won", stageId: stage.Won, currency: "GBP" });
  expect((await upsertDeal(row)).data.unchanged).toBe(1);

  await upsertDeal({ stageId: stage.Proposal });
  expect(await theDeal()).toMatchObject({ status: "open", stageId: stage.Proposal });
  await upsertDeal({ stageId: stage.Lost, status: "archived" });
  expect(await theDeal()).toMatchObject({ status: "archived", stageId: stage.Lost });
  expect(await refusal(upsertDeal({ stageId: stage.New }), "STATE_CONFLICT")).toContain("archived");
  await upsertDeal({ stageId: stage.Qualified, status: "open" });
  expect(await theDeal()).toMatchObject({ status: "open", stageId: stage.Qualified });
});

test("a row whose status contradicts its stage is refused, whichever of the two is new", async () => {
  const contradicting = { name: "Signs", stageId: stage.New, status: "won" };
  await refusal(upsertDeal(contradicting), "INVALID_FIELD");
  expect(await theDeal()).toBeUndefined();
  for (const stageId of [stage.New, stage.Won]) {
    await upsertDeal({ name: "Signs", stageId });
    expect(await refusal(upsertDeal(contradicting), "INVALID_FIELD")).toContain("no active won stage");
    expect((await theDeal()).stageId).toBe(stageId);
  }
});

test("no upsert enters an archived stage or a finished run, or sets a lead's stage", async () => {
  await workspace.ok("crm_update_pipeline_stage", { stageId: stage.Proposal, status: "archived" });
  await refusal(upsertDeal({ name: "Signs", stageId: stage.Proposal }), "STATE_CONFLICT");

  const { run } = await workspace.ok("lead_factory_create_run", { name: "Fair", leads: [] });
  const upsertLead = (row) =>
    workspace.call("lead_factory_upsert_leads", { rows: [{ external_id: "l1", name: "Tern", ...row }] });
  await refusal(upsertLead({ run_id: run.id }), "STATE_CONFLICT");
  await refusal(upsertLead({ stage_id: stage.New }), "UNKNOWN_FIELD");
  expect((await upsertLead({ run_id: null })).data.created).toBe(1);
});

test("a client's delete names what refers to it, and works once nothing does", async () => {
  const { id: clientId } = (await workspace.ok("crm_create_client", { name: "Tern" })).client;
  const { deal } = await workspace.ok("crm_create_deal", { name: "Signs", clientId });
  const { invoice } = await workspace.ok("finance_create_invoice", {
    invoice_number: "1",
    customer_name: "Tern",
    currency: "GBP",
    total_cents: 1,
    clientId,
  });
  const message = await refusal(workspace.call("crm_delete_client", { clientId }), "STATE_CONFLICT");
  expect(message).toContain(`1 deal (${deal.id}) and 1 invoice (${invoice.id})`);

  await workspace.ok("crm_delete_deal", { dealId: deal.id });
  await workspace.ok("finance_update_invoice", { invoice_id: invoice.id, clientId: null });
  await workspace.ok("crm_delete_client", { clientId });
  expect(await workspace.all("crm_list_clients")).toEqual([]);
});

test("a run's leads are checked by their place, announced, and keep the run from being deleted", async () => {
  await workspace.admin("webhook_create", { url: "http://127.0.0.1:9/", events: ["lead.created"] });
  const create = (...names) =>
    workspace.call("lead_factory_create_run", { name: "Fair", leads: names.map((name) => ({ name })) });
  expect(await refusal(create("Tern", " "), "INVALID_FIELD")).toBe(
    "leads[1].name must hold more than spaces.",
  );
  expect(await workspace.all("lead_factory_list_runs")).toEqual([]);

  const { id: run_id } = (await create("Tern")).data.run;
  const leads = await workspace.all("lead_factory_list_leads");
  expect(leads).toHaveLength(1);
  expect(pluck(await workspace.rows("svc_outbox"), "data")).toEqual(leads);

  expect(await refusal(workspace.call("lead_factory_delete_run", { run_id }), "STATE_CONFLICT")).toContain(
    "1 lead",
  );
  await workspace.ok("lead_factory_delete_lead", { lead_id: leads[0].id });
  expect((await workspace.ok("lead_factory_delete_run", { run_id })).run.lead_counts.total).toBe(0);
});
