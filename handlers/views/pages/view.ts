import { ToolError } from "svc";
import {
  badge,
  button,
  type Content,
  hidden,
  historyButton,
  html,
  linkButton,
  notice,
  pager,
  table,
  time,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { CustomView, ViewPlacement } from "../../../generated/types.ts";
import { viewDocument } from "../content/document.ts";
import { headingOf } from "../scopes/index.ts";
import {
  frame,
  hasNewerDraft,
  modelFailure,
  stateBadges,
  type WaitingCard,
  waitingCards,
  whyWithheld,
} from "./parts.ts";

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
    const card = (await waitingCards(page, [view])).get(view.id);
    return {
      title: view.name,
      back: { label: "Views", href: page.url("/views") },
      lead: [
        headingOf(page.catalog, view.data_scope),
        view.prompt_excerpt !== view.name && ` · ${view.prompt_excerpt}`,
      ],
      buttons: buttons(page, view, card?.isCurrent === true),
      body: [
        card && cardNotice(page, view, card),
        html`<div class="row">${stateBadges(view, card?.isCurrent === true)}<span>${whichVersion(page, view)}</span></div>`,
        view.content_withheld === undefined
          ? frame(page, view, view.content_version as number)
          : notice("warn", whyWithheld(page, view)),
        await history(page, view),
      ],
    };
  },
  actions: {
    async refresh(page) {
      const { view, changed } = await page
        .call("artifact_regenerate_view", { id: page.params.id })
        .catch(modelFailure("Try again later."));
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
    async publish(page) {
      const view = { id: page.params.id };
      const { approval } = await page.call("artifact_propose_view_publish", view);
      return { redirect: page.url(`/approvals/${approval.id}`) };
    },
  },
};

export const framePage: ConsolePage = {
  path: "/views/:id/frame",
  async show(page) {
    const view = await viewOf(page);
    return {
      framed: view.content ?? viewDocument("Withheld", String(html`<p>${whyWithheld(page, view)}</p>`)),
    };
  },
};

function cardNotice(page: Visit, { version }: CustomView, card: WaitingCard): Content {
  const words = card.isCurrent
    ? html`Version ${version} is waiting for an owner's approval. ${card.proposer.email} asked on ${time(card.created_at)}.`
    : `A card is waiting to publish an earlier version, and can no longer do so. Propose version ${version} in its place.`;
  const link = html`<a href="${page.url(`/approvals/${card.id}`)}">${card.isCurrent && page.mayCall("approval_decide") ? "Review the card" : "See the card"}</a>`;
  return notice(card.isCurrent ? "info" : "warn", [words, " ", link]);
}

function buttons(page: Visit, view: CustomView, isWaiting: boolean): Content {
  const may = (tool: string) => view.status !== "archived" && page.mayCall(tool);
  const isPinned = view.placement === "dashboard";
  const showsLatestDraft = view.content_version === view.version && view.version !== view.published_version;
  return [
    page.mayCall("artifact_get") &&
      linkButton("Rename, share or archive", page.url(`/files/${view.id}/manage`)),
    may("artifact_regenerate_view") && page.form("refresh", button("Refresh data")),
    may("view_placement_set") &&
      page.form("place", [
        hidden("placement", isPinned ? "generated" : "dashboard"),
        button(isPinned ? "Unpin" : "Pin to dashboard"),
      ]),
    may("artifact_propose_view_publish") &&
      showsLatestDraft &&
      !isWaiting &&
      page.form("publish", button("Propose publishing", { style: "primary" })),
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
          html`<a href="${urlOf(page, number)}">Version ${number}</a> ${number === view.published_version && badge("Published", "good")}`,
      },
      {
        label: "Made by",
        cell: ({ producing_model }) =>
          producing_model === null ? "The standard template" : `The AI model (${producing_model})`,
      },
      { label: "Saved", cell: ({ created_at }) => time(created_at) },
    ],
    "None.",
  );
  return html`<section class="stack"><div class="row spread"><h2>Versions</h2>${historyButton(page, view.id)}</div>${list}${pager(page, next_cursor)}</section>`;
}
