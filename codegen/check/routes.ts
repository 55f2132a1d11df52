import { type Contract, pathParameters, routeKey } from "../../runtime/contract/definitions.ts";
import { resolve } from "../../runtime/contract/schema.ts";
import type { Report } from "../diagnostics/report.ts";
import type { Types } from "../model/schemas.ts";
import type { ToolDraft } from "./tool.ts";

const BOUND_PATH = /^\/v1\/[a-z][a-z0-9_.-]*(?:\/(?:[a-z][a-z0-9_.-]*|\{\w+\}))*$/;
const RUNTIME_SEGMENTS = ["tools", "health", "scopes", "openapi.json"];

/** Names, first-party routes and bound routes are each one tool's alone, across this project and the built-in one. */
export function checkRoutes(
  tools: ToolDraft[],
  base: Contract | undefined,
  types: Types,
  report: Report,
): void {
  const earlier: Pick<ToolDraft, "name" | "module" | "action" | "http">[] = [...(base?.tools ?? [])];
  const names = new Map(earlier.map((tool) => [tool.name, "built in"]));
  const actions = new Map(earlier.map((tool) => [`/v1/${tool.module}/${tool.action}`, tool.name]));
  const bound = earlier.filter((tool) => tool.http);
  const modules = new Set([...earlier, ...tools].map((tool) => tool.module));

  for (const tool of tools) {
    const { location } = tool.entry.at("name");
    const route = `/v1/${tool.module}/${tool.action}`;
    // Only a resource's tool can be without a written name.
    const rename = tool.entry.at("name").exists
      ? "rename this tool"
      : "choose another noun, or give this tool a `name` under `operations`";
    if (names.has(tool.name)) {
      report.add("duplicate-name", location, `\`${tool.name}\` is already ${names.get(tool.name)}.`, rename);
    } else if (actions.has(route)) {
      report.add("route-collision", location, `\`${actions.get(route)}\` also answers ${route}.`, rename);
    } else if (!/^[a-z]/.test(tool.action) && tool.action !== tool.name) {
      report.add(
        "invalid-name",
        location,
        `${route} is not a valid route.`,
        "put a letter after the module's name",
      );
    }
    names.set(tool.name, `declared in ${tool.entry.source.file}`);
    actions.set(route, tool.name);

    const { http } = tool;
    if (!http || !checkBoundPath(tool, http.path, modules, base !== undefined, report)) continue;
    checkBoundInput(tool, http.path, types, report);
    const rival = bound.find((other) => other.http && overlaps(routeKey(other.http), routeKey(http)));
    if (rival) {
      const message = `\`${rival.name}\` also answers ${http.method} ${http.path}.`;
      report.add("route-collision", tool.entry.at("http", "path").location, message, "choose another path");
    }
    bound.push(tool);
  }
}

function overlaps(a: string, b: string): boolean {
  const [left, right] = [a.split("/"), b.split("/")];
  return (
    left.length === right.length && left.every((s, i) => s === right[i] || s === "{}" || right[i] === "{}")
  );
}

function checkBoundPath(
  tool: ToolDraft,
  path: string,
  modules: Set<string>,
  hasBase: boolean,
  report: Report,
) {
  const { location } = tool.entry.at("http", "path");
  const [first = "", ...rest] = path.split("/").slice(2);
  if (!BOUND_PATH.test(path)) {
    const [code, message] = path.startsWith("/v1/")
      ? (["invalid-route", "This is not a valid path."] as const)
      : (["reserved-route", "Everything outside /v1/ belongs to the runtime."] as const);
    report.add(code, location, message, "use a path such as `/v1/refunds/{refund_id}`");
  } else if (RUNTIME_SEGMENTS.includes(first) || (hasBase && first === "runs")) {
    report.add("reserved-route", location, `/v1/${first} is reserved.`, "choose another path");
  } else if (tool.http?.method === "POST" && modules.has(first) && rest.length === 1) {
    const message = `POST /v1/${first}/{action} is that module's first-party route.`;
    report.add("route-collision", location, message, "choose another path");
  } else return true;
  return false;
}

function checkBoundInput(
  { entry, input, http, effect, doors }: ToolDraft,
  path: string,
  types: Types,
  report: Report,
) {
  const problem = (key: string, message: string, remedy: string) =>
    report.add("invalid-route", entry.at("http", key).location, message, remedy);
  const parameters = pathParameters(path);

  if (doors && !doors.includes("api"))
    problem("path", "A route needs the `api` door.", "add `api` to `doors`");
  if (effect === "propose") problem("path", "A proposal always answers with its card.", "remove `http`");
  if (http?.method === "GET" && effect === "write")
    problem("method", "A GET must change nothing.", "use POST");
  const repeated = parameters.find((name, index) => parameters.indexOf(name) < index);
  if (repeated) problem("path", `\`{${repeated}}\` is in the path twice.`, "give each its own input field");
  if (!input) return;
  for (const name of parameters) {
    if (input.required?.includes(name) && resolve(input.properties?.[name] ?? {}, types).type === "string")
      continue;
    problem(
      "path",
      `\`{${name}}\` fills no input field.`,
      `declare \`${name}\` as a required string in \`input\``,
    );
  }
  const outsidePath = Object.keys(input.properties ?? {}).find((name) => !parameters.includes(name));
  if (http?.method === "GET" && outsidePath !== undefined) {
    problem(
      "method",
      `A GET has no body to carry \`${outsidePath}\`.`,
      "use POST, or put the field in the path",
    );
  }
}
