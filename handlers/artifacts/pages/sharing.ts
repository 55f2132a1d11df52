import { button, type Content, hidden, html, input, panel } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Artifact, ArtifactAccess } from "../../../generated/types.ts";

export const sharingActions: ConsolePage["actions"] = {
  async share(page, form) {
    const add = form.text("add").match(/[^\s,;]+/g) ?? [];
    await page.call("artifact_share", { artifact_id: page.params.id, inheritance_mode: "restricted", add });
    return changed(page);
  },
  async unshare(page, form) {
    await page.call("artifact_share", { artifact_id: page.params.id, remove: [form.text("member")] });
    return changed(page);
  },
  async inherit(page) {
    await page.call("artifact_share", { artifact_id: page.params.id, inheritance_mode: "inherit" });
    return changed(page);
  },
};

const changed = (page: Visit) => ({ redirect: page.url(page.path), notice: "Its access is changed." });

export async function sharingPanel(page: Visit, artifact: Artifact): Promise<Content> {
  const { access } = await page.call("artifact_access_get", { artifact_id: artifact.id });
  const mayRemove = access.may_share && access.inheritance_mode === "restricted";
  const people = access.members.map(
    ({ user_id, email }) =>
      html`<li><span>${email}</span>${mayRemove && user_id !== page.member.id && page.form("unshare", [hidden("member", user_id), button("Remove", { style: "small" })])}</li>`,
  );
  return panel("Who sees it", [
    html`<p>${summaryOf(artifact, access)}</p>`,
    people.length > 0 && html`<ul class="lines">${people}</ul>`,
    access.may_share
      ? forms(page, artifact, access)
      : html`<p class="hint">Only the member who owns it can change this${artifact.kind === "custom_view" && ", once it is published"}.</p>`,
  ]);
}

function summaryOf({ kind }: Artifact, { visibility_label, inheritance_mode }: ArtifactAccess): string {
  if (visibility_label === "workspace")
    return kind === "custom_view" ? "Every member who may see its data." : "The whole workspace.";
  return inheritance_mode === "inherit" ? "Those who see its folder:" : "Only these members:";
}

function forms(page: Visit, { parent_folder_id }: Artifact, { inheritance_mode }: ArtifactAccess): Content {
  const isRestricted = inheritance_mode === "restricted";
  const add = input({
    name: "add",
    label: isRestricted ? "Add members" : "Restrict it to you and these members",
    hint: `Their addresses, with commas between.${isRestricted ? "" : " Leave it blank to keep it to yourself."}`,
    isRequired: isRestricted,
    value: page.refused?.form.text("add"),
  });
  const widen = parent_folder_id === null ? "Open to the whole workspace" : "Use its folder's access";
  return [
    page.form("share", [add, button(isRestricted ? "Share" : "Restrict")], { className: "stack" }),
    isRestricted && page.form("inherit", button(widen, { style: "danger" })),
  ];
}
