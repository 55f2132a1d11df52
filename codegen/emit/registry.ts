import type { Model } from "../model/model.ts";
import { type Output, source } from "./output.ts";
import { modulesWithTools } from "./validators.ts";

/** The only importer of `handlers/` from outside. `having` gives the modules that have a file, such as `demo.ts`. */
export function emitRegistry(model: Model, having: (file: string) => string[]): Output {
  const contributing = [
    "jobs/index.ts",
    ...Object.keys(model.visible.modules).map((other) => `extends/${other}.ts`),
  ].flatMap((file) => having(file).map((module) => `${module}/${file}`));
  const { tools } = model.contract;
  const lines = <Item>(items: Item[], line: (item: Item) => string) =>
    items.map((item) => `${line(item)}\n`).join("");
  const loadedLater = (file: string) =>
    lines(having(file), (module) => `    () => import("../handlers/${module}/${file}"),`);
  return {
    "registry.ts": source(
      'import { defineProject, type HandlerFiles } from "svc/internal";\n' +
        lines(
          tools,
          ({ module, name }) => `import * as tool_${name} from "../handlers/${module}/${name}.ts";`,
        ) +
        lines(
          modulesWithTools(model),
          (module) => `import * as validators_${module} from "./validators/${module}.js";`,
        ) +
        contributing
          .map((file, index) => `import * as contribution_${index} from "../handlers/${file}";\n`)
          .join("") +
        'import { serialisers } from "./serialisers.js";\n' +
        'import type { Signatures } from "./signatures.ts";',
      `const handlers: HandlerFiles<Signatures> = {\n${lines(tools, ({ name }) => `  ${name}: tool_${name},`)}};`,
      `export const project = defineProject({
  root: new URL("..", import.meta.url),
  handlers,
  validators: {
${lines(tools, ({ module, name }) => `    ${name}: validators_${module}.input_${name},`)}  },
  serialisers,
  contributions: [${contributing.map((_, index) => `contribution_${index}`).join(", ")}],
  pages: [
${loadedLater("pages/index.ts")}  ],
  demos: [
${loadedLater("demo.ts")}  ],
});`,
    ),
  };
}
