import type { Contract } from "../../runtime/contract/definitions.ts";
import type { Operation, OperationDefinition, ResourceDefinition } from "../../runtime/contract/resource.ts";

export interface ResourceOperation extends OperationDefinition {
  resource: ResourceDefinition;
  operation: Operation;
}

/** The tools that come from resources, by name. */
export function operationsByTool({
  resources = {},
}: Pick<Contract, "resources">): Map<string, ResourceOperation> {
  const all = Object.values(resources).flatMap((resource) =>
    Object.entries(resource.operations).map(([operation, own]) => ({
      ...own,
      resource,
      operation: operation as Operation,
    })),
  );
  return new Map(all.map((operation) => [operation.tool, operation]));
}
