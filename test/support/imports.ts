import { offeredKind } from "../../handlers/imports/registries.ts";
import { catalog } from "./projects.ts";
import { download } from "./uploads.ts";

export const toolFor = (verb, kind) => offeredKind(catalog, kind, verb).tool;

/** A workspace on a server without a worker, with ways to import into it and export from it. */
export async function importingWorkspace(server) {
  const workspace = await server.workspace();

  async function start(kind, content, input = {}, caller = workspace) {
    const { artifact_id } = await workspace.upload("export.csv", content);
    return (await caller.ok(toolFor("import", kind), { artifact_id, ...input })).import;
  }

  async function finish({ id, kind }) {
    await server.runJobs(workspace, `imports.${kind}`);
    const answer = await workspace.ok("import_get", { import_id: id });
    const report = (answer.continuation ? await workspace.whole(answer.continuation) : answer).import;
    if (!["completed", "failed"].includes(report.status))
      throw new Error(server.logs.findLast((line) => line.includes("job failed")));
    return report;
  }

  return {
    ...workspace,
    start,
    finish,
    import: async (...request) => finish(await start(...request)),
    export: async (kind, input = {}) => download((await workspace.ok(toolFor("export", kind), input)).file),
  };
}
