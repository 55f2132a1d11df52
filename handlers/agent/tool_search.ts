import type { Handler } from "../../generated/handlers.ts";
import { choosableTools, rankTools } from "./tool-ranking.ts";

const FOUND = 8;

export const handler: Handler<"tool_search"> = async ({ query }, { catalog, mayCall }) => ({
  tools: rankTools(choosableTools(catalog.tools, mayCall), query)
    .slice(0, FOUND)
    .map(({ name, description, effect }) => ({ name, description, effect })),
});
