import { consolePath, ToolError } from "svc";
import { headOf, quoted } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { emailsOf } from "../workspace/index.ts";
import { assertAnOwnerSees } from "./access/audience.ts";
import { assertActive, lockArtifact, type Viewer, visibleArtifact } from "./access/visibility.ts";
import { assertUnsigned, payloadOf, revisionOf } from "./content/revisions.ts";
import { plainText } from "./content/text.ts";
import { withCurrentTitle } from "./content/title.ts";
import { type ArtifactRow, artifactRows } from "./rows.ts";

const LONGEST_SHOWN = 500_000;

export const handler: Handler<"contract_propose_sign"> = {
  async describe({ artifact_id }, ctx) {
    const artifact = await visibleArtifact(ctx, artifact_id);
    const revision = await revisionToSign(ctx, artifact);
    await assertAnOwnerSees(ctx, artifact);
    const payload = await payloadOf(ctx, revision);
    const text = payload
      ? plainText(await withCurrentTitle(ctx, artifact, payload))
      : `${revision.file?.filename}, ${revision.file?.size_bytes} bytes`;
    const shown =
      text.length > LONGEST_SHOWN
        ? `${headOf(text, LONGEST_SHOWN)}\n\nThe rest is too long for a card.`
        : text;
    return {
      summary: `Sign ${quoted(artifact.title)}, revision ${revision.number}`,
      preview: [
        { label: payload ? "Text" : "File", text: shown },
        {
          label: "Where to read it",
          text: ctx.settings.publicUrl + consolePath(ctx.workspace.org, `/files/${artifact.id}`),
        },
        { label: "Content hash", text: revision.content_hash },
      ],
      restsOn: { "The contract's revision": revision.number },
      isNeverDelegated: true,
    };
  },

  async execute({ artifact_id }, ctx) {
    const artifact = await lockArtifact(ctx, artifact_id);
    const { id: revision_id, content_hash } = await revisionToSign(ctx, artifact);
    const signer_user_id = ctx.approverId as string;
    const signed = { signer_user_id, signed_at: new Date().toISOString(), revision_id, content_hash };
    const signer_email = (await emailsOf(ctx, [signer_user_id]))(signer_user_id);
    const signature = { ...signed, signer_email, title: artifact.title };
    await artifactRows.update(ctx, artifact.id, {
      signature,
      retention_class: "persistent",
      expires_at: null,
    });
    ctx.emit("contract.signed", { artifact_id: artifact.id, ...signed });
    return { artifact_id: artifact.id, signature };
  },
};

function revisionToSign(ctx: Viewer, artifact: ArtifactRow) {
  assertActive(artifact);
  assertUnsigned(artifact);
  if (artifact.base_revision_id === null)
    throw new ToolError(
      "STATE_CONFLICT",
      `A ${artifact.kind} has no content to sign. Name a document or a file.`,
    );
  return revisionOf(ctx, artifact, artifact.base_revision_id);
}
