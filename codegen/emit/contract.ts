import type { Contract } from "../../runtime/contract/definitions.ts";
import { mapValues } from "../../runtime/contract/schema.ts";
import type { Model } from "../model/model.ts";
import { standalone } from "../model/schemas.ts";
import { json, type Output } from "./output.ts";

/** The tool table that the runtime routes from. Each tool's schemas stand alone. */
export function emitContract({ contract, visible: { types } }: Model): Output {
  const table: Contract = {
    ...contract,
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
