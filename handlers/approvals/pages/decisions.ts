import { button, type Content, hidden, html } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Card } from "./explained.ts";
import { isApprovable, needsAttention } from "./state.ts";

/**
 * The buttons below the cards that a page shows in full. Approve has a form to itself, so Enter in the reason's field can
 * only reject. The stylesheet keeps it clear of a double click on the link or button that led here.
 */
export function decisions(page: Visit, shown: Card[]): Content {
  const form = (action: string, label: string, some: Card[], style?: "primary" | "danger", field?: Content) =>
    some.length > 0 &&
    page.form(
      action,
      [
        some.map(({ id }) => hidden("id", id)),
        field,
        button(shown.length === 1 ? label : `${label} ${some.length} of ${shown.length}`, { style }),
      ],
      { className: `row ${action}` },
    );
  const waiting = shown.filter(({ state }) => state === "pending");
  if (waiting.length === 0)
    return page.mayCall("approval_dismiss") && form("dismiss", "Dismiss", shown.filter(needsAttention));
  if (!page.mayCall("approval_decide")) {
    const own = waiting.filter(({ proposer }) => proposer.member_id === page.member.id);
    return html`<div class="row spread"><p class="muted">It waits for an owner.</p>${page.mayCall("approval_withdraw") && form("withdraw", "Withdraw", own)}</div>`;
  }
  const typed = page.refused?.form.optional("reason") ?? page.query.reason;
  const reason = html`<input name="reason" value="${typed}" maxlength="1000" placeholder="Reason for rejecting (optional)" aria-label="Reason for the proposer" autocomplete="off">`;
  const [only] = shown.length === 1 ? shown : [];
  // The check is a forecast: the node that carries the card out may have a mail server where this one has none.
  const approval =
    only?.obstacle !== undefined && only.content_withheld === undefined
      ? form("approve", "Approve anyway", shown, undefined, hidden("warned", only.id))
      : form("approve", "Approve", shown.filter(isApprovable), "primary");
  return html`<div class="decision-bar">${form("reject", "Reject", waiting, "danger", reason)}${approval}</div>`;
}
