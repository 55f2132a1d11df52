import { beforeEach, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { atOnce, outcomes, pluck, refusal, times } from "../support.ts";

const server = useServer();
let workspace;
let stage;
let deal;
beforeEach(async () => {
  workspace = await server.workspace();
  stage = Object.fromEntries(
    (await workspace.all("crm_list_pipeline_stages")).map(({ name, id }) => [name, id]),
  );
  ({ deal } = await workspace.ok("crm_create_deal", { name: "Signs" }));
});

const move = (stageId) => workspace.call("crm_move_deal_stage", { dealId: deal.id, stageId });
const update = (changes) => workspace.call("crm_update_deal", { dealId: deal.id, ...changes });

test("a deal with only a name starts open, in the first stage", () => {
  expect(deal).toMatchObject({
    status: "open",
    stageId: stage.New,
    clientId: null,
    value_cents: null,
    currency: null,
  });
});

test("a terminal stage wins or loses it, and an open one reopens it", async () => {
  expect((await move(stage.Won)).data.deal).toMatchObject({ status: "won", stageId: stage.Won });
  expect((await move(stage.Lost)).data.deal.status).toBe("lost");
  expect((await move(stage.Proposal)).data.deal.status).toBe("open");
});

test("a status moves it to a stage of that type, unless it is in one", async () => {
  await move(stage.Proposal);
  expect((await update({ status: "open" })).data.deal.stageId).toBe(stage.Proposal);
  expect((await update({ status: "lost" })).data.deal).toMatchObject({ status: "lost", stageId: stage.Lost });
  expect((await update({ status: "open" })).data.deal).toMatchObject({ status: "open", stageId: stage.New });
});

test("an archived deal keeps its stage and cannot move", async () => {
  await move(stage.Proposal);
  expect((await update({ status: "archived" })).data.deal).toMatchObject({
    status: "archived",
    stageId: stage.Proposal,
  });
  await refusal(move(stage.Won), "STATE_CONFLICT");
  await workspace.ok("crm_update_pipeline_stage", { stageId: stage.Proposal, status: "archived" });
  expect((await update({ status: "open" })).data.deal.stageId).toBe(stage.New);
  await refusal(move(stage.Proposal), "STATE_CONFLICT");
});

test("it follows a stage into another pipeline, and may leave an archived one but not enter it", async () => {
  const { pipeline, stages } = await workspace.ok("crm_create_pipeline", {
    name: "Other",
    stages: [{ name: "Only" }],
  });
  expect((await move(stages[0].id)).data.deal.pipelineId).toBe(pipeline.id);
  expect(await refusal(update({ status: "won" }), "STATE_CONFLICT")).toContain("no won stage");
  await workspace.ok("crm_update_pipeline", { pipelineId: pipeline.id, status: "archived" });
  expect((await move(stage.New)).data.deal.pipelineId).toBe(deal.pipelineId);
  expect(await refusal(move(stages[0].id), "STATE_CONFLICT")).toContain('"Other"');
});

test("an update keeps what is left out, and clears what is null", async () => {
  const { client } = await workspace.ok("crm_create_client", { name: "Bakery" });
  const values = { clientId: client.id, value_cents: 0, currency: "EUR", close_date: "2026-09-01" };
  await update({ ...values, currency: "eUr" });
  expect((await update({ name: "Renamed" })).data.deal).toMatchObject({ name: "Renamed", ...values });
  const cleared = { clientId: null, value_cents: null, currency: null, close_date: null };
  expect((await update(cleared)).data.deal).toMatchObject(cleared);
});

test("the list filters by status and client", async () => {
  const { client } = await workspace.ok("crm_create_client", { name: "Bakery" });
  await workspace.ok("crm_create_deal", { name: "Menus", clientId: client.id });
  await workspace.ok("crm_create_deal", { name: "Bags", clientId: client.id, stageId: stage.Won });
  const names = async (filters) =>
    pluck(await workspace.all("crm_list_deals", { ...filters, limit: 1 }), "name");
  expect(await names({})).toEqual(["Signs", "Menus", "Bags"]);
  expect(await names({ status: "open" })).toEqual(["Signs", "Menus"]);
  expect(await names({ status: "open", clientId: client.id })).toEqual(["Menus"]);
});

test("status and stage agree after racing moves and updates", async () => {
  const answers = await atOnce(12, (index) =>
    index % 2
      ? move([stage.Won, stage.Lost, stage.New][index % 3])
      : update({ status: ["open", "won", "lost"][index % 3] }),
  );
  expect(outcomes(answers)).toEqual(times(12, "ok"));
  const stageFor = { open: stage.New, won: stage.Won, lost: stage.Lost };
  for (const { data } of [...answers, await update({})])
    expect(data.deal.stageId).toBe(stageFor[data.deal.status]);
});
