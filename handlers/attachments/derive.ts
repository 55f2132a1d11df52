import { keepBlob, type Member, type PrepareContext, ToolError, type WriteContext } from "svc";
import type { StoredBlob } from "svc/internal";
import type { FileDownload } from "../../generated/types.ts";
import {
  artifactRows,
  assertActive,
  assertVisible,
  audienceOf,
  createArtifact,
  fileDownload,
  holdTree,
  LARGEST_FILE,
  relationRows,
  safeFilename,
  type Viewer,
  visibleArtifact,
} from "../artifacts/index.ts";
import { withAttachment } from "./source.ts";

interface Edit {
  attachment_id: string;
  output_filename?: string;
}

interface Derivation<Input, Report> {
  /** Such as `redacted`. It ends the default filename, and is the revision's summary. */
  outcome: string;
  extension: "pdf" | "docx" | "xlsx" | "pptx";
  /** Reads the file at `source` and writes one at `target`, in a worker. What it returns joins the answer's `data`. */
  edit(
    input: Input,
    paths: { source: string; target: string },
    call: { name: string; workspaceId: string },
  ): Promise<Report & { variant?: Variant }>;
}

/** What the file is, when that is not the tool's usual kind: a workbook with macros opens only as `.xlsm`. */
interface Variant {
  extension: string;
  contentType: string;
}

export interface Derived<Report> {
  blob: StoredBlob;
  filename: string;
  contentType: string;
  report: Omit<Report, "variant">;
}

const OFFICE = "application/vnd.openxmlformats-officedocument";
const CONTENT_TYPES = {
  pdf: "application/pdf",
  docx: `${OFFICE}.wordprocessingml.document`,
  xlsx: `${OFFICE}.spreadsheetml.sheet`,
  pptx: `${OFFICE}.presentationml.presentation`,
};

/** The staged handler of a tool that edits a copy of a file. The copy becomes an Artifact beside its source. */
export function deriving<Input extends Edit, Report extends object>({
  outcome,
  extension,
  edit,
}: Derivation<Input, Report>) {
  return {
    prepare: (input: Input, ctx: PrepareContext<never, Member>): Promise<Derived<Report>> =>
      withAttachment(ctx, input.attachment_id, async (source, artifact) => {
        assertActive(artifact);
        const name = input.output_filename || `${artifact.file.filename.replace(/\.\w+$/, "")}-${outcome}`;
        const [blob, { variant, ...report }] = await ctx.blobs.writeAsFile((target) =>
          edit(input, { source, target }, { name, workspaceId: ctx.workspace.id }),
        );
        if (blob.size_bytes > LARGEST_FILE)
          throw new ToolError("PAYLOAD_TOO_LARGE", "The result would be over 100 MiB. Use a smaller file.");
        const filename = safeFilename(name, variant?.extension ?? extension);
        return { blob, report, filename, contentType: variant?.contentType ?? CONTENT_TYPES[extension] };
      }),

    async commit(
      input: Input,
      { blob, filename, contentType, report }: Derived<Report>,
      ctx: WriteContext<never, never, Member>,
    ): Promise<Omit<Report, "variant"> & { file: FileDownload }> {
      await holdTree(ctx, "add");
      const source = await visibleArtifact(ctx, input.attachment_id);
      assertActive(source);
      await keepBlob(ctx, blob);
      const { id: blob_id, ...digest } = blob;
      const content = { blob_id, file: { filename, content_type: contentType, ...digest } };
      const { id } = await createArtifact(ctx, {
        kind: extension === "pdf" ? "pdf" : "generic_file",
        title: filename,
        category: source.category,
        owner_user_id: ctx.member.id,
        origin_svc_id: source.origin_svc_id ?? ctx.run?.originId,
        folder:
          source.parent_folder_id === null ? null : await artifactRows.get(ctx, source.parent_folder_id),
        audience: (source.inheritance_mode === "restricted" && (await audienceOf(ctx, source))) || undefined,
        content,
        summary: `Copied and ${outcome}`,
      });
      const relation = {
        from_artifact_id: id,
        relation_type: "derived_from",
        to_artifact_id: source.id,
      } as const;
      await relationRows.insert(ctx, { ...relation, author_user_id: ctx.member.id });
      return { file: fileDownload(ctx, id, content), ...report };
    },
  };
}

/** The `recheck` of a tool that `deriving` makes. A replay hands out the copy, so that is what must be visible. */
export const recheckDerived = ({ data }: { data: { file: { id: string } } }, ctx: Viewer) =>
  assertVisible(ctx, [data.file.id]);
