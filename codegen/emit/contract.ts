import type { Contract } from "../../runtime/contract/definitions.ts";
import { mapValues } from "../../runtime/contract/schema.ts";
import type { Model } from "../model/model.ts";
import { standalone, type Types, typesUsedBy } from "../model/schemas.ts";
import { json, type Output } from "./output.ts";

/** The tool table that the runtime routes from. Each tool's schemas stand alone. */
export function emitContract({ contract, visible: { types }, isBuiltIn }: Model): Output {
  const table: Contract = {
    ...contract,
    types: isBuiltIn ? withUsers(contract, types) : contract.types,
    events: mapValues(contract.events, (event) => ({
      ...event,
      data: standalone(event.data, types, "output"),
    })),
    tools: contract.tools.map((tool) => ({
      ...tool,
      input: standalone(tool.input, types, "input"),
      output: standalone(tool.output, types, "output"),
    })),
  };
  return { "contract.json": json(table) };
}

/** The schemas above no longer name their types, so each type records who uses it. */
function withUsers(contract: Contract, types: Types): Contract["types"] {
  const users = [
    ...contract.tools.map(({ name, input, output }) => ({ name, used: typesUsedBy([input, output], types) })),
    ...Object.entries(contract.events).map(([name, { data }]) => ({
      name,
      used: typesUsedBy([data], types),
    })),
  ];
  return Object.fromEntries(
    Object.entries(contract.types).map(([type, definition]) => {
      const usedBy = users.filter(({ used }) => used.has(type)).map(({ name }) => name);
      // A project's own resources use the types of the imports module, whichever other modules are on.
      return [
        type,
        usedBy.length > 0 && definition.module !== "imports" ? { ...definition, usedBy } : definition,
      ];
    }),
  );
}
