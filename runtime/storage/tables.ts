// The runtime's own tables, gathered for the generator.
export * from "../core/tables.ts";
export * from "../identity/tables.ts";
