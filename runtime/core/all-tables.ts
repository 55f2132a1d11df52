// The runtime's own tables, gathered for the generator.
export * from "../blobs/tables.ts";
export * from "../history/tables.ts";
export * from "../identity/tables.ts";
export * from "./cards/tables.ts";
export * from "./tables.ts";
