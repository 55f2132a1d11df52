import { button, type Content, type Form, formKey, hidden, html, input, onceFor, panel } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Artifact, ArtifactAccess, InheritanceMode } from "../../../generated/types.ts";

export const sharingActions: ConsolePage["actions"] = {
  share: (page, form) => setAccess(page, form, "restricted"),
  inherit: (page, form) => setAccess(page, form, "inherit"),
  async unshare(page, form) {
    await page.call("artifact_share", { artifact_id: page.params.id, remove: [form.text("member")] });
    return changed(page);
  },
};

/** Once the Artifact has been moved or shared, an old form would let in other people than its page named. */
async function setAccess(page: Visit, form: Form, inheritance_mode: InheritanceMode) {
  const change = {
    artifact_id: page.params.id,
    expected_updated_at: form.optional("updated_at"),
    inheritance_mode,
    add: form.text("add").match(/[^\s,;]+/g) ?? [],
  };
  await page.call("artifact_share", change, onceFor(form, change));
  return changed(page);
}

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

function forms(
  page: Visit,
  { parent_folder_id, updated_at }: Artifact,
  { inheritance_mode }: ArtifactAccess,
): Content {
  const isRestricted = inheritance_mode === "restricted";
  const add = input({
    name: "add",
    label: isRestricted ? "Add members" : "Restrict it to you and these members",
    hint: `Their addresses, with commas between.${isRestricted ? "" : " Leave it blank to keep it to yourself."}`,
    isRequired: isRestricted,
    value: page.refused?.form.text("add"),
  });
  const widen = parent_folder_id === null ? "Open to the whole workspace" : "Use its folder's access";
  const asShown = [formKey(page), hidden("updated_at", updated_at)];
  return [
    page.form("share", [asShown, add, button(isRestricted ? "Share" : "Restrict")], { className: "stack" }),
    isRestricted && page.form("inherit", [asShown, button(widen, { style: "danger" })]),
  ];
}
