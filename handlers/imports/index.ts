export { type Exporter, exportRows, linked } from "./export.ts";
export type { Batch, Importer } from "./importer.ts";
export { importJob } from "./job.ts";
export type { Entry } from "./kinds/shape.ts";
export { rowsBySource, rowsWith, type Stored } from "./matching.ts";
export { insertRows, merge, nameToKeep, refuseBlank } from "./merge.ts";
export type { OfferedKind } from "./registries.ts";
export { startImport } from "./start.ts";
export { RowProblem } from "./tally.ts";
