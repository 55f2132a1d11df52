import type { Catalog, Tool } from "../../contract/catalog.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { nearest } from "../../text/nearest.ts";
import { fieldName, quoted } from "../../text/phrases.ts";

export type Selection = (tool: Tool) => boolean;

/** Which tools `?modules=a,b&tools=c` lists. It is for clients that take few, and is no limit on a key's rights. */
export function readSelection(catalog: Catalog, query: URLSearchParams): Selection {
  const stray = [...query.keys()].find((name) => name !== "modules" && name !== "tools");
  if (stray !== undefined) {
    throw new ToolError(
      "UNKNOWN_FIELD",
      `Unknown field ${fieldName([stray])} in the query string. Use modules or tools.`,
    );
  }
  if (query.size === 0) return () => true;

  const offered = [...catalog.tools.values()].filter(({ doors }) => doors.includes("mcp"));
  const modules = namesIn(query, "module", [...new Set(offered.map(({ module }) => module))]);
  const tools = namesIn(
    query,
    "tool",
    offered.map(({ name }) => name),
  );
  // Tools without a scope stay, since they are how a card or a cut answer is followed up.
  return ({ name, module, scope }) => scope === null || modules.includes(module) || tools.includes(name);
}

function namesIn(query: URLSearchParams, kind: "module" | "tool", known: string[]): string[] {
  const names = query.getAll(`${kind}s`).flatMap((list) => list.split(",").map((name) => name.trim()));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return names;
  const meant = nearest(unknown, known);
  const advice = meant ? `Did you mean ${meant}?` : "GET /v1/openapi.json lists them.";
  throw new ToolError("INVALID_FIELD", `${kind}s has ${quoted(unknown)}, which is no ${kind}. ${advice}`);
}
