import { and, eq, max } from "drizzle-orm";
import type { ReadContext } from "svc";
import { cards, currentWorkspace, timeInWords } from "svc/internal";
import type { Invoice } from "../../generated/types.ts";

/** It is stored on each card, so its form must not change. */
export const mailTargetOf = ({ id }: Invoice) => `invoice mail ${id}`;

/** In words. A mail whose outcome is unknown sets no `last_sent_at`, though the customer may have it. */
export async function lastMailed(
  { db, workspace }: Pick<ReadContext, "db" | "workspace">,
  invoice: Invoice,
): Promise<string> {
  const [unknown] = await db
    .select({ at: max(cards.decided_at) })
    .from(cards)
    .where(
      and(
        eq(cards.workspace_id, currentWorkspace),
        eq(cards.target, mailTargetOf(invoice)),
        eq(cards.state, "outcome_unknown"),
      ),
    );
  const toMinute = (time: string) => timeInWords(time, workspace.timeZone);
  const { last_sent_at: sent } = invoice;
  if (!unknown?.at || (sent !== null && sent > unknown.at)) return sent === null ? "Never" : toMinute(sent);
  const before = sent === null ? "" : ` Before that, ${toMinute(sent)}.`;
  return `Perhaps ${toMinute(unknown.at)}, by a card whose outcome is unknown.${before}`;
}
