import { beforeEach, describe, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { atOnce, outcomes, pluck, refusal, times } from "../support.ts";

const server = useServer();
let workspace;
let sales;
beforeEach(async () => {
  workspace = await server.workspace();
  [sales] = await workspace.all("crm_list_pipelines");
});

const create = async (input) => (await workspace.ok("crm_create_pipeline", input)).pipeline;
const update = ({ id }, changes) => workspace.call("crm_update_pipeline", { pipelineId: id, ...changes });
const defaults = async () =>
  (await workspace.all("crm_list_pipelines", { includeArchived: true })).filter(
    ({ is_default }) => is_default,
  );
const stagesOf = ({ id }) => workspace.all("crm_list_pipeline_stages", { pipelineId: id, limit: 2 });

describe("pipelines", () => {
  test("a new workspace has a default one, with stages in order", async () => {
    expect(sales).toMatchObject({ name: "Sales", status: "active", is_default: true });
    expect(
      (await stagesOf(sales)).map((s) => [s.position, s.name, s.win_probability, s.is_terminal]),
    ).toEqual([
      [0, "New", 10, false],
      [1, "Qualified", 30, false],
      [2, "Proposal", 60, false],
      [3, "Won", 100, true],
      [4, "Lost", 0, true],
    ]);
  });

  test("the default stays active and the default until another takes over", async () => {
    await refusal(update(sales, { is_default: false }), "STATE_CONFLICT");
    await refusal(update(sales, { status: "archived" }), "STATE_CONFLICT");
    await create({ name: "Retainers", is_default: true });
    expect((await update(sales, { status: "archived" })).status).toBe(200);
    await refusal(update(sales, { is_default: true }), "STATE_CONFLICT");

    expect(pluck(await defaults(), "name")).toEqual(["Retainers"]);
    expect(pluck(await workspace.all("crm_list_pipelines"), "name")).toEqual(["Retainers"]);
    expect(await workspace.all("crm_list_pipelines", { includeArchived: true })).toHaveLength(2);
  });

  test("a refused pipeline leaves the default where it was", async () => {
    const attempt = (input) => workspace.call("crm_create_pipeline", { is_default: true, ...input });
    expect(await refusal(attempt({ name: "SALES" }), "STATE_CONFLICT")).toContain('"SALES"');
    await refusal(attempt({ name: "Twice", stages: [{ name: "A" }, { name: "a" }] }), "STATE_CONFLICT");
    await refusal(attempt({ name: "Closed", stages: [{ name: "Won", type: "won" }] }), "INVALID_FIELD");
    expect(await workspace.all("crm_list_pipelines")).toEqual([sales]);
  });

  test("calls that race for the default all succeed, and leave one", async () => {
    const existing = await atOnce(5, (index) => create({ name: `Old ${index}` }));
    const answers = await atOnce(15, (index) => {
      if (index % 3 === 0)
        return workspace.call("crm_create_pipeline", { name: `New ${index}`, is_default: true });
      if (index % 3 === 1) return workspace.call("crm_create_deal", { name: "Meanwhile" });
      return update(existing[index % 5], { is_default: true });
    });
    expect(outcomes(answers)).toEqual(times(15, "ok"));
    expect(await defaults()).toHaveLength(1);
  });

  test("one cannot be archived and made the default at once", async () => {
    for (let round = 0; round < 8; round++) {
      const pipeline = await create({ name: `Round ${round}` });
      const answers = await Promise.all([
        update(pipeline, { status: "archived" }),
        update(pipeline, { is_default: true }),
      ]);
      expect(outcomes(answers)).toEqual(["STATE_CONFLICT", "ok"]);
      expect(await defaults()).toMatchObject([{ status: "active" }]);
    }
  });
});

describe("stages", () => {
  const add = (input) => workspace.call("crm_create_pipeline_stage", { pipelineId: sales.id, ...input });
  const change = ({ id }, changes) =>
    workspace.call("crm_update_pipeline_stage", { stageId: id, ...changes });
  const order = async () =>
    (await stagesOf(sales)).map(({ position, name }) => `${position} ${name}`).join(", ");

  test("keep a gapless order as they are added, moved, archived and restored", async () => {
    const { stage } = (await add({ name: "Demo", position: 1 })).data;
    expect(await order()).toBe("0 New, 1 Demo, 2 Qualified, 3 Proposal, 4 Won, 5 Lost");
    await change(stage, { position: 3 });
    await change(stage, { name: "Pitch" });
    expect(await order()).toBe("0 New, 1 Qualified, 2 Proposal, 3 Pitch, 4 Won, 5 Lost");
    await change(stage, { status: "archived" });
    expect(await order()).toBe("0 New, 1 Qualified, 2 Proposal, 3 Won, 4 Lost");
    await refusal(change(stage, { position: 0 }), "STATE_CONFLICT");
    await change(stage, { status: "active" });
    await add({ name: "Far", position: 2 ** 40 });
    expect(await order()).toBe("0 New, 1 Qualified, 2 Proposal, 3 Won, 4 Lost, 5 Pitch, 6 Far");
  });

  test("of all pipelines are listed pipeline by pipeline", async () => {
    const other = await create({ name: "Other", stages: [{ name: "Only" }] });
    await add({ name: "Late" });
    const stages = await workspace.all("crm_list_pipeline_stages");
    expect(pluck(stages, "pipelineId")).toEqual([...times(6, sales.id), other.id]);
  });

  test("added at once get a place each, up to 50", async () => {
    const answers = await atOnce(47, (index) =>
      add({ name: `Stage ${index}`, position: index < 8 ? 0 : undefined }),
    );
    expect(outcomes(answers)).toEqual([...times(2, "STATE_CONFLICT"), ...times(45, "ok")]);
    expect(pluck(await stagesOf(sales), "position")).toEqual([...Array(50).keys()]);
  });

  test("a pipeline keeps one open stage, even when all are archived at once", async () => {
    const open = (await stagesOf(sales)).filter(({ type }) => type === "open");
    const answers = await Promise.all(open.map((stage) => change(stage, { status: "archived" })));
    expect(outcomes(answers)).toEqual(["STATE_CONFLICT", "ok", "ok"]);
    const [last] = await stagesOf(sales);
    await refusal(change(last, { type: "won" }), "STATE_CONFLICT");
    expect((await workspace.ok("crm_create_deal", { name: "Still works" })).deal.stageId).toBe(last.id);
  });

  test("one that is in use keeps its type and stays active", async () => {
    const [first, second] = await stagesOf(sales);
    const { deal } = await workspace.ok("crm_create_deal", { name: "Signs" });
    const { lead } = await workspace.ok("lead_factory_create_lead", { name: "Cycles" });
    await workspace.ok("lead_factory_update_lead_stage", {
      lead_id: lead.id,
      pipeline_id: sales.id,
      stage_id: second.id,
    });

    expect(await refusal(change(first, { type: "lost" }), "STATE_CONFLICT")).toContain("deals");
    expect(await refusal(change(first, { status: "archived" }), "STATE_CONFLICT")).toContain("deals");
    expect(await refusal(change(second, { status: "archived" }), "STATE_CONFLICT")).toContain("leads");

    await workspace.ok("crm_update_deal", { dealId: deal.id, status: "archived" });
    expect((await change(first, { type: "lost" })).data.stage).toMatchObject({
      is_terminal: true,
      win_probability: 0,
    });
  });

  test("no deal slips into one as it is archived", async () => {
    for (let round = 0; round < 10; round++) {
      const { stage } = (await add({ name: `Round ${round}` })).data;
      const answers = await Promise.all([
        workspace.call("crm_create_deal", { name: "Racing", stageId: stage.id }),
        change(stage, { status: "archived" }),
      ]);
      expect(outcomes(answers)).toEqual(["STATE_CONFLICT", "ok"]);
    }
  });
});
