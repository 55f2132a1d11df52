import { counted, isUuid, ToolError } from "svc";
import type { Form, Redirect } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";

/** Back to the same page, at the card that follows, so that a long list is worked through without scrolling. */
function back(page: Visit, form: Form, notice: string): Redirect {
  const next = form.text("next");
  return { redirect: page.url(page.path, page.query) + (isUuid(next) ? `#card-${next}` : ""), notice };
}

export const cardActions = {
  async approve(page: Visit, form: Form) {
    await page.call("approval_decide", { approval_id: form.text("id"), decision: "approved" });
    return back(page, form, "Approved.");
  },

  async reject(page: Visit, form: Form) {
    await page.call("approval_decide", {
      approval_id: form.text("id"),
      decision: "rejected",
      reason: form.optional("reason"),
    });
    return back(page, form, "Rejected. Nothing was done.");
  },

  async withdraw(page: Visit, form: Form) {
    await page.call("approval_withdraw", { approval_id: form.text("id") });
    return back(page, form, "Withdrawn.");
  },

  /** Each card is a call of its own, with its own receipt. One that was decided meanwhile does not stop the rest. */
  async decideTicked(page: Visit, form: Form) {
    const ids = form.all("id");
    if (ids.length === 0) throw new ToolError("INVALID_FIELD", "Tick the cards to decide on first.");
    const decision = form.text("decision") as "approved" | "rejected";
    let skipped = 0;
    for (const approval_id of ids) {
      await page.call("approval_decide", { approval_id, decision }).catch((error) => {
        if (!(error instanceof ToolError && error.code === "STATE_CONFLICT")) throw error;
        skipped++;
      });
    }
    const others = skipped > 0 ? ` ${counted(skipped, "card")} had been closed already.` : "";
    return back(page, form, `${counted(ids.length - skipped, "card")} ${decision}.${others}`);
  },
};
