import { ToolError } from "svc";
import { readableTables } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { newBatch } from "./batch.ts";
import { fileToImport, inWorker } from "./file.ts";
import type { Entry } from "./kinds/shape.ts";
import { importerOf, offeredKind } from "./registries.ts";
import { reportOf, Tally } from "./tally.ts";

/** A preview is one call, so it compares only the file's first batches with the records. */
const BATCHES_COMPARED = 10;

export const handler: Handler<"import_preview"> = async (
  { artifact_id, objectTypeKey, detail, ...input },
  ctx,
) => {
  const { importer, resource } = importerOf(ctx.catalog, input.kind);
  const { blob_id } = await fileToImport(ctx, artifact_id);
  const ofType = objectTypeKey === undefined ? undefined : await importer.propertiesOf?.(ctx, objectTypeKey);
  const options = { ...input, properties: ofType ?? input.properties, timeZone: ctx.workspace.timeZone };
  if (importer.propertiesOf && !options.properties)
    throw ctx.error(
      "INVALID_FIELD",
      "objectTypeKey is required for records. object_type_list gives the types.",
    );
  const isCompared = mayCompare(ctx, input.kind) && (ofType !== undefined || !importer.propertiesOf);
  const { refusal, entries, fields, columns, layout, findings, batches } = await ctx.blobs.readAsFile(
    blob_id,
    (path) =>
      inWorker(
        "readFile",
        { path, options, resource, kept: isCompared ? BATCHES_COMPARED : 0 },
        { seconds: 60, workspaceId: ctx.workspace.id },
      ),
  );

  const tally = new Tally(findings, columns);
  const memory: Record<string, string> = objectTypeKey === undefined ? {} : { objectTypeKey };
  const row = {
    created_at: new Date().toISOString(),
    memory,
    other_tools: importer.otherTools,
    options,
    dry_run: true,
  };
  const sample = detail ? [] : undefined;
  const batch = newBatch({ caller: ctx, tally, row, sample, writer: undefined, named: new Set() });
  const read = batches.map((text): Entry<never>[] => JSON.parse(text));
  for (const some of importer.order ? [importer.order(read.flat())] : read) await importer.store(batch, some);

  const seen = read.flat().length;
  if (isCompared && seen < entries)
    tally.warn(
      `Only the first ${seen} of ${entries} records were compared with the stored ones. A dry run compares them all.`,
    );

  const { counts, warnings, problems, changes = [] } = reportOf(tally.findings);
  const { rows, invalid, created, updated, unchanged } = counts;
  const lost = invalid + counts.merged - findings.counts.invalid - findings.counts.merged;
  return {
    error: refusal ?? null,
    rows,
    records: entries - lost,
    invalid,
    fields,
    columns,
    warnings,
    problems,
    ...(detail && { layout }),
    ...(isCompared && !refusal && { compared: { created, updated, unchanged }, changes, sample }),
  };
};

/** What a row would do to a record tells of that record, so it takes the right to read it as well. */
function mayCompare(ctx: Parameters<typeof recheck>[1], kind: string): boolean {
  const { tool, resource } = offeredKind(ctx.catalog, kind);
  return ctx.mayCall(tool) && readableTables(ctx).some((table) => table.resource === resource);
}

export const recheck: Recheck<"import_preview"> = async ({ input, data }, ctx) => {
  await fileToImport(ctx, input.artifact_id);
  const { importer } = importerOf(ctx.catalog, input.kind);
  if (input.objectTypeKey !== undefined) await importer.propertiesOf?.(ctx, input.objectTypeKey);
  if (data.compared && !mayCompare(ctx, input.kind))
    throw new ToolError("FORBIDDEN", "This caller may no longer read these records. Make a new call.");
};
