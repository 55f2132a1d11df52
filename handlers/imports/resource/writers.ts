import type { Catalog, OperationDefinition, ResourceDefinition, Tool } from "svc/internal";

/** A resource's create or its update. */
export interface Writer extends Omit<OperationDefinition, "tool"> {
  tool: Tool;
  takes(field: string): boolean;
}

export type Writers = Record<"create" | "update", Writer>;

export function writersOf({ tools }: Catalog, { operations }: ResourceDefinition): Writers {
  function writerOf(operation: OperationDefinition | undefined): Writer {
    const tool = tools.get(operation?.tool ?? "") as Tool;
    return { ...operation, tool, takes: (field) => Object.hasOwn(tool.input.properties ?? {}, field) };
  }
  return { create: writerOf(operations.create), update: writerOf(operations.update) };
}
