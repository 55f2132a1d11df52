import { ToolError } from "svc";
import type { Form, Redirect } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";

type Act = (page: Visit, approval_id: string, form: Form) => Promise<unknown>;

/**
 * Each action leads back to the very cards that it closed. Were another card to take their place, a second click would
 * decide on it unread.
 */
function onCards(act: Act) {
  return async (page: Visit, form: Form): Promise<Redirect> => {
    const ids = form.all("id");
    if (ids.length === 0) throw new ToolError("INVALID_FIELD", "This form names no card. Reload the page.");
    // Each card is a call of its own, with its own receipt. One that was closed meanwhile does not stop the rest.
    for (const id of ids) {
      await act(page, id, form).catch((error) => {
        if (ids.length === 1 || !(error instanceof ToolError && error.code === "STATE_CONFLICT")) throw error;
      });
    }
    return { redirect: page.url(page.path, page.query) };
  };
}

export const cardActions = {
  approve: onCards((page, approval_id) =>
    page.call("approval_decide", { approval_id, decision: "approved" }),
  ),
  reject: onCards((page, approval_id, form) =>
    page.call("approval_decide", { approval_id, decision: "rejected", reason: form.optional("reason") }),
  ),
  withdraw: onCards((page, approval_id) => page.call("approval_withdraw", { approval_id })),
  dismiss: onCards((page, approval_id) => page.call("approval_dismiss", { approval_id })),
};
