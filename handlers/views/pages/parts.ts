import { ToolError } from "svc";
import { badge, type Content, type Html, html } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Approval, CustomView } from "../../../generated/types.ts";
import { WITHHELD } from "../access.ts";
import { findScope } from "../scopes/index.ts";

const STATUSES = {
  draft: badge("Draft", "warn"),
  published: badge("Published", "good"),
  archived: badge("Archived"),
};

/** A card publishes only the version that was the latest when it was filed. */
export type WaitingCard = Approval & { isCurrent: boolean };

/** By a view's id, its newest card that waits, of those that this member may see. */
export async function waitingCards(page: Visit, views: CustomView[]): Promise<Map<string, WaitingCard>> {
  const filter = {
    state: "pending",
    tool: "artifact_propose_view_publish",
    detail: true,
    limit: 100,
  } as const;
  const cards: Approval[] = [];
  for (let cursor: string | null | undefined; cursor !== null && page.mayCall("approval_list"); ) {
    const found: { approvals: Approval[]; next_cursor: string | null } = await page.call("approval_list", {
      ...filter,
      cursor,
    });
    cards.push(...found.approvals);
    cursor = found.next_cursor;
  }
  const waiting = new Map<string, WaitingCard>();
  for (const { id } of views) {
    const card = cards.find(({ input }) => String(input?.id).toLowerCase() === id);
    if (!card) continue;
    const { versions } = await page.call("artifact_list_view_versions", { custom_view_id: id, limit: 1 });
    const isCurrent = versions.every(
      ({ created_at }) => Date.parse(created_at) <= Date.parse(card.created_at),
    );
    waiting.set(id, { ...card, isCurrent });
  }
  return waiting;
}

/** The tool's own reason names scopes and kinds of data as a program does. */
export function whyWithheld({ catalog }: Visit, { content_withheld, data_scope }: CustomView): string {
  if (content_withheld === WITHHELD)
    return "This version names a file that the whole workspace no longer sees. Refresh the data for a version without it.";
  return findScope(catalog, data_scope)
    ? "You may not read this view's data. You can see the view once an owner has published it."
    : "This view's data comes from a part of the product that is switched off on this server.";
}

/** A model's failure comes with advice for the operator, in place of which an owner gets this `advice`. */
export const modelFailure = (advice: string) => (error: unknown) => {
  if (!(error instanceof ToolError && error.message.startsWith("The model"))) throw error;
  throw new ToolError(error.code, `The AI model could not write this view, so nothing was saved. ${advice}`);
};

export const hasNewerDraft = ({ version, published_version }: CustomView) =>
  published_version !== null && version > published_version;

export function stateBadges(view: CustomView, isWaiting: boolean): Content {
  return html`<span class="row">${[
    STATUSES[view.status],
    hasNewerDraft(view) && badge("Newer draft", "warn"),
    isWaiting && badge("Waiting for approval", "info"),
    view.placement === "dashboard" && badge("Pinned", "info"),
  ]}</span>`;
}

export const linkTo = (page: Visit, { id, name }: CustomView) =>
  html`<a href="${page.url(`/views/${id}`)}">${name}</a>`;

/** The only way in which the console shows a view's HTML. */
export function frame(page: Visit, { id, name }: CustomView, version: number): Html {
  const source = page.url(`/views/${id}/frame`, { version: String(version) });
  return html`<iframe class="frame" sandbox="" src="${source}" title="${name}"></iframe>`;
}
