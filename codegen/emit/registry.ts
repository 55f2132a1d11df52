import type { Model } from "../model/model.ts";
import { type Output, source } from "./output.ts";
import { modulesWithTools } from "./validators.ts";

/** The only importer of `handlers/` from outside. `having` gives the modules that have a file, such as `demo.ts`. */
export function emitRegistry(model: Model, having: (file: string) => string[]): Output {
  const { tools } = model.contract;
  const lines = <Item>(items: Item[], line: (item: Item) => string) =>
    items.map((item) => `${line(item)}\n`).join("");
  const loadedLater = (file: string) =>
    lines(having(file), (module) => `    () => import("../handlers/${module}/${file}"),`);
  return {
    "registry.ts": source(
      'import { defineProject, type HandlerFiles } from "svc";\n' +
        lines(
          tools,
          ({ module, name }) => `import * as tool_${name} from "../handlers/${module}/${name}.ts";`,
        ) +
        lines(
          modulesWithTools(model),
          (module) => `import * as validators_${module} from "./validators/${module}.js";`,
        ) +
        lines(
          having("jobs/index.ts"),
          (module) => `import * as jobs_${module} from "../handlers/${module}/jobs/index.ts";`,
        ) +
        'import { serialisers } from "./serialisers.js";\n' +
        'import type { Signatures } from "./signatures.ts";',
      `const handlers: HandlerFiles<Signatures> = {\n${lines(tools, ({ name }) => `  ${name}: tool_${name},`)}};`,
      `export const project = defineProject({
  root: new URL("..", import.meta.url),
  handlers,
  validators: {
${lines(tools, ({ module, name }) => `    ${name}: validators_${module}.input_${name},`)}  },
  serialisers,
  background: [${having("jobs/index.ts")
    .map((module) => `jobs_${module}`)
    .join(", ")}],
  pages: [
${loadedLater("pages/index.ts")}  ],
  demos: [
${loadedLater("demo.ts")}  ],
});`,
    ),
  };
}
