import type { Location, Report } from "../diagnostics/report.ts";

const NAME = /^[a-z][a-z0-9_]*$/;

/** Some MCP clients take no longer name. */
const LONGEST_TOOL_NAME = 60;

/** `/v1/tools/…` and `/v1/runs/…` are routes of their own, and `handlers/migrations` is no module. */
const RESERVED_MODULES = ["tools", "runs", "migrations"];

/** Files with a job of their own in a module's folder, and the method that would make a client look like a promise. */
const RESERVED_TOOLS = ["index", "tables", "demo", "types", "then"];

export interface NameProblem {
  code: "invalid-name" | "reserved-route";
  message: string;
  remedy: string;
}

export function moduleNameProblem(name: string): NameProblem | undefined {
  if (!NAME.test(name) || name in Object.prototype) return malformed(name, "module");
  if (!RESERVED_MODULES.includes(name)) return undefined;
  return {
    code: "reserved-route",
    message: `The module name \`${name}\` is reserved.`,
    remedy: "choose another name",
  };
}

export function toolNameProblem(name: string): NameProblem | undefined {
  if (!NAME.test(name) || name.length > LONGEST_TOOL_NAME) return malformed(name, "tool");
  if (!RESERVED_TOOLS.includes(name) && !(name in Object.prototype)) return undefined;
  return {
    code: "invalid-name",
    message: `The tool name \`${name}\` is reserved.`,
    remedy: "choose another name",
  };
}

function malformed(name: string, kind: string): NameProblem {
  return {
    code: "invalid-name",
    message: `\`${name}\` cannot name a ${kind}.`,
    remedy: `use up to ${LONGEST_TOOL_NAME} lower-case letters, digits and underscores, starting with a letter`,
  };
}

export function checkModuleName(name: string, location: Location, report: Report): void {
  const problem = moduleNameProblem(name);
  if (problem) report.add(problem.code, location, problem.message, problem.remedy);
}
