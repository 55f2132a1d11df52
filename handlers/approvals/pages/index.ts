import { type Content, linkButton, notice, pager, table, tabs, time, twoLines, type View } from "svc/console";
import { counted } from "svc/internal";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import { undoOutcome } from "../../workspace/index.ts";
import { cardActions, checkedIds } from "./actions.ts";
import { cardPanel } from "./card.ts";
import { decisions } from "./decisions.ts";
import { type Card, explained } from "./explained.ts";
import { cardFilters, filterOf } from "./filters.ts";
import { CARDS_A_PAGE, cardPage, linkTo, listState } from "./links.ts";
import { askerOf } from "./rows.ts";
import { gistOf } from "./sentences.ts";
import { isRunning, stateBadge } from "./state.ts";
import { decide, waiting } from "./waiting.ts";

async function history(page: Visit): Promise<Omit<View, "title">> {
  const [{ approvals, next_cursor }, { form, all }] = await Promise.all([
    page.call("approval_list", { ...filterOf(page), cursor: page.query.cursor, limit: CARDS_A_PAGE }),
    cardFilters(page, false),
  ]);
  const columns = [
    { label: "Card", cell: (card: Card) => twoLines(linkTo(page, card), gistOf(card)) },
    { label: "State", cell: stateBadge },
    { label: "Asked by", cell: askerOf },
    { label: "Asked", cell: (card: Card) => time(card.created_at) },
  ];
  const ifEmpty = all > 0 ? "No card matches." : "Nothing has been proposed yet.";
  return {
    body: [form, table(await explained(page, approvals), columns, ifEmpty), pager(page, next_cursor)],
  };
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
    return "redirect" in view ? view : { ...view, title: "Approvals", lead, body: [views, view.body] };
  },
  actions: { decide },
};

/** The address fixes the cards, so going back or reloading never brings up another. */
async function inFull(page: Visit, ids: string[]): Promise<Omit<View, "title">> {
  const cards = await explained(
    page,
    await Promise.all(
      ids.map(async (approval_id) => (await page.call("approval_get", { approval_id })).approval),
    ),
  );
  const running = cards.filter(isRunning).length;
  return {
    back: { label: "Approvals", href: page.url("/approvals", listState(page.query)) },
    buttons: await nextWaiting(page, cards),
    body: [
      running > 0 && notice("info", `Carrying out ${counted(running, "approved card")}.`),
      await Promise.all(cards.map(async (card) => cardPanel(page, card, await undoOutcome(page, card)))),
      decisions(page, cards),
    ],
    refreshSeconds: running > 0 && cards.every(({ state }) => state !== "pending") ? 1 : undefined,
  };
}

async function nextWaiting(page: Visit, shown: Card[]): Promise<Content> {
  if (!page.mayCall("approval_decide") || shown.some(({ state }) => state === "pending")) return undefined;
  const { approvals } = await page.call("approval_list", {
    ...filterOf(page),
    state: "pending",
    limit: CARDS_A_PAGE,
  });
  const next = approvals.find(({ content_withheld }) => content_withheld === undefined);
  return next && linkButton("Next waiting card", cardPage(page, next, listState(page.query)), "primary");
}

const review: ConsolePage = {
  path: "/approvals/review",
  async show(page) {
    const ids = checkedIds(
      page.query.cards?.split(",") ?? [],
      "Tick one or more cards on the Approvals page.",
    );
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
