import { type Content, html, linkButton, notice } from "svc/console";
import { listOf } from "svc/internal";
import type { Visit } from "../../../../generated/handlers.ts";
import type { Approval } from "../../../../generated/types.ts";
import type { UndoReport } from "../../changes/undo-card.ts";
import { amount } from "../../changes/words.ts";
import { undoIfAny } from "./parts.ts";

export async function undoOutcome(page: Visit, { tool, state, result }: Approval): Promise<Content> {
  if (tool !== "change_propose_undo") return undefined;
  if (state === "pending") return notice("info", "Nothing has changed yet. This is what the undo would do.");
  if (state === "previewed") return notice("warn", "There is nothing that an undo could take back.");
  const undo = result?.undo as UndoReport | undefined;
  if (!undo) return undefined;
  const { id: undo_id, status, done, total, counts } = undo;
  if (status === "running")
    return html`<p><progress aria-label="Progress" value="${done}" max="${total}"></progress></p>
<p class="muted">This page reloads until it is done, and you need not wait here.</p>`;

  const hasChanged = counts.reverted + counts.removed + counts.restored > 0;
  const list = (label: string, query: Record<string, string>) =>
    page.mayCall("change_list_in_words") && linkButton(label, page.url("/activity/changes", query));
  const buttons = [
    hasChanged && list("See what went back", { undo_id }),
    counts.conflicts > 0 && list("See all conflicts", { conflicts_of: undo_id }),
    await undoIfAny(page, { undo_id }, "Undo this undo"),
  ];
  const tone = status === "completed" && hasChanged ? "good" : "warn";
  return [notice(tone, endInWords(undo)), html`<div class="row">${buttons}</div>`];
}

function endInWords({
  status,
  done,
  total,
  counts: { reverted, removed, restored, conflicts },
}: UndoReport): string {
  const deeds = [
    reverted > 0 && `took back ${amount(reverted, "edit")}`,
    removed > 0 && `removed ${amount(removed, "record")}`,
    restored > 0 && `restored ${amount(restored, "record")}`,
  ].filter((deed) => deed !== false);
  return [
    status === "completed"
      ? "The undo is done."
      : `The undo stopped after ${done} of ${amount(total, "change")}.`,
    `It ${listOf(deeds, "and") || "changed nothing"}.`,
    ...(conflicts > 0
      ? [`It left ${amount(conflicts, "change")} in place, wholly or in part, for the reasons below.`]
      : []),
  ].join(" ");
}
