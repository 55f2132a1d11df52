import type { Visit } from "../../../generated/handlers.ts";
import type { Signatures } from "../../../generated/signatures.ts";
import type { Approval } from "../../../generated/types.ts";

export type Card = Approval & Signatures["approval_explain"]["output"]["cards"][number];

/** These cards in plain words, each with whatever would keep it from working. */
export async function explained(page: Visit, approvals: Approval[]): Promise<Card[]> {
  if (approvals.length === 0) return [];
  const { cards } = await page.call("approval_explain", { ids: approvals.map(({ id }) => id) });
  return approvals.flatMap((approval) =>
    cards.filter(({ id }) => id === approval.id).map((words) => ({ ...approval, ...words })),
  );
}
