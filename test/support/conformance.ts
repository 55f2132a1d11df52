import { beforeAll, describe, test } from "vitest";
import { SEED } from "../../codegen/conformance/arbitraries.ts";
import { Harness } from "../../codegen/conformance/harness.ts";
import { checksFor } from "../../codegen/conformance/index.ts";
import { checkerOf } from "./contract-checkers.ts";
import { catalog } from "./projects.ts";
import { sampleFile } from "./samples.ts";
import { useServer } from "./server.ts";

/** Their examples start a run with every scope. test/handlers/agent/access.test.ts has the narrower cases. */
const NEED_THE_RUNS_SCOPES = ["run_get", "run_guide", "agent_session_events_list"];

export const harnessOver = (server, expected = catalog) =>
  new Harness({
    server,
    catalog: expected,
    contract: checkerOf(JSON.stringify(expected.openApi())),
    seed: Number(process.env.TEST_SEED ?? SEED),
    runs: Number(process.env.TEST_RUNS ?? 25),
    readUpload: sampleFile,
  });

/** Declares a test for each wanted check of `svc test`, on our tools. One that would be skipped there fails here. */
export function testCatalog(isWanted) {
  const server = useServer();
  let harness;
  beforeAll(() => {
    harness = harnessOver(server);
  });
  const tools = [...catalog.tools.values()];
  const checksOf = checksFor(catalog, tools, NEED_THE_RUNS_SCOPES);
  for (const tool of tools) {
    const checks = checksOf(tool).filter((check) => isWanted(check, tool));
    if (checks.length === 0) continue;
    describe(tool.name, () => {
      for (const { title, run } of checks) test(title, () => run(harness));
    });
  }
}
