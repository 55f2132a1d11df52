import { counted } from "svc";
import { button, type Content, empty, html, notice, pager, revealed, table, tabs, time } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Approval } from "../../../generated/types.ts";
import { cardActions } from "./actions.ts";
import { cardPanel, isRunning, isTooLongForList, stateBadge } from "./card.ts";

const CARDS_A_PAGE = 30;
const TICKED_FORM = "ticked";
const RECENT_MS = 10 * 60 * 1000;

const linkTo = (page: Visit, card: Approval) =>
  html`<a href="${page.url(`/approvals/${card.id}`)}">${revealed(card.summary)}</a>`;

async function waiting(page: Visit): Promise<Content> {
  const { cursor } = page.query;
  const [{ approvals, next_cursor }, latest] = await Promise.all([
    page.call("approval_list", { state: "pending", detail: true, limit: CARDS_A_PAGE, cursor }),
    page.call("approval_list", { limit: 2 * CARDS_A_PAGE }),
  ]);
  // An approved card leaves this list, and its owner must still learn if it went wrong.
  const troubled = latest.approvals.filter(
    (card) => card.error && Date.now() - Date.parse(card.decided_at ?? "") < RECENT_MS,
  );
  const canTick = page.mayCall("approval_decide") && approvals.length > 1;
  const heading = (card: Approval, isFolded: boolean) =>
    html`<h2 class="check">${canTick && !isFolded && html`<input type="checkbox" name="id" value="${card.id}" form="${TICKED_FORM}" aria-label="Tick this card">`}${linkTo(page, card)}</h2>`;
  const decideTicked = [
    html`<span class="muted">${counted(approvals.length, "card")} on this page. Those that are ticked:</span>`,
    button("Approve ticked", { style: "primary", name: "decision", value: "approved" }),
    button("Reject ticked", { style: "danger", name: "decision", value: "rejected" }),
  ];
  return [
    troubled.map((card) => notice("bad", html`${linkTo(page, card)}: ${card.error?.message}`)),
    approvals.length === 0 && empty("No card is waiting."),
    approvals.map((card, index) => {
      const isFolded = isTooLongForList(card);
      return cardPanel(page, card, {
        heading: heading(card, isFolded),
        next: approvals[index + 1]?.id,
        isFolded,
      });
    }),
    canTick && page.form("decideTicked", decideTicked, { id: TICKED_FORM, className: "row" }),
    pager(page, next_cursor),
  ];
}

async function history(page: Visit): Promise<Content> {
  const { approvals, next_cursor } = await page.call("approval_list", { cursor: page.query.cursor });
  const columns = [
    { label: "Card", cell: (card: Approval) => linkTo(page, card) },
    { label: "State", cell: (card: Approval) => stateBadge(card.state) },
    { label: "Asked by", cell: (card: Approval) => card.proposer.email },
    { label: "Asked", cell: (card: Approval) => time(card.created_at) },
  ];
  return [table(approvals, columns, "Nothing has been proposed yet."), pager(page, next_cursor)];
}

const list: ConsolePage = {
  path: "/approvals",
  nav: { label: "Approvals", group: "Overview", order: 10, tool: "approval_withdraw" },
  async show(page) {
    const isHistory = page.query.view === "all";
    const views = tabs([
      { label: "Waiting", href: page.url("/approvals"), isCurrent: !isHistory },
      { label: "All cards", href: page.url("/approvals", { view: "all" }), isCurrent: isHistory },
    ]);
    const lead = "Nothing on a card happens unless an owner approves it here.";
    return { title: "Approvals", lead, body: [views, await (isHistory ? history(page) : waiting(page))] };
  },
  actions: cardActions,
};

const single: ConsolePage = {
  path: "/approvals/:id",
  async show(page) {
    const { approval } = await page.call("approval_get", { approval_id: page.params.id });
    const body = cardPanel(page, approval, { heading: html`<h2>${revealed(approval.summary)}</h2>` });
    return { title: "Approval card", body, refreshSeconds: isRunning(approval) ? 1 : undefined };
  },
  actions: cardActions,
};

export const pages = [list, single];
