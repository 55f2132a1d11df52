import type { Handler, Recheck } from "../../generated/handlers.ts";
import { fileToImport, inWorker } from "./file.ts";
import { offeredKind } from "./registries.ts";
import { reportOf } from "./tally.ts";

export const handler: Handler<"import_preview"> = async ({ artifact_id, ...options }, ctx) => {
  offeredKind(ctx.catalog, options.kind);
  const { blob_id } = await fileToImport(ctx, artifact_id);
  if (options.kind === "records" && !options.properties)
    throw ctx.error("INVALID_FIELD", "properties is required for records. object_type_get gives a type's.");
  const resource = Object.values(ctx.catalog.resources).find((one) => one.import?.kind === options.kind);
  const { refusal, entries, fields, columns, findings } = await ctx.blobs.readAsFile(blob_id, (path) =>
    inWorker("readFile", { path, options, resource }, { seconds: 60 }),
  );
  const { counts, warnings, problems } = reportOf(findings);
  const { rows, invalid } = counts;
  return { error: refusal ?? null, rows, records: entries, invalid, fields, columns, warnings, problems };
};

export const recheck: Recheck<"import_preview"> = async ({ input }, ctx) => {
  await fileToImport(ctx, input.artifact_id);
};
