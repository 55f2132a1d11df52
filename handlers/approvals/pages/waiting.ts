import { ToolError } from "svc";
import { empty, type Form, html, notice, pager, type Redirect, type View } from "svc/console";
import { counted } from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";
import { approve, checkedIds, reject } from "./actions.ts";
import { attentionPanel } from "./attention.ts";
import { explained } from "./explained.ts";
import { cardFilters, filterOf } from "./filters.ts";
import { CARDS_A_PAGE, cardPage, listState, reviewPage } from "./links.ts";
import { cardList } from "./rows.ts";

export async function waiting(page: Visit): Promise<Omit<View, "title"> | Redirect> {
  // In the order that a card passes through them, so that one which moves on meanwhile is not missed.
  const running = [];
  for (const state of ["approved", "executing"] as const)
    running.push(...(await page.call("approval_list", { state, limit: CARDS_A_PAGE })).approvals);
  const { kind, by, cursor, ticked, reason = "" } = page.query;
  const wanted = { ...filterOf(page), state: "pending", detail: true, limit: CARDS_A_PAGE, cursor } as const;
  const [{ approvals, next_cursor }, { form, all, matching }, attention] = await Promise.all([
    page.call("approval_list", wanted),
    cardFilters(page, true),
    attentionPanel(page),
  ]);
  if (approvals.length === 0 && cursor !== undefined)
    return { redirect: page.url("/approvals", { ...page.query, cursor: undefined }) };

  const refused = page.refused?.form;
  const typed = refused
    ? { ticked: refused.all("id"), reason: refused.text("reason") }
    : { ticked: ticked?.split(",") ?? [], reason };
  const tally = `${approvals.length < all ? `${approvals.length} of ` : ""}${counted(all, "waiting card")}`;
  const follow = reviewPage(
    page,
    running.slice(0, CARDS_A_PAGE).map(({ id }) => id),
    listState(page.query),
  );
  const body = [
    attention,
    running.length > 0 &&
      notice(
        "info",
        html`Approved cards are being carried out. Any that goes wrong will be listed here. <a href="${follow}">Follow them</a>`,
      ),
    (all > 0 || form) && html`<div class="row spread list-head">${form}<p class="muted">${tally}</p></div>`,
    all === 0 && empty("No card is waiting."),
    all > 0 &&
      matching === 0 &&
      empty(html`No waiting card matches. <a href="${page.url("/approvals")}">Show all ${all}</a>`),
    approvals.length > 0 && cardList(page, await explained(page, approvals), typed),
    pager({ ...page, query: { kind, by, cursor } }, next_cursor),
  ];
  // A reload would clear the ticks.
  return { body, refreshSeconds: running.length > 0 && approvals.length === 0 ? 2 : undefined };
}

/** Every button of the list. It names its cards by id, so a card that arrived after the page was drawn is never among them. */
export async function decide(page: Visit, form: Form): Promise<Redirect> {
  const [command, one] = form.text("do").split(" ");
  const [ticked, reason] = [form.all("id"), form.optional("reason")];
  const state = (ids: string[], typed = reason) =>
    listState({
      ...page.query,
      ticked: ids.slice(0, CARDS_A_PAGE).join() || undefined,
      reason: typed || undefined,
    });
  if (command === "tick") return { redirect: page.url("/approvals", state(form.all("shown"))) };
  if (command === "untick") return { redirect: page.url("/approvals", state([])) };
  if (command === "keep") return { redirect: page.url("/approvals", state(ticked)) };

  const ids = checkedIds(one === undefined ? ticked : [one], "Tick one or more cards first.");
  if (command === "open")
    return { redirect: cardPage(page, { id: encodeURIComponent(one ?? "") }, state(ticked)) };
  if (command === "review") return { redirect: reviewPage(page, ids, state(ticked)) };
  if (command !== "approve" && command !== "reject")
    throw new ToolError("INVALID_FIELD", "Press one of the buttons below the cards.");

  const done = await (command === "approve" ? approve(page, ids) : reject(page, ids, reason));
  const left = ticked.filter((id) => !done.includes(id));
  const skipped = ids.length - done.length;
  const why =
    command === "approve"
      ? "cannot work now, would repeat another, or had been decided already"
      : "had been decided already";
  return {
    // A reason is used up once no tick is left for it, or it would go to the next cards unnoticed.
    redirect: page.url("/approvals", state(left, command === "reject" && left.length === 0 ? "" : reason)),
    notice: `${command === "approve" ? "Approved" : "Rejected"} ${counted(done.length, "card")}.${skipped > 0 ? ` Left out ${skipped} that ${why}.` : ""}`,
  };
}
