// The checks that follow from a tool's entry. `svc test` runs them on a project's tools, and test/catalog/ on the built-in ones.
import type { Catalog, Tool } from "../../runtime/contract/catalog.ts";
import { operationsByTool } from "../model/operations.ts";
import type { Check } from "./check.ts";
import { exampleChecks } from "./examples.ts";
import { generatedInputChecks } from "./generated-input.ts";
import { foreignIdChecks, leakChecks } from "./isolation.ts";
import { permissionChecks, privateToolChecks } from "./permissions.ts";
import { strayFieldChecks } from "./stray-fields.ts";
import { undoChecks } from "./undo.ts";

/** Gives a function that lists the checks of any one of `tools`. */
export function checksFor(
  catalog: Catalog,
  tools: Tool[],
  needEveryScope: string[] = [],
): (tool: Tool) => Check[] {
  const hasApiDoor = (tool: Tool) => tool.doors.includes("api");
  const operations = operationsByTool(catalog);
  // A delete could only take away rows that the check is there to look for.
  const isDelete = ({ name }: Tool) => operations.get(name)?.operation === "delete";
  const leakChecksOf = leakChecks(tools.filter((tool) => hasApiDoor(tool) && !isDelete(tool)));
  return (tool) =>
    hasApiDoor(tool)
      ? [
          ...exampleChecks(tool),
          ...permissionChecks(tool, catalog, needEveryScope.includes(tool.name)),
          ...strayFieldChecks(tool),
          ...foreignIdChecks(tool, operations.get(tool.name)),
          ...leakChecksOf(tool),
          ...generatedInputChecks(tool),
          ...undoChecks(tool),
        ]
      : [...privateToolChecks(tool)];
}
