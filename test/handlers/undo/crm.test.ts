import { expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { undoingWorkspace } from "../../support/undo.ts";

const server = useServer();

/** A workspace with the owner's pipeline, and a deal in its first stage. */
async function selling() {
  const workspace = await undoingWorkspace(server);
  const types = { New: "open", Offer: "open", Won: "won", Lost: "lost" };
  const stages = Object.entries(types).map(([name, type]) => ({ name, type }));
  const { pipeline } = await workspace.owner("crm_create_pipeline", {
    name: "Own",
    is_default: true,
    stages,
  });
  const listed = () => workspace.all("crm_list_pipeline_stages", { pipelineId: pipeline.id });
  const ids = Object.fromEntries((await listed()).map(({ name, id }) => [name, id]));
  const dealId = (await workspace.owner("crm_create_deal", { name: "Roof", stageId: ids.New })).deal.id;
  const as = (call) => ({
    moves: (stage) => call("crm_move_deal_stage", { dealId, stageId: ids[stage] }),
    sets: (changes) => call("crm_update_deal", { dealId, ...changes }),
    setsStage: (stage, changes) => call("crm_update_pipeline_stage", { stageId: ids[stage], ...changes }),
    addsStage: (name, position) =>
      call("crm_create_pipeline_stage", { pipelineId: pipeline.id, name, position }),
  });
  async function deal() {
    const { name, stageId, status } = (await workspace.ok("crm_get_deal", { dealId })).deal;
    return [name, Object.keys(ids).find((stage) => ids[stage] === stageId), status];
  }
  const order = async () => (await listed()).map(({ name, position }) => `${position} ${name}`);
  return {
    ...workspace,
    keyFor: workspace.key,
    key: as(workspace.agent.ok),
    person: as(workspace.owner),
    pipeline,
    ids,
    deal,
    order,
  };
}

test("a deal's stage and status go back together", async () => {
  const { key, undo, deal } = await selling();
  await key.moves("Won");
  await undo();
  expect(await deal()).toEqual(["Roof", "New", "open"]);
});

test("a deal that the owner has since won keeps its stage, and gets its name back", async () => {
  const { key, person, ids, undo, deal } = await selling();
  await key.sets({ name: "Mess", stageId: ids.Offer });
  await person.moves("Won");
  await undo();
  expect(await deal()).toEqual(["Roof", "Won", "won"]);
});

test("a status does not go back alone, to disagree with the stage that the owner chose", async () => {
  const { key, person, undo, deal, owner, pipeline } = await selling();
  const input = { pipelineId: pipeline.id, name: "Paid", type: "won" };
  const { stage } = await owner("crm_create_pipeline_stage", input);
  await key.moves("Won");
  await person.sets({ stageId: stage.id });
  expect((await undo()).counts).toMatchObject({ reverted: 0, conflicts: 1 });
  expect((await deal())[2]).toBe("won");
});

test.each([{ status: "archived" }, { type: "lost" }])(
  "a deal does not return to a stage that now has %o",
  async (changes) => {
    const { key, person, undo, deal } = await selling();
    await key.moves("Offer");
    await person.setsStage("New", changes);
    expect((await undo()).conflicts[0].reason).toContain("would not agree");
    expect(await deal()).toEqual(["Roof", "Offer", "open"]);
  },
);

test("a stage's type stays once it holds a deal of that status", async () => {
  const { key, person, undo, deal } = await selling();
  await key.setsStage("Offer", { type: "won" });
  await person.moves("Offer");
  expect((await undo()).conflicts[0].reason).toBe("The stage holds deals or leads that would not fit it.");
  expect(await deal()).toEqual(["Roof", "Offer", "won"]);
});

test("a created stage goes, and the positions of the others have no gap", async () => {
  const { key, person, undo, order } = await selling();
  await key.addsStage("Stray", 1);
  await person.addsStage("Mine", 3);
  await undo();
  expect(await order()).toEqual(["0 New", "1 Offer", "2 Mine", "3 Won", "4 Lost"]);
});

test("the default returns to the old pipeline, unless the owner has begun to use the new one", async () => {
  const { agent, owner, undo, all } = await selling();
  const defaults = async () =>
    (await all("crm_list_pipelines")).flatMap(({ name, is_default }) => (is_default ? name : []));
  await agent.ok("crm_create_pipeline", { name: "Unused", is_default: true });
  await undo();
  expect(await defaults()).toEqual(["Own"]);

  await agent.ok("crm_create_pipeline", { name: "Used", is_default: true });
  await owner("crm_create_deal", { name: "In the new default" });
  expect((await undo()).counts).toMatchObject({ removed: 0, reverted: 0 });
  expect(await defaults()).toEqual(["Used"]);
});

test("a lead does not return to an archived stage", async () => {
  const { agent, owner, person, pipeline, ids, undo, stored } = await selling();
  const { lead } = await owner("lead_factory_create_lead", { name: "Lead" });
  const place = (stage) => ({ lead_id: lead.id, pipeline_id: pipeline.id, stage_id: ids[stage] });
  await owner("lead_factory_update_lead_stage", place("Offer"));
  await agent.ok("lead_factory_update_lead_stage", place("New"));
  await person.setsStage("Offer", { status: "archived" });
  expect((await undo()).conflicts[0].reason).toBe("The stage that it was in has been archived.");
  expect(await stored("crm_leads")).toMatchObject([{ stage_id: ids.New }]);
});

test("a deal does not return to an archived pipeline", async () => {
  const { agent, owner, pipeline, undo, deal, all } = await selling();
  const { stages } = await owner("crm_create_pipeline", { name: "Other", is_default: true });
  const [{ id: dealId }] = await all("crm_list_deals");
  await agent.ok("crm_move_deal_stage", { dealId, stageId: stages[0].id });
  await owner("crm_update_pipeline", { pipelineId: pipeline.id, status: "archived" });
  expect((await undo()).conflicts[0].reason).toBe("The pipeline that it was in has been archived.");
  expect((await deal())[1]).toBeUndefined();
});

test("two keys' stages go in either order", async () => {
  const { key, pipeline, undo, order, keyFor } = await selling();
  const other = await keyFor();
  await key.addsStage("First", 1);
  await other.ok("crm_create_pipeline_stage", { pipelineId: pipeline.id, name: "Second", position: 0 });
  await undo();
  expect((await undo({ key_id: other.keyId })).counts.conflicts).toBe(0);
  expect(await order()).toEqual(["0 New", "1 Offer", "2 Won", "3 Lost"]);
});

test("a pipeline's name and its being the default go back apart", async () => {
  const { agent, owner, undo, all } = await selling();
  const listed = async () =>
    (await all("crm_list_pipelines")).map((one) => one.name + (one.is_default ? "*" : "")).sort();
  const { id: pipelineId } = (await all("crm_list_pipelines")).find(({ name }) => name === "Sales");
  await agent.ok("crm_update_pipeline", { pipelineId, name: "Mess", is_default: true });
  await owner("crm_update_pipeline", { pipelineId, name: "Mine" });
  await undo();
  expect(await listed()).toEqual(["Mine", "Own*"]);

  await agent.ok("crm_update_pipeline", { pipelineId, name: "Mess", is_default: true });
  await owner("crm_create_pipeline", { name: "Third", is_default: true });
  await undo();
  expect(await listed()).toEqual(["Mine", "Own", "Third*"]);
});

test.each([
  ["deals", "crm_list_deals", "crm_update_deal", "dealId"],
  ["leads", "lead_factory_list_leads", "lead_factory_update_lead", "lead_id"],
])(
  "an import of %s that added stages goes whole, but for the row that the owner edited",
  async (kind, list, update, idField) => {
    const workspace = await undoingWorkspace(server);
    const stages = await workspace.stored("crm_stages");
    const { id } = await workspace.import(kind, "name,stage\nA,Demo\nB,Won\nC,Won\nD,Haggling\nE,Lost\n");
    expect((await workspace.stored("crm_stages")).length).toBeGreaterThan(stages.length);
    const edited = (await workspace.all(list)).find(({ name }) => name === "B");
    await workspace.owner(update, { [idField]: edited.id, name: "Mine" });
    await workspace.undo({ import_id: id });
    expect(await workspace.all(list)).toMatchObject([{ name: "Mine" }]);
    expect(await workspace.stored("crm_stages")).toEqual(stages);
  },
);

test("the operator cannot erase a pipeline's last open stage", async () => {
  const { admin, ids, agent, all } = await selling();
  const erase = (stage) =>
    admin("change_erase_record", { resource: "pipeline_stage", record_id: ids[stage] });
  await agent.ok("crm_delete_deal", { dealId: (await all("crm_list_deals"))[0].id });
  await erase("New");
  await expect(erase("Offer")).rejects.toThrow("no open stage");
});
