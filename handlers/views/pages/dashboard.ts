import { empty, html, notice, pager } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { CustomView } from "../../../generated/types.ts";
import { frame, hasNewerDraft, linkTo } from "./parts.ts";

const VIEWS_A_PAGE = 12;

export const dashboardPage: ConsolePage = {
  path: "/dashboard",
  nav: { label: "Dashboard", group: "Overview", order: 5, tool: "artifact_list_views" },
  async show(page) {
    const filter = { placement: "dashboard", limit: VIEWS_A_PAGE, cursor: page.query.cursor };
    const { views, next_cursor } = await page.call("artifact_list_views", filter);
    return {
      title: "Dashboard",
      lead: "Pinned views, each as an owner last published it.",
      body: [
        views.length === 0 &&
          empty(html`Nothing is pinned. Open a <a href="${page.url("/views")}">view</a> to pin it.`),
        views.map((view) => pinned(page, view)),
        pager(page, next_cursor),
      ],
    };
  },
};

/** Never a draft, since anyone who may write could then change the dashboard without a card. */
function pinned(page: Visit, view: CustomView) {
  const { published_version: version } = view;
  return html`<section class="stack"><div class="row spread"><h2>${linkTo(page, view)}</h2>
${version !== null && html`<span class="muted">Version ${version}${hasNewerDraft(view) && ", with a newer draft"}</span>`}</div>
${version === null ? notice("neutral", "It appears here once an owner publishes it.") : frame(page, view, version)}</section>`;
}
