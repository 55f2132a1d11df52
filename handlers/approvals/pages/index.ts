import { ToolError } from "svc";
import {
  button,
  type Content,
  empty,
  html,
  linkButton,
  notice,
  pager,
  revealed,
  table,
  tabs,
  time,
  type View,
} from "svc/console";
import { counted } from "svc/internal";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Approval } from "../../../generated/types.ts";
import { undoOutcome } from "../../workspace/index.ts";
import { cardActions } from "./actions.ts";
import { attentionPanel } from "./attention.ts";
import { cardPanel, isTooLongForList } from "./card.ts";
import { decisions } from "./decisions.ts";
import { CARDS_A_PAGE, cardPage, linkTo, reviewPage } from "./links.ts";
import { isApprovable, isRunning, stateBadge } from "./state.ts";

const TICKED_FORM = "ticked";

/** It decides nothing. Cards move up as others close, so a button here could be pressed for the wrong one. */
async function waiting(page: Visit): Promise<Omit<View, "title">> {
  // In the order that a card passes through them, so that one which moves on meanwhile is not missed.
  let running = 0;
  for (const state of ["approved", "executing"] as const)
    running += (await page.call("approval_list", { state, limit: 1 })).approvals.length;
  const [{ approvals, next_cursor }, attention] = await Promise.all([
    page.call("approval_list", {
      state: "pending",
      detail: true,
      limit: CARDS_A_PAGE,
      cursor: page.query.cursor,
    }),
    attentionPanel(page),
  ]);
  const canTick = page.mayCall("approval_decide") && approvals.length > 1;
  const panels = approvals.map((card) => {
    const isFolded = isTooLongForList(card);
    const heading =
      canTick && !isFolded
        ? html`<h2><label class="check"><input type="checkbox" name="id" value="${card.id}" form="${TICKED_FORM}" autocomplete="off"><span>${revealed(card.summary)}</span></label></h2>`
        : undefined;
    const footer = html`<div class="row">${linkButton("Review", cardPage(page, card), "primary")}${isFolded && html`<span class="muted">It is too long to show here.</span>`}</div>`;
    return cardPanel(page, card, { heading, footer, isFolded });
  });
  const body = [
    attention,
    running > 0 &&
      notice("info", "Approved cards are being carried out. Any that goes wrong will be listed here."),
    approvals.length === 0 && empty("No card is waiting."),
    panels,
    canTick && page.form("review", button("Review ticked"), { id: TICKED_FORM }),
    pager(page, next_cursor),
  ];
  // A reload would clear the ticks.
  return { body, refreshSeconds: running > 0 && !canTick ? 2 : undefined };
}

async function history(page: Visit): Promise<Omit<View, "title">> {
  const { approvals, next_cursor } = await page.call("approval_list", { cursor: page.query.cursor });
  const columns = [
    { label: "Card", cell: (card: Approval) => linkTo(page, card) },
    { label: "State", cell: stateBadge },
    { label: "Asked by", cell: (card: Approval) => card.proposer.email },
    { label: "Asked", cell: (card: Approval) => time(card.created_at) },
  ];
  return { body: [table(approvals, columns, "Nothing has been proposed yet."), pager(page, next_cursor)] };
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
    const view = await (isHistory ? history(page) : waiting(page));
    return { ...view, title: "Approvals", lead, body: [views, view.body] };
  },
  actions: {
    async review(page, form) {
      const ids = form.all("id");
      if (ids.length === 0) throw new ToolError("INVALID_FIELD", "Tick the cards to review first.");
      return { redirect: reviewPage(page, ids) };
    },
  },
};

/** The only pages that decide. Their address fixes their cards, so going back or reloading never brings up another. */
async function inFull(page: Visit, ids: string[]): Promise<Omit<View, "title">> {
  const cards = await Promise.all(
    ids.map(async (approval_id) => (await page.call("approval_get", { approval_id })).approval),
  );
  const running = cards.filter(isRunning).length;
  return {
    buttons: [await nextWaiting(page, cards), linkButton("Back to approvals", page.url("/approvals"))],
    body: [
      running > 0 && notice("info", `Carrying out ${counted(running, "approved card")}.`),
      await Promise.all(
        cards.map(async (card) => cardPanel(page, card, { outcome: await undoOutcome(page, card) })),
      ),
      decisions(page, cards),
    ],
    refreshSeconds: running > 0 && cards.every(({ state }) => state !== "pending") ? 1 : undefined,
  };
}

async function nextWaiting(page: Visit, shown: Approval[]): Promise<Content> {
  if (!page.mayCall("approval_decide") || shown.some(({ state }) => state === "pending")) return undefined;
  const { approvals } = await page.call("approval_list", { state: "pending", limit: CARDS_A_PAGE });
  const next = approvals.find(isApprovable);
  return next && linkButton("Next waiting card", cardPage(page, next), "primary");
}

const review: ConsolePage = {
  path: "/approvals/review",
  async show(page) {
    const ids = [...new Set(page.query.cards?.toLowerCase().split(","))];
    if (ids.length === 0 || ids.length > CARDS_A_PAGE)
      throw new ToolError("INVALID_FIELD", `Tick 1 to ${CARDS_A_PAGE} cards on the Approvals page.`);
    return { title: counted(ids.length, "approval card"), ...(await inFull(page, ids)) };
  },
  actions: cardActions,
};

const single: ConsolePage = {
  path: "/approvals/:id",
  show: async (page) => ({ title: "Approval card", ...(await inFull(page, [page.params.id as string])) }),
  actions: cardActions,
};

export const pages = [list, review, single];
export const stylesheet = new URL("pages.css", import.meta.url);
