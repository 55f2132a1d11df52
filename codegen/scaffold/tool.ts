import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import { type Contract, type Effect, ROLES } from "../../runtime/contract/definitions.ts";
import { Failure } from "../../runtime/errors/failure.ts";
import { readBuiltIns } from "../check/builtins.ts";
import { moduleNameProblem, toolNameProblem } from "../check/names.ts";
import { Report } from "../diagnostics/report.ts";
import type { Changes } from "../files.ts";
import { type CatalogSource, loadCatalog } from "../load/catalog.ts";
import { handlerFile, stubOf } from "../stubs.ts";

export interface NewTool {
  module: string;
  name: string;
  effect: Effect;
  isOutward?: boolean;
}

export interface ToolScaffold {
  changes: Changes;
  entryFile: string;
  handlerFile: string;
  scope: string;
  /** False if the scope was there already, in which case keys that hold it gain the tool. */
  isNewScope: boolean;
}

const RISK_OF: Record<Effect, string> = { read: "R0", write: "R1", propose: "R3" };
const VERB_OF: Record<Effect, string> = { read: "Read", write: "Change", propose: "Propose actions on" };
const UNDO_LINES = `
# Use \`full\` if it changes only tables that have a history, as every resource's has. \`svc test\` checks that.
undo: partial`;
const VERBS = [
  "list",
  "get",
  "read",
  "search",
  "count",
  "create",
  "add",
  "update",
  "set",
  "delete",
  "remove",
  "propose",
];

/** The entry, handler and scope of a new tool. Nothing that exists is replaced. */
export function scaffoldTool(root: string, builtIn: Contract | undefined, tool: NewTool): ToolScaffold {
  const { module, name, effect, isOutward } = tool;
  if (isOutward && effect !== "propose")
    throw new Failure("An outward action always waits for approval, so its effect must be propose.", 2);
  const problem = moduleNameProblem(module) ?? toolNameProblem(name);
  if (problem) throw new Failure(`${problem.message} To mend it, ${problem.remedy}.`, 2);

  const catalog = loadCatalog(root, new Report());
  const base = builtIn && readBuiltIns(catalog.api, builtIn, new Report());
  const entryFile = `catalog/${module}/${name}.yaml`;
  const handler = handlerFile(tool);
  const twin = catalog.tools.find((other) => other.name === name)?.entry.source.file;
  const inTheWay =
    twin ??
    [entryFile, entryFile.replace(/yaml$/, "yml"), handler].find((file) => existsSync(join(root, file)));
  if (inTheWay) throw new Failure(`${inTheWay} exists already. Choose another name.`);
  if (base?.tools.some((other) => other.name === name))
    throw new Failure(`${name} is a built-in tool. Choose another name.`);
  if (catalog.unreadable.has("scopes"))
    throw new Failure("The scopes file cannot be read. Run `svc generate` to see why.");

  const subject = subjectOf(tool);
  const scope = `${module}.${subject}.${effect}`;
  const isNewScope = !catalog.scopes?.at(scope).exists && !base?.scopes[scope];
  const described = catalog.moduleFiles.get(module) ?? catalog.api?.at("modules", module);
  const withheld = base?.modules[module]?.withheld_from ?? described?.at("withheld_from").value;
  const roles = ROLES.filter(
    (role) =>
      (role !== "viewer" || effect === "read") && !(Array.isArray(withheld) && withheld.includes(role)),
  );
  const changes = {
    [entryFile]: entryOf(tool, scope, roles),
    [handler]: stubOf({ name, shape: isOutward ? "outward" : effect === "propose" ? "proposal" : effect }),
    ...(isNewScope &&
      declareScope(catalog, scope, `${VERB_OF[effect]} ${subject.replaceAll("_", " ")} data.`)),
  };
  return { changes, entryFile, handlerFile: handler, scope, isNewScope };
}

/** What a tool is about: `refunds_list_requests` and `request_get` give `requests` and `request`. */
function subjectOf({ module, name }: NewTool): string {
  const action = name.startsWith(`${module}_`) ? name.slice(module.length + 1) : name;
  const words = action.split("_").filter((word) => /^[a-z]/.test(word) && !VERBS.includes(word));
  return words.join("_") || module;
}

function entryOf({ name, effect, isOutward }: NewTool, scope: string, roles: string[]): string {
  return `# yaml-language-server: $schema=../../generated/tool.schema.json
name: ${["true", "false", "null"].includes(name) ? `"${name}"` : name}
description: Say what this tool does, for a person and a model alike.
scope: ${scope}
risk: ${RISK_OF[effect]}
roles: [${roles.join(", ")}]
effect: ${effect}${isOutward ? "\noutward: true" : effect === "read" ? "" : UNDO_LINES}
input:
  type: object
  properties:
    text: { type: string, description: Replace this with the tool's own fields. }
output:
  type: object
  required: [text]
  properties:
    text: { type: string }
# \`svc test\` runs each example, and starts its other checks from the first.
examples:
  - input: { text: Hello }
`;
}

/** The scopes file with one more entry, its comments and layout kept. */
function declareScope({ scopes }: CatalogSource, scope: string, description: string): Changes {
  const { file, text } = scopes?.source ?? { file: "catalog/scopes.yaml", text: "" };
  const appended = `${text}${/(?:^|\n)$/.test(text) ? "" : "\n"}${scope}:\n  description: ${description}\n`;
  if (parseDocument(appended).errors.length === 0) return { [file]: appended };
  // Text cannot be added to a file that is indented, or written in braces.
  const document = parseDocument(text);
  document.set(scope, { description });
  return { [file]: document.toString({ lineWidth: 0 }) };
}
