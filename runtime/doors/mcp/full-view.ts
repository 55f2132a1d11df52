import type { Catalog, Tool } from "../../contract/catalog.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { nearest } from "../../text/nearest.ts";
import { quoted } from "../../text/phrases.ts";
import { KEY_ARGUMENT, listingOf, takesKeyArgument } from "./listing.ts";
import type { AskedCall, View } from "./view.ts";

/** Each tool under its own name. */
export function fullView(catalog: Catalog, query: URLSearchParams): View {
  const isSelected = readSelection(catalog, query);
  return {
    instructions: [],
    list: (callable) =>
      callable
        .filter((tool) => tool.name !== "search_tools" && isSelected(tool))
        .map((tool) => listingOf(tool).listed),
    read: (name, given) => directCall(catalog, name, given),
  };
}

export function directCall(catalog: Catalog, name: string, given: Record<string, unknown>): AskedCall {
  const tool = catalog.tools.get(name);
  const idempotencyKey = tool && takesKeyArgument(tool) ? given[KEY_ARGUMENT] : undefined;
  // In place, because copying very many members takes longer than parsing them.
  if (idempotencyKey !== undefined) delete given[KEY_ARGUMENT];
  return { tool: name, input: given, idempotencyKey, knowsSchema: !tool || listingOf(tool).isWhole };
}

/** Which tools `?modules=a,b&tools=c` lists, for clients that take few. */
function readSelection(catalog: Catalog, query: URLSearchParams): (tool: Tool) => boolean {
  if (!query.has("modules") && !query.has("tools")) return () => true;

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
