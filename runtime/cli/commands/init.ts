import { mkdirSync, realpathSync } from "node:fs";
import { applyChanges } from "../../../codegen/files.ts";
import { generate } from "../../../codegen/generate.ts";
import { scaffoldProject } from "../../../codegen/scaffold/project.ts";
import { errorCode, Failure } from "../../errors/failure.ts";
import { BASE_ROOT, installedPackageFor, PACKAGE_ROOT } from "../../service/roots.ts";
import { type Printing, shellWord } from "../output.ts";
import { printGenerated } from "./generate.ts";

export async function init(folder: string, flags: Printing): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Failure(`Cannot use ${folder} as a folder (${errorCode(error)}).`);
  }
  const root = realpathSync(folder);
  if (root === PACKAGE_ROOT)
    throw new Failure("This is svc itself. Add a tool with `svc new`, or name another folder.");
  const { changes, tsconfig } = scaffoldProject(root);
  applyChanges(root, changes);

  const steps = [
    ...(root === realpathSync(".") ? [] : [`cd ${shellWord(folder)}`]),
    ...(installedPackageFor(root) ? [] : [`npm install --install-links ${shellWord(PACKAGE_ROOT)}`]),
    ...Object.entries({
      "npx svc new <module> <noun> --resource": "add a kind of record, with its table and tools",
      "npx svc new <module> <tool>": "add any other tool",
      "npx svc dev": "serve, and regenerate on save",
      [`npx tsc -p ${tsconfig}`]: "hold the handlers to their signatures",
      "npx svc test": "check the tools against their entries",
    }).map(([step, purpose]) => `${step.padEnd(41)} # ${purpose}`),
  ];
  const written = Object.keys(changes);
  const summary = `${written.length > 0 ? `Wrote ${written.join(", ")}.` : "This is a project already."}\n\nNext:\n  ${steps.join("\n  ")}`;
  printGenerated(flags, { root, written, ...(await generate({ root, baseRoot: BASE_ROOT })) }, summary);
}
