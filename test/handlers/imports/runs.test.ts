import { expect, test } from "vitest";
import { approve } from "../../support/cards.ts";
import { upload } from "../../support/uploads.ts";
import { call, clientNames, reached, useAgent } from "../agent/support.ts";

const { server, start } = useAgent();

/** Has a run propose an import of one deal, and gives that deal once an owner has approved. */
async function importOnCard(workspace, starter) {
  const { artifact_id } = await upload(
    workspace,
    () => {},
    "deals.csv",
    "Name,Client,Stage\nRoof,Acme,Survey\n",
  );
  const steps = [call("crm_import_deals", { artifact_id }), "Waiting.", "Done."];
  const run = await start(starter, steps, { working_style: "collaborative" });
  await approve(server, workspace, (await reached(starter, run, "awaiting_approval")).approvals[0]);
  await expect
    .poll(() => workspace.all("import_list"), { timeout: 60_000 })
    .toMatchObject([{ status: "completed" }]);
  return (await workspace.all("crm_list_deals"))[0];
}

test("an import that a run proposed makes the clients and stages that the run could", async () => {
  const workspace = await server.workspace();
  const deal = await importOnCard(workspace, workspace);
  expect(await workspace.all("crm_list_clients")).toMatchObject([{ id: deal.clientId, name: "Acme" }]);
  expect((await workspace.ok("crm_get_pipeline_stage", { stageId: deal.stageId })).stage.name).toBe("Survey");
});

test("the owner's approval lends it no scope that the run lacked", async () => {
  const workspace = await server.workspace();
  const all = server.services.catalog.scopes.map(({ scope }) => scope);
  const key = await workspace.key({ scopes: all.filter((scope) => scope !== "crm.clients.write") });
  expect((await importOnCard(workspace, key)).clientId).toBeNull();
  expect(await clientNames(workspace)).toEqual([]);
});
