import { ToolError } from "svc";
import type { Form, Redirect } from "svc/console";
import { headOf } from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";
import { CARDS_A_PAGE } from "./links.ts";

const LONGEST_REASON = 1000;

/** Each card is a call of its own, with its own receipt. One that was closed meanwhile does not stop the rest. */
async function each(
  ids: string[],
  act: (approval_id: string) => Promise<unknown>,
  isAlone = ids.length === 1,
) {
  const done: string[] = [];
  for (const id of ids) {
    try {
      await act(id);
      done.push(id);
    } catch (error) {
      if (isAlone || !(error instanceof ToolError && error.code === "STATE_CONFLICT")) throw error;
    }
  }
  return done;
}

async function lookAhead(page: Visit, ids: string[]) {
  const { cards = [] } = page.mayCall("approval_decide") ? await page.call("approval_explain", { ids }) : {};
  return new Map(cards.map((card) => [card.id, card]));
}

/**
 * Gives the cards that it approved. One that is known not to work keeps waiting, unless the owner was `warned` of it.
 * So does one that an earlier card among these would make stale, such as a second mail of one invoice.
 */
export async function approve(page: Visit, ids: string[], warned?: string): Promise<string[]> {
  const cards = await lookAhead(page, ids);
  const targetOf = (id: string) => cards.get(id)?.target ?? id;
  const able = ids
    .filter((id) => id === warned || cards.get(id)?.obstacle === undefined)
    .filter((id, _, all) => id === all.find((other) => targetOf(other) === targetOf(id)));
  if (able.length === 0) {
    const message =
      ids.length === 1
        ? "This card cannot work now, so it was not approved. It is still waiting."
        : "None of these cards can work now, so none was approved. They are still waiting.";
    throw new ToolError("STATE_CONFLICT", message);
  }
  const decide = (approval_id: string) => page.call("approval_decide", { approval_id, decision: "approved" });
  return each(able, decide, ids.length === 1);
}

/** Gives the cards that it rejected. Without a typed reason, the proposer of a card that cannot work is told why it cannot. */
export async function reject(page: Visit, ids: string[], typed: string | undefined): Promise<string[]> {
  const cards = typed === undefined ? await lookAhead(page, ids) : undefined;
  return each(ids, (approval_id) => {
    const reason = typed ?? (headOf(cards?.get(approval_id)?.obstacle ?? "", LONGEST_REASON) || undefined);
    return page.call("approval_decide", { approval_id, decision: "rejected", reason });
  });
}

export function checkedIds(given: string[], ifNone: string): string[] {
  const ids = [...new Set(given.map((id) => id.toLowerCase()))];
  if (ids.length === 0) throw new ToolError("INVALID_FIELD", ifNone);
  if (ids.length > CARDS_A_PAGE) throw new ToolError("INVALID_FIELD", `Tick at most ${CARDS_A_PAGE} cards.`);
  return ids;
}

/**
 * Each action leads back to the very cards that it closed. Were another card to take their place, a second click would
 * decide on it unread.
 */
function onCards(act: (page: Visit, ids: string[], form: Form) => Promise<unknown>) {
  return async (page: Visit, form: Form): Promise<Redirect> => {
    await act(page, checkedIds(form.all("id"), "This form names no card. Reload the page."), form);
    return { redirect: page.url(page.path, page.query) };
  };
}

export const cardActions = {
  approve: onCards((page, ids, form) => approve(page, ids, form.optional("warned"))),
  reject: onCards((page, ids, form) => reject(page, ids, form.optional("reason"))),
  withdraw: onCards((page, ids) =>
    each(ids, (approval_id) => page.call("approval_withdraw", { approval_id })),
  ),
  dismiss: onCards((page, ids) => each(ids, (approval_id) => page.call("approval_dismiss", { approval_id }))),
};
