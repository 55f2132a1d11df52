import {
  button,
  type Content,
  empty,
  type Form,
  hidden,
  html,
  linkButton,
  notice,
  pager,
  panel,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import { type AccessPreview, agreement, needsAgreement, whoIsAffected } from "./losing-access.ts";
import { artifactOf, artifactView, breadcrumbs, fileUrl } from "./parts.ts";

interface Widening {
  is_whole_workspace: boolean;
  decision_token: string;
}

export const movePage: ConsolePage = {
  path: "/files/:id/move",
  async show(page) {
    const artifact = await artifactOf(page);
    const { to = null, cursor } = page.query;
    const urlOf = (folder: string | null) => page.url(page.path, { to: folder ?? undefined });
    const { artifacts, next_cursor } = await page.call("artifact_list", {
      parent_folder_id: to,
      kinds: ["folder"],
      cursor,
    });
    const folders = artifacts
      .filter(({ id }) => id !== artifact.id)
      .map(({ id, title }) => html`<li><a href="${urlOf(id)}">${title}</a></li>`);
    return artifactView(
      page,
      artifact,
      panel("Move it to", [
        await breadcrumbs(page, to, urlOf),
        folders.length > 0
          ? html`<ul class="lines">${folders}</ul>`
          : empty("There is no other folder in this one."),
        pager(page, next_cursor),
        page.form("move", [hidden("to", to ?? ""), button("Move here", { style: "primary" })]),
      ]),
    );
  },
  actions: {
    async move(page, form) {
      const decision_token = form.optional("decision_token");
      const preview = await previewOf(page, form, decision_token !== undefined);
      if (needsAgreement(preview, form))
        return artifactView(page, await artifactOf(page), narrowingQuestion(page, form, preview));
      const { artifact, widening } = await page.call("artifact_move", {
        artifact_id: page.params.id,
        destination_folder_id: form.optional("to") ?? null,
        widening_confirmation: decision_token
          ? { mode: "accept_destination_inheritance", decision_token }
          : undefined,
      });
      if (widening) return artifactView(page, artifact, await wideningQuestion(page, form, widening));
      return {
        redirect: fileUrl(page, artifact.id),
        notice: decision_token ? "It now has its folder's access." : "Moved.",
      };
    },
  },
};

async function previewOf(page: Visit, form: Form, is_widening_accepted: boolean) {
  const move = { destination_folder_id: form.optional("to") ?? null, is_widening_accepted };
  return (await page.call("artifact_access_preview", { artifact_id: page.params.id, move })).preview;
}

function narrowingQuestion(page: Visit, form: Form, preview: AccessPreview): Content {
  const sent = ["to", "decision_token"].map((name) => hidden(name, form.text(name)));
  const again = page.form("move", [sent, agreement(preview), button("Move it", { style: "danger" })]);
  return panel("Move it to a folder that fewer people see?", [
    whoIsAffected(preview),
    html`<div class="row">${again}${linkButton("Leave it as it is", fileUrl(page, page.params.id as string))}</div>`,
  ]);
}

async function wideningQuestion(
  page: Visit,
  form: Form,
  { is_whole_workspace, decision_token }: Widening,
): Promise<Content> {
  const preview = await previewOf(page, form, true);
  const accept = [
    hidden("to", form.text("to")),
    hidden("decision_token", decision_token),
    agreement(preview),
    button(preview.loses.length > 0 ? "Use the folder's access" : "Let them in", { style: "danger" }),
  ];
  return [
    notice("good", "Moved, with the access that it had."),
    panel("Give it this folder's access?", [
      whoIsAffected(preview),
      is_whole_workspace &&
        html`<p>It would be open to the whole workspace, including anyone who joins later.</p>`,
      html`<div class="row">${linkButton("Keep its access", fileUrl(page, page.params.id as string), "primary")}${page.form("move", accept)}</div>`,
    ]),
  ];
}
