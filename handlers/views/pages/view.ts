import { ToolError } from "svc";
import {
  badge,
  button,
  type Content,
  formKey,
  hidden,
  html,
  linkButton,
  notice,
  onceFor,
  pager,
  table,
  time,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { CustomView, ViewPlacement } from "../../../generated/types.ts";
import { recordHistory } from "../../workspace/index.ts";
import { viewDocument } from "../content/document.ts";
import { headingOf } from "../scopes/index.ts";
import { frame, hasNewerDraft, stateBadges } from "./parts.ts";

const VERSIONS_A_PAGE = 10;

async function viewOf({ call, params, query }: Visit): Promise<CustomView> {
  if (!/^\d{0,9}$/.test(query.version ?? ""))
    throw new ToolError("NOT_FOUND", "This view has no such version.");
  const version = query.version === undefined ? undefined : Number(query.version);
  return (await call("artifact_get_view", { id: params.id, version })).view;
}

const urlOf = (page: Visit, version?: number) =>
  page.url(`/views/${page.params.id}`, { version: version?.toString() });

export const viewPage: ConsolePage = {
  path: "/views/:id",
  async show(page) {
    const view = await viewOf(page);
    return {
      title: view.name,
      lead: [
        headingOf(page.catalog, view.data_scope),
        view.prompt_excerpt !== view.name && ` · ${view.prompt_excerpt}`,
      ],
      buttons: buttons(page, view),
      body: [
        html`<div class="row">${stateBadges(view)}<span>${whichVersion(page, view)}</span></div>`,
        view.content_withheld === undefined
          ? frame(page, view, view.content_version as number)
          : notice("warn", view.content_withheld),
        await history(page, view),
        await recordHistory(page, view.id),
      ],
    };
  },
  actions: {
    async refresh(page) {
      const { view, changed } = await page.call("artifact_regenerate_view", { id: page.params.id });
      const notice = changed ? `Version ${view.version} is saved as a draft.` : "The data has not changed.";
      return { redirect: urlOf(page, view.version), notice };
    },
    async place(page, form) {
      const placement = form.text("placement") as ViewPlacement;
      await page.call("view_placement_set", { id: page.params.id, placement });
      return {
        redirect: urlOf(page),
        notice: placement === "dashboard" ? "Pinned to the dashboard." : "Unpinned.",
      };
    },
    async publish(page, form) {
      const view = { id: page.params.id };
      const { approval } = await page.call("artifact_propose_view_publish", view, onceFor(form, view));
      return { redirect: page.url(`/approvals/${approval.id}`) };
    },
  },
};

export const framePage: ConsolePage = {
  path: "/views/:id/frame",
  async show(page) {
    const { content, content_withheld } = await viewOf(page);
    return { framed: content ?? viewDocument("Withheld", String(html`<p>${content_withheld}</p>`)) };
  },
};

function buttons(page: Visit, view: CustomView): Content {
  const may = (tool: string) => view.status !== "archived" && page.mayCall(tool);
  const isPinned = view.placement === "dashboard";
  const showsLatestDraft = view.content_version === view.version && view.version !== view.published_version;
  return [
    page.mayCall("artifact_get") && linkButton("Manage", page.url(`/files/${view.id}/manage`)),
    may("artifact_regenerate_view") && page.form("refresh", button("Refresh data")),
    may("view_placement_set") &&
      page.form("place", [
        hidden("placement", isPinned ? "generated" : "dashboard"),
        button(isPinned ? "Unpin" : "Pin to dashboard"),
      ]),
    may("artifact_propose_view_publish") &&
      showsLatestDraft &&
      page.form("publish", [formKey(page), button("Propose publishing", { style: "primary" })]),
  ];
}

function whichVersion(page: Visit, view: CustomView): Content {
  const { content_version: shown, version, published_version: published } = view;
  const link = (number: number) => html`<a href="${urlOf(page, number)}">version ${number}</a>`;
  if (shown === published)
    return html`This is version ${shown}, as published.${hasNewerDraft(view) && html` The latest draft is ${link(version)}.`}`;
  return html`This is version ${shown}, ${shown === version ? "a draft" : "an earlier one"}.${published !== null && html` What is published is ${link(published)}.`}`;
}

async function history(page: Visit, view: CustomView): Promise<Content> {
  const filter = { custom_view_id: view.id, limit: VERSIONS_A_PAGE, cursor: page.query.cursor };
  const { versions, next_cursor } = await page.call("artifact_list_view_versions", filter);
  const list = table(
    versions,
    [
      {
        label: "Version",
        cell: ({ number }) =>
          html`<a href="${urlOf(page, number)}">Version ${number}</a> ${number === view.published_version && badge("published", "good")}`,
      },
      { label: "Made by", cell: ({ producing_model }) => producing_model ?? "The template" },
      { label: "Saved", cell: ({ created_at }) => time(created_at) },
      {
        label: "Content hash",
        cell: ({ content_hash: hash }) => html`<code title="${hash}">${hash.slice(0, 12)}</code>`,
      },
    ],
    "None.",
  );
  return html`<section class="stack"><h2>Versions</h2>${list}${pager(page, next_cursor)}</section>`;
}
