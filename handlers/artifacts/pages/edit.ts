import { button, type Content, type Form, hidden, html, input, type Redirect, toolUrl } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Artifact, DocumentBlock } from "../../../generated/types.ts";
import { artifactOf, fileUrl } from "./parts.ts";

const TOOL = "artifact_apply_operation";

export const isEditable = (page: Visit, { lifecycle_state, signature }: Artifact) =>
  page.mayCall(TOOL) && lifecycle_state === "active" && !signature;

export function setBlocks(
  page: Visit,
  base_revision_id: string,
  blocks: DocumentBlock[],
  change_summary?: string,
) {
  return page.call(TOOL, {
    artifact_id: page.params.id,
    base_revision_id,
    change_summary,
    operation: { type: "doc.set_blocks", schema_version: 1, input: { blocks } },
  });
}

/** Its form posts to the current version's address, so that what follows is never shown above an earlier text. */
export function findAndReplace(page: Visit, artifact: Artifact): Content {
  const { id, kind, revision_id, base_revision_id } = artifact;
  const typed = page.refused?.action === "replaceText" ? page.refused.form : undefined;
  if (!typed && (revision_id !== base_revision_id || !isEditable(page, artifact))) return undefined;
  const toolForm =
    kind !== "block_document" &&
    html`<p class="hint">To change ${kind === "presentation" ? "anything else" : "it"}, ask the agent or use <a href="${toolUrl(page, TOOL, { artifact_id: id, base_revision_id })}">the developers' form</a>.</p>`;
  if (kind !== "block_document" && kind !== "presentation") return toolForm;
  const fields = [
    hidden("type", kind === "presentation" ? "slide.replace_text" : "doc.replace_text"),
    hidden("base_revision_id", base_revision_id as string),
    html`<div class="columns">${[
      input({ name: "find", label: "Find", isRequired: true, value: typed?.text("find") }),
      input({ name: "replace", label: "Replace with", value: typed?.text("replace") }),
      input({
        name: "summary",
        label: "What changed",
        placeholder: "Optional",
        value: typed?.text("summary"),
      }),
    ]}</div>`,
    button("Replace all"),
  ];
  const form = page.form("replaceText", fields, { className: "stack", to: fileUrl(page, id) });
  return html`<details class="stack"${typed && html` open`}><summary>Find and replace</summary><div class="panel">${form}${toolForm}</div></details>`;
}

export async function replaceText(page: Visit, form: Form): Promise<Redirect> {
  await page.call(TOOL, {
    artifact_id: page.params.id,
    base_revision_id: form.text("base_revision_id"),
    change_summary: form.optional("summary"),
    operation: {
      type: form.text("type") === "slide.replace_text" ? "slide.replace_text" : "doc.replace_text",
      schema_version: 1,
      input: { find: form.text("find"), replace: form.text("replace"), occurrence: "all" },
    },
  });
  return { redirect: page.url(page.path), notice: "Saved." };
}

export function bringBackForm(page: Visit, artifact: Artifact): Content {
  if (artifact.kind !== "block_document" || !isEditable(page, artifact)) return undefined;
  return page.form("bringBack", [
    hidden("revision_id", artifact.revision_id as string),
    hidden("base_revision_id", artifact.base_revision_id as string),
    button("Bring this version back"),
  ]);
}

export async function bringBack(page: Visit, form: Form): Promise<Redirect> {
  const { id, canonical_payload, revision_id } = await artifactOf(
    page,
    page.params.id,
    form.text("revision_id"),
  );
  const { revision } = await page.call("artifact_revision_get", {
    artifact_id: id,
    revision_id: revision_id as string,
  });
  await setBlocks(
    page,
    form.text("base_revision_id"),
    canonical_payload?.blocks ?? [],
    `Back to version ${revision.number}`,
  );
  return {
    redirect: fileUrl(page, id),
    notice: `The text of version ${revision.number} is back. The later ones are still in the history.`,
  };
}
