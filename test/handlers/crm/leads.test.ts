import { beforeEach, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";
import { atOnce, pluck, refusal } from "../support.ts";

const server = useServer();
let workspace;
beforeEach(async () => {
  workspace = await server.workspace();
});

const createRun = async (input) =>
  (await workspace.ok("lead_factory_create_run", { name: "Fair", ...input })).run;
const move = (lead, { id, pipelineId }) =>
  workspace.call("lead_factory_update_lead_stage", {
    lead_id: lead.id,
    pipeline_id: pipelineId,
    stage_id: id,
  });

test("a batch keeps every member of its leads, and lists them best first", async () => {
  const full = {
    name: 'Tern "&" Co',
    score: 90,
    email: "a@example.com",
    phone: "007",
    website: "example.com",
    details: { tags: ["x"] },
  };
  const run = await createRun({ leads: [{ name: "Bare" }, full, { name: "Middling", score: 40 }] });
  await workspace.ok("lead_factory_create_lead", { name: "In no run", score: 50 });

  expect(await workspace.all("lead_factory_list_leads", { run_id: run.id, limit: 1 })).toMatchObject([
    { ...full, run_id: run.id },
    { name: "Middling" },
    { name: "Bare", score: 0, email: null, details: {}, stage_id: null },
  ]);
  expect(pluck(await workspace.all("lead_factory_list_leads"), "score")).toEqual([90, 50, 40, 0]);
});

test("the largest batch pages through equal scores, each lead once, whatever the limit", async () => {
  const run = await createRun({
    leads: Array.from({ length: 1000 }, (_, index) => ({ name: `Lead ${index}`, score: index % 3 })),
  });
  expect(run.lead_counts.total).toBe(1000);
  const names = pluck(await workspace.all("lead_factory_list_leads", { limit: 1e21 }), "name");
  expect([names.length, new Set(names).size]).toEqual([1000, 1000]);
});

test("a run's counts follow its leads through the stages", async () => {
  const run = await createRun({ leads: ["A", "B", "C", "D", "E"].map((name) => ({ name })) });
  await createRun({ name: "Empty" });
  const [first, second, , won, lost] = await workspace.all("crm_list_pipeline_stages");
  const leads = await workspace.all("lead_factory_list_leads");
  for (const [index, stage] of [first, second, won, lost].entries()) await move(leads[index], stage);

  expect(await workspace.all("lead_factory_list_runs")).toMatchObject([
    { name: "Empty", lead_counts: { total: 0, open: 0, won: 0, lost: 0 } },
    { id: run.id, lead_counts: { total: 5, open: 2, won: 1, lost: 1 } },
  ]);
});

test("moving a lead changes only its pipeline and stage, which must belong together", async () => {
  const { lead } = await workspace.ok("lead_factory_create_lead", {
    name: "Cycles",
    score: 70,
    details: { a: 1 },
  });
  const [stage] = await workspace.all("crm_list_pipeline_stages");
  const { pipeline } = await workspace.ok("crm_create_pipeline", { name: "Other" });

  expect(await refusal(move(lead, { ...stage, pipelineId: pipeline.id }), "INVALID_FIELD")).toContain(
    "stage_id",
  );
  expect((await move(lead, { ...stage, pipelineId: stage.pipelineId.toUpperCase() })).data.lead).toEqual({
    ...lead,
    pipeline_id: stage.pipelineId,
    stage_id: stage.id,
    updated_at: expect.any(String),
  });
  expect(await workspace.rows("svc_outbox")).toEqual([]);
});

test("a run takes no lead once it has finished, even one that races the finish", async () => {
  const { id: run_id } = await createRun();
  const add = () => workspace.call("lead_factory_create_lead", { name: "Late", run_id });
  const answers = await atOnce(13, (index) =>
    index === 6 ? workspace.call("lead_factory_update_run", { run_id, status: "completed" }) : add(),
  );
  await refusal(add(), "STATE_CONFLICT");
  const added = answers.filter(({ data }) => data?.lead);
  expect(answers[6].data.run.lead_counts.total).toBe(added.length);
  expect(await workspace.all("lead_factory_list_leads")).toHaveLength(added.length);
});
