import { undoRandomCalls } from "../../codegen/conformance/undo.ts";
import { harnessOver } from "./conformance.ts";
import { apiTools } from "./projects.ts";
import { sampleFile } from "./samples.ts";

export const undoableTools = apiTools.filter(({ undo }) => undo === "full");

/** The undo check of `svc test`, on several tools at once. `offset` is added to the seed. It gives the calls. */
export function randomUndo(server, tools, rounds, offset = 0) {
  const harness = harnessOver(server);
  harness.options.seed += offset;
  // Each table gets a row of its own, or one import would leave the next with nothing to do.
  let tables = 0;
  harness.options.readUpload = async (name) =>
    name.endsWith(".csv")
      ? Buffer.from(`${await sampleFile(name)}Shop ${++tables},INV-9${tables},10,GBP\n`)
      : sampleFile(name);
  return undoRandomCalls(harness, tools, rounds);
}
