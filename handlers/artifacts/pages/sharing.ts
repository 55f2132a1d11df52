import {
  button,
  type Content,
  checkboxes,
  type Form,
  hidden,
  html,
  input,
  linkButton,
  panel,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Artifact, ArtifactAccess, ArtifactMember, InheritanceMode } from "../../../generated/types.ts";
import { agreement, needsAgreement, whoIsAffected } from "./losing-access.ts";
import { artifactOf, artifactView } from "./parts.ts";

/** With more colleagues than this, their addresses are typed. */
const MOST_TICK_BOXES = 40;

const QUESTIONS = {
  share: ["Restrict it?", "Restrict it"],
  inherit: ["Give it its folder's access?", "Use its folder's access"],
  unshare: ["Stop sharing it with them?", "Stop sharing"],
} as const;

const addressesIn = (form: Form): string[] =>
  form
    .all("add")
    .join(" ")
    .match(/[^\s,;]+/g) ?? [];

export const sharingActions: ConsolePage["actions"] = {
  share: (page, form) =>
    changeAccess(page, form, "share", { inheritance_mode: "restricted", add: addressesIn(form) }),
  inherit: (page, form) => changeAccess(page, form, "inherit", { inheritance_mode: "inherit" }),
  unshare: (page, form) => changeAccess(page, form, "unshare", { remove: [form.text("member")] }),
};

/** Once the file has been moved or shared, an old form would let in other people than its page named. */
async function changeAccess(
  page: Visit,
  form: Form,
  action: keyof typeof QUESTIONS,
  change: { inheritance_mode?: InheritanceMode; add?: string[]; remove?: string[] },
) {
  const artifact_id = page.params.id;
  const share = { ...change, expected_updated_at: form.optional("updated_at") };
  const { preview } = await page.call("artifact_access_preview", { artifact_id, share });
  if (!needsAgreement(preview, form)) {
    await page.call("artifact_share", { artifact_id, ...share });
    return { redirect: page.url(page.path), notice: "Its access is changed." };
  }
  const [question, answer] = QUESTIONS[action];
  const sent = ["updated_at", "add", "member"].map((name) =>
    form.all(name).map((value) => hidden(name, value)),
  );
  const again = page.form(action, [sent, agreement(preview), button(answer, { style: "danger" })]);
  const buttons = html`<div class="row">${again}${linkButton("Leave it as it is", page.url(page.path))}</div>`;
  return artifactView(page, await artifactOf(page), panel(question, [whoIsAffected(preview), buttons]));
}

export async function sharingPanel(page: Visit, artifact: Artifact): Promise<Content> {
  const { access } = await page.call("artifact_access_get", { artifact_id: artifact.id });
  const mayRemove = access.may_share && access.inheritance_mode === "restricted";
  const remove = ({ user_id, email }: ArtifactMember) =>
    page.form("unshare", [
      hidden("member", user_id),
      html`<button class="small" aria-label="Remove ${email}">Remove</button>`,
    ]);
  const people = access.members.map(
    (member) =>
      html`<li><span>${member.email}</span>${mayRemove && member.user_id !== page.member.id && remove(member)}</li>`,
  );
  return panel("Who sees it", [
    html`<p>${summaryOf(artifact, access)}</p>`,
    people.length > 0 && html`<ul class="lines people">${people}</ul>`,
    access.may_share
      ? await forms(page, artifact, access)
      : html`<p class="hint">Only the member who owns it can change this${artifact.kind === "custom_view" && ", once it is published"}.</p>`,
  ]);
}

function summaryOf({ kind }: Artifact, { visibility_label, inheritance_mode }: ArtifactAccess): string {
  if (visibility_label === "workspace")
    return kind === "custom_view" ? "Every member who may see its data." : "The whole workspace.";
  return inheritance_mode === "inherit" ? "Those who see its folder:" : "Only these members:";
}

async function forms(
  page: Visit,
  { id, parent_folder_id, updated_at }: Artifact,
  access: ArtifactAccess,
): Promise<Content> {
  const isRestricted = access.inheritance_mode === "restricted";
  const { colleagues } = (await page.call("artifact_access_preview", { artifact_id: id })).preview;
  const choices = colleagues.filter(
    ({ user_id }) => !isRestricted || !access.members.some((one) => one.user_id === user_id),
  );
  const typed = page.refused?.action === "share" ? addressesIn(page.refused.form) : [];
  const label = isRestricted ? "Share it with" : "Restrict it to you and these members";
  const picker =
    choices.length > MOST_TICK_BOXES
      ? input({
          name: "add",
          label,
          hint: "Their addresses, with commas between.",
          isRequired: isRestricted,
          value: typed.join(", "),
        })
      : choices.length > 0 &&
        checkboxes({
          name: "add",
          label,
          hint: isRestricted ? undefined : "Tick nobody to keep it to yourself.",
          choices: choices.map(({ email }) => email),
          checked: typed,
        });
  const widen = parent_folder_id === null ? "Open to the whole workspace" : "Use its folder's access";
  const asShown = hidden("updated_at", updated_at);
  return [
    (picker || !isRestricted) &&
      page.form(
        "share",
        [asShown, picker, button(isRestricted ? "Share" : picker ? "Restrict" : "Restrict it to you")],
        {
          className: "stack people",
        },
      ),
    isRestricted && page.form("inherit", [asShown, button(widen, { style: "danger" })]),
  ];
}
