import { applyChanges } from "../../../codegen/files.ts";
import { generate, readBaseContract } from "../../../codegen/generate.ts";
import { scaffoldResource } from "../../../codegen/scaffold/resource.ts";
import { scaffoldTool } from "../../../codegen/scaffold/tool.ts";
import type { Effect } from "../../contract/definitions.ts";
import { requireProject } from "../../service/roots.ts";
import { type Printing, print } from "../output.ts";
import { printGenerated } from "./generate.ts";

/** It does not generate, since the resource has no fields yet. */
export function newResource(module: string, noun: string, flags: Printing): void {
  const roots = requireProject();
  const { changes, entryFile, scope } = scaffoldResource(roots.root, readBaseContract(roots), module, noun);
  applyChanges(roots.root, changes);
  const summary = `Added the resource ${noun}, under the scopes ${scope}.read and ${scope}.write.

Next:
  1. Declare its fields in ${entryFile}
  2. Run \`npx svc dev\`. On each save it generates the tools and the table's migration, and it prints a demo key
  3. Check it: npx svc test ${module}
  4. Try it: SVC_TOKEN=<key> npx svc call ${noun}_create --help`;
  print(flags, { resource: noun, scope, entry: entryFile }, summary);
}

export async function newTool(
  module: string,
  name: string,
  flags: Printing & { effect: Effect; outward?: boolean },
): Promise<void> {
  const { effect, outward: isOutward } = flags;
  const roots = requireProject();
  const scaffold = scaffoldTool(roots.root, readBaseContract(roots), { module, name, effect, isOutward });
  applyChanges(roots.root, scaffold.changes);
  const { entryFile, handlerFile, scope, isNewScope } = scaffold;
  const summary = `Added ${name}, under the ${isNewScope ? `new scope ${scope}` : `scope ${scope}. Keys that hold it gain this tool`}.

Next:
  1. Describe its input and output in ${entryFile}
  2. Keep \`npx svc dev\` running. It generates on each save${isNewScope ? ", and prints a demo key that has the new scope" : ""}
  3. Fill in ${handlerFile}
  4. Check it: npx svc test ${name}
  5. Try it: SVC_TOKEN=<key> npx svc call ${name}`;
  printGenerated(
    flags,
    { tool: name, scope, entry: entryFile, handler: handlerFile, ...(await generate(roots)) },
    summary,
  );
}
