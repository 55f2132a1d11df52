import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Contract, HandlerShape, ToolDefinition } from "../runtime/contract/definitions.ts";
import { isTransfer, type Operation } from "../runtime/contract/resource.ts";
import { locationIn, type Report, wholeFile } from "./diagnostics/report.ts";
import { resourcesFile, rowsNameOf } from "./emit/resources.ts";
import { operationsByTool, type ResourceOperation } from "./model/operations.ts";

type Tools = Pick<Contract, "tools" | "resources">;

const UNFILLED = /^[^/\n]*\b(notImplemented)\(/dm;

/** The functions of each shape of handler, with their parameters. A plain handler is one function. */
const STEPS: Record<HandlerShape, Record<string, string> | undefined> = {
  read: undefined,
  write: undefined,
  staged: { prepare: "input, ctx", commit: "input, prepared, ctx" },
  proposal: { describe: "input, ctx", execute: "input, ctx" },
  outward: { describe: "input, ctx", execute: "input, ctx", commit: "input, outcome, ctx" },
};

export function handlerFile({ module, name }: Pick<ToolDefinition, "module" | "name">): string {
  return `handlers/${module}/${name}.ts`;
}

/** A stub for each tool that has no handler yet, by its path in the project. */
export function missingStubs(root: string, contract: Tools): Record<string, string> {
  const operations = operationsByTool(contract);
  const missing = handWritten(contract).filter((tool) => !existsSync(join(root, handlerFile(tool))));
  return Object.fromEntries(
    missing.map((tool) => {
      const operation = operations.get(tool.name);
      return [handlerFile(tool), operation ? takeOverStub(operation) : stubOf(tool)];
    }),
  );
}

function handWritten(contract: Tools): ToolDefinition[] {
  const operations = operationsByTool(contract);
  return contract.tools.filter(({ name }) => !operations.has(name) || operations.get(name)?.isCustom);
}

/** Its last line does what the generated handler did, so only the rule is left to write. */
function takeOverStub({ tool, resource, operation, idField }: ResourceOperation): string {
  const rows = rowsNameOf(resource);
  const { one, many } = resource.answers;
  const results: Record<Operation, string | undefined> = {
    create: `${one}: await ${rows}.insert(ctx, input)`,
    get: `${one}: await ${rows}.get(ctx, input.${idField})`,
    list: `${many}: await ${rows}.list(ctx, input)`,
    update: `${one}: await ${rows}.update(ctx, input.${idField}, input)`,
    upsert: undefined,
    import: undefined,
    export: undefined,
    delete: `${one}: await ${rows}.remove(ctx, input.${idField})`,
    summary: `groups: await ${rows}.summary(ctx, input)`,
  };
  const plain = stubOf({ name: tool, shape: "write" });
  if (!results[operation]) return plain;
  return plain
    .replace(
      /(?<=handlers\.ts";\n)/,
      `import { ${rows} } from "../../generated/${resourcesFile(resource.module)}";\n`,
    )
    .replace(
      /^ {2}throw .*\n/m,
      `  // Put your rule in place of the next line.\n$&  return { ${results[operation]} };\n`,
    );
}

/** A rule in such a file would silently not apply. */
export function checkNoUnusedHandlers(root: string, contract: Tools, report: Report): void {
  for (const { tool, resource, operation, isCustom } of operationsByTool(contract).values()) {
    const file = handlerFile({ module: resource.module, name: tool });
    if (isCustom || !existsSync(join(root, file))) continue;
    const change = isTransfer(operation)
      ? `write \`${operation}: false\``
      : `give \`${operation}\` \`handler: custom\``;
    const remedy = `${change} in ${resource.noun}.resource.yaml, or delete this file`;
    report.add(
      "handler-unused",
      wholeFile(file),
      `\`${tool}\` is generated, so this file would never run.`,
      remedy,
    );
  }
}

export function stubOf({ name, shape }: Pick<ToolDefinition, "name" | "shape">): string {
  const steps = STEPS[shape];
  const body = `throw notImplemented("${name}");`;
  const methods = Object.entries(steps ?? {}).map(
    ([step, args]) => `  async ${step}(${args}) {\n    ${body}\n  },\n`,
  );
  return `import { notImplemented } from "svc";
import type { Handler } from "../../generated/handlers.ts";

export const handler: Handler<"${name}"> = ${steps ? `{\n${methods.join("")}}` : `async (input, ctx) => {\n  ${body}\n}`};
`;
}

export function checkStubsFilled(root: string, contract: Tools, report: Report): void {
  for (const tool of handWritten(contract)) {
    const file = handlerFile(tool);
    if (!existsSync(join(root, file))) {
      const remedy = "run `svc generate`, then fill in the stub";
      report.add("stub-unfilled", wholeFile(file), `\`${tool.name}\` has no handler.`, remedy);
      continue;
    }
    const text = readFileSync(join(root, file), "utf8");
    const call = UNFILLED.exec(text)?.indices?.[1];
    if (!call) continue;
    const remedy = "replace this line with the tool's work";
    report.add("stub-unfilled", locationIn(file, text, ...call), `\`${tool.name}\` is still a stub.`, remedy);
  }
}
