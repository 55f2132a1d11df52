import { applyChanges } from "../../../codegen/files.ts";
import { generate, readBaseContract } from "../../../codegen/generate.ts";
import { scaffoldTool } from "../../../codegen/scaffold/tool.ts";
import type { Effect } from "../../contract/definitions.ts";
import type { Printing } from "../output.ts";
import { requireProject } from "../roots.ts";
import { printGenerated } from "./generate.ts";

export async function newTool(
  module: string,
  name: string,
  flags: Printing & { effect: Effect },
): Promise<void> {
  const roots = requireProject();
  const scaffold = scaffoldTool(roots.root, readBaseContract(roots), { module, name, effect: flags.effect });
  applyChanges(roots.root, scaffold.changes);
  const { entryFile, handlerFile, scope, isNewScope } = scaffold;
  const summary = `Added ${name}, under the ${isNewScope ? `new scope ${scope}` : `scope ${scope}. Keys that hold it gain this tool`}.

Next:
  1. Describe its input and output in ${entryFile}
  2. Run \`npx svc generate\`, or keep \`npm run dev\` running
  3. Fill in ${handlerFile}
  4. Mint a key with the scope: npx svc admin key create --org <org> --email <email> --scopes ${scope}
  5. Try it: SVC_TOKEN=<token> npx svc call ${name}`;
  printGenerated(
    flags,
    { tool: name, scope, entry: entryFile, handler: handlerFile, ...(await generate(roots)) },
    summary,
  );
}
