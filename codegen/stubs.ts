import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { HandlerShape, ToolDefinition } from "../runtime/contract/definitions.ts";
import { locationIn, type Report, wholeFile } from "./diagnostics/report.ts";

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
export function missingStubs(root: string, tools: ToolDefinition[]): Record<string, string> {
  const missing = tools.filter((tool) => !existsSync(join(root, handlerFile(tool))));
  return Object.fromEntries(missing.map((tool) => [handlerFile(tool), stubOf(tool)]));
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

export function checkStubsFilled(root: string, tools: ToolDefinition[], report: Report): void {
  for (const tool of tools) {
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
