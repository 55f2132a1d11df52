import type { Model } from "../model/model.ts";
import { operationsByTool } from "../model/operations.ts";
import { type Output, source } from "./output.ts";
import { resourcesFile, rowsNameOf } from "./resources.ts";
import { modulesWithSerialisers } from "./serialisers.ts";
import { settingsOf } from "./settings.ts";
import { modulesWithTools } from "./validators.ts";

/**
 * The only importer of `handlers/` from outside. It imports nothing until asked, so that the code of a module that is
 * off is never loaded. `having` gives the modules that have a file, such as `demo.ts`.
 */
export function emitRegistry(model: Model, having: (file: string) => string[]): Output {
  const loader = (path: string) => `() => import("${path}")`;
  const entry = (modules: string[], path: string) => `    [${JSON.stringify(modules)}, ${loader(path)}],\n`;
  const inHandlers = (file: string, ...others: string[]) =>
    having(file).map((module) => entry([module, ...others], `../handlers/${module}/${file}`));
  const generated = (folder: string, modules: string[]) =>
    modules.map((module) => entry([module], `./${folder}/${module}.js`));

  const lists = {
    validators: [
      ...generated("validators", modulesWithTools(model)),
      ...(settingsOf(model).length > 0 ? [entry([], "./settings.js")] : []),
    ],
    serialisers: generated("serialisers", modulesWithSerialisers(model)),
    contributions: [
      ...inHandlers("jobs/index.ts"),
      ...having("settings.ts")
        .filter((module) => model.contract.modules[module]?.settings)
        .map((module) => entry([module], `../handlers/${module}/settings.ts`)),
      ...Object.keys(model.visible.modules).flatMap((other) => inHandlers(`extends/${other}.ts`, other)),
    ],
    pages: inHandlers("pages/index.ts"),
    demos: inHandlers("demo.ts"),
  };
  const operations = operationsByTool(model.contract);
  const handlers = model.contract.tools.map(({ module, name }) => {
    const found = operations.get(name);
    if (!found || found.isCustom) return `  ${name}: ${loader(`../handlers/${module}/${name}.ts`)},\n`;
    const handler = `generatedHandler(file.${rowsNameOf(found.resource)}, "${found.operation}")`;
    return `  ${name}: ${loader(`./${resourcesFile(module)}`)}.then((file) => ${handler}),\n`;
  });
  const imported = `defineProject, ${operations.size > 0 ? "generatedHandler, " : ""}type HandlerFiles`;
  const members = Object.entries(lists).map(([name, entries]) => `  ${name}: [\n${entries.join("")}  ],\n`);
  return {
    "registry.ts": source(
      `import { ${imported} } from "svc/internal";\nimport type { Signatures } from "./signatures.ts";`,
      `const handlers: HandlerFiles<Signatures> = {\n${handlers.join("")}};`,
      `export const project = defineProject({\n  root: new URL("..", import.meta.url),\n  handlers,\n${members.join("")}});`,
    ),
  };
}
