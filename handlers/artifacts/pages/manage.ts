import {
  button,
  type Content,
  type Form,
  facts,
  hidden,
  html,
  input,
  linkButton,
  panel,
  shownValues,
  textarea,
  time,
  withOwnChanges,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Artifact } from "../../../generated/types.ts";
import { artifactOf, artifactView, fileUrl, technicalDetails } from "./parts.ts";
import { sharingActions, sharingPanel } from "./sharing.ts";

export const managePage: ConsolePage = {
  path: "/files/:id/manage",
  async show(page) {
    const artifact = await artifactOf(page);
    const mayWrite = page.mayCall("artifact_metadata_update");
    const record = facts({
      Created: time(artifact.created_at),
      Changed: time(artifact.updated_at),
    });
    const technical = technicalDetails({
      Id: artifact.id,
      "Signed content's hash": artifact.signature?.content_hash,
    });
    return artifactView(
      page,
      artifact,
      html`<div class="columns wide manage">${panel("Details", [mayWrite && detailsForm(page, artifact), record, technical])}${await sharingPanel(page, artifact)}</div>`,
      mayWrite && buttons(page, artifact),
    );
  },
  actions: {
    ...sharingActions,
    async describe(page, form) {
      await page.call("artifact_metadata_update", {
        artifact_id: page.params.id,
        expected_updated_at: form.text("updated_at"),
        title: form.text("title").trim(),
        category: form.optional("category") ?? null,
        description: form.text("description"),
      });
      return { redirect: page.url(page.path), notice: "Saved." };
    },
    async archive(page) {
      await page.call("artifact_archive", { artifact_id: page.params.id });
      return { redirect: page.url(page.path) };
    },
    async restore(page) {
      await page.call("artifact_restore", { artifact_id: page.params.id });
      return { redirect: page.url(page.path), notice: "Restored." };
    },
    async sign(page) {
      const { approval } = await page.call("contract_propose_sign", { artifact_id: page.params.id });
      return { redirect: page.url(`/approvals/${approval.id}`) };
    },
  },
};

function buttons(page: Visit, { id, kind, lifecycle_state, base_revision_id, signature }: Artifact): Content {
  if (lifecycle_state === "archived") return page.form("restore", button("Restore", { style: "primary" }));
  return [
    base_revision_id !== null && !signature && page.form("sign", button("Propose signing")),
    linkButton("Move", fileUrl(page, id, "/move")),
    page.form(
      "archive",
      button(kind === "folder" ? "Archive with its contents" : "Archive", { style: "danger" }),
    ),
  ];
}

const detailsIn = (form: Form) => ({
  title: form.text("title"),
  category: form.text("category"),
  description: form.text("description"),
});

/** After a conflict it holds the person's own changes with the newer time, so that saving again overwrites only those. */
function detailsForm(page: Visit, artifact: Artifact): Content {
  const stored = {
    title: artifact.title,
    category: artifact.category ?? "",
    description: artifact.description ?? "",
  };
  const typed = page.refused?.action === "describe" && page.refused.form;
  const values = typed ? withOwnChanges(stored, detailsIn(typed), typed) : stored;
  const fields = [
    hidden("updated_at", artifact.updated_at),
    shownValues(stored),
    input({ name: "title", label: "Name", isRequired: true, value: values.title }),
    input({
      name: "category",
      label: "Category",
      hint: "Any label, such as contract.",
      value: values.category,
    }),
    textarea({ name: "description", label: "Description", rows: 3, value: values.description }),
    button("Save", { style: "primary" }),
  ];
  return page.form("describe", fields, { className: "stack" });
}
