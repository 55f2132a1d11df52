import { badge, type Content, type Html, html } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { CustomView } from "../../../generated/types.ts";

const TONES = { draft: "warn", published: "good", archived: "neutral" } as const;

export const hasNewerDraft = ({ version, published_version }: CustomView) =>
  published_version !== null && version > published_version;

export function stateBadges(view: CustomView): Content {
  return html`<span class="row">${[
    badge(view.status, TONES[view.status]),
    hasNewerDraft(view) && badge("newer draft", "warn"),
    view.placement === "dashboard" && badge("pinned", "info"),
  ]}</span>`;
}

export const linkTo = (page: Visit, { id, name }: CustomView) =>
  html`<a href="${page.url(`/views/${id}`)}">${name}</a>`;

/** The only way in which the console shows a view's HTML. */
export function frame(page: Visit, { id, name }: CustomView, version: number): Html {
  const source = page.url(`/views/${id}/frame`, { version: String(version) });
  return html`<iframe class="frame" sandbox="" src="${source}" title="${name}"></iframe>`;
}
