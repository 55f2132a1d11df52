import { keepBlob, ToolError } from "svc";
import { listOf, quoted } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import type { CanonicalPayload } from "../../generated/types.ts";
import { lockArtifact, recheckInput, type Viewer, visibleArtifact } from "./access/visibility.ts";
import { fileDownload } from "./content/files.ts";
import { revisionOf } from "./content/revisions.ts";
import { FORMATS_OF, type Format } from "./export/formats.ts";
import {
  type Rendered,
  type RenditionRow,
  render,
  renditionsOf,
  replaceFile,
  type Variant,
} from "./export/renditions.ts";
import { presentRendition } from "./present.ts";
import { payloadRows, renditionRows } from "./rows.ts";

type Prepared = { existingId: string } | { wanted: Variant & { revision_id: string }; rendered: Rendered };

export const handler: Handler<"artifact_export", Prepared> = {
  async prepare(input, ctx) {
    const artifact = await visibleArtifact(ctx, input.artifact_id);
    const format = input.format === "md" ? "markdown" : input.format;
    const offered = FORMATS_OF[artifact.kind];
    if (!offered || artifact.base_revision_id === null)
      throw ctx.error(
        "INVALID_FIELD",
        `artifact_id is a ${artifact.kind}, and only a document, workbook or presentation has a format to export to.${artifact.file ? " Use artifact_download." : ""}`,
      );
    if (!offered.includes(format))
      throw ctx.error("INVALID_FIELD", `format must be ${listOf(offered, "or")} for a ${artifact.kind}.`);

    const revision = await revisionOf(ctx, artifact, input.revision_id ?? artifact.base_revision_id);
    const { content: payload } = await payloadRows.get(ctx, revision.id);
    const wanted = {
      revision_id: revision.id,
      format,
      sheet_id: chosenSheet(payload, format, input.sheet),
    };
    const existing = await findRendition(ctx, wanted);
    if (existing?.artifact_title === artifact.title) return { existingId: existing.id };
    return { wanted, rendered: await render(ctx, { artifact, revision, payload }, wanted) };
  },

  async commit({ artifact_id }, prepared, ctx) {
    // The lock makes concurrent exports take turns, so that all but the first find its rendition.
    await lockArtifact(ctx, artifact_id);
    const answer = (row: RenditionRow) => ({
      file: fileDownload(ctx, row.id, row),
      rendition: presentRendition(row),
      missing_characters: row.missing_characters,
    });
    if ("existingId" in prepared) return answer(await renditionRows.get(ctx, prepared.existingId));

    const { wanted, rendered } = prepared;
    const existing = await findRendition(ctx, wanted);
    if (existing) return answer(await replaceFile(ctx, existing, rendered));
    await keepBlob(ctx, rendered.blob);
    return answer(await renditionRows.insert(ctx, { artifact_id, ...wanted, ...rendered.columns }));
  },
};

export const recheck: Recheck<"artifact_export"> = recheckInput;

async function findRendition(ctx: Viewer, wanted: Variant & { revision_id: string }) {
  const all = await renditionsOf(ctx, wanted.revision_id);
  return all.find(({ format, sheet_id }) => format === wanted.format && sheet_id === wanted.sheet_id);
}

function chosenSheet(
  { sheets = [] }: CanonicalPayload,
  format: Format,
  choice: string | undefined,
): string | null {
  if (choice === undefined) return format === "csv" ? (sheets[0]?.id ?? null) : null;
  if (format !== "csv") throw new ToolError("INVALID_FIELD", "sheet must be left out unless format is csv.");
  const sheet = sheets.find(({ id }) => id === choice) ?? sheets.find(({ name }) => name === choice);
  if (sheet) return sheet.id;
  throw new ToolError(
    "NOT_FOUND",
    `sheet is ${quoted(choice)}, which is no sheet's id or name. artifact_get shows them.`,
  );
}
