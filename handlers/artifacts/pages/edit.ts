import { button, type Content, type Form, hidden, html, input, type Redirect, toolUrl } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Artifact } from "../../../generated/types.ts";

const TOOL = "artifact_apply_operation";

/** Text is replaced here. Any other operation is a step away, in the tool's own form. */
export function editor(page: Visit, artifact: Artifact): Content {
  const { id, kind, revision_id, base_revision_id, lifecycle_state, signature } = artifact;
  if (!page.mayCall(TOOL) || revision_id !== base_revision_id || lifecycle_state !== "active" || signature)
    return undefined;
  const toolForm = html`<p><a href="${toolUrl(page, TOOL, { artifact_id: id, base_revision_id })}">Edit with an operation</a></p>`;
  if (kind !== "block_document" && kind !== "presentation") return toolForm;
  const typed = page.refused?.action === "replaceText" ? page.refused.form : undefined;
  const fields = [
    hidden("type", kind === "presentation" ? "slide.replace_text" : "doc.replace_text"),
    hidden("base_revision_id", base_revision_id as string),
    html`<div class="columns">${[
      input({ name: "find", label: "Find", isRequired: true, value: typed?.text("find") }),
      input({ name: "replace", label: "Replace with", value: typed?.text("replace") }),
      input({ name: "summary", label: "Why", placeholder: "Optional", value: typed?.text("summary") }),
    ]}</div>`,
    button("Replace all"),
  ];
  return html`<details class="stack"${typed && html` open`}><summary>Edit</summary><div class="panel">${page.form("replaceText", fields, { className: "stack" })}${toolForm}</div></details>`;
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
  return { redirect: page.url(page.path, page.query), notice: "Saved as a new revision." };
}
