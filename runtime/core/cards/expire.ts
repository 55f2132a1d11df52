import { EXPIRE_CARD } from "../jobs/handles.ts";
import type { Job } from "../jobs/job.ts";
import { cardClosed } from "./closed.ts";
import { cardRows } from "./rows.ts";

/** Queued for the moment at which its card expires. */
export const expireCard: Job<{ id: string }> = {
  ...EXPIRE_CARD,
  run: ({ id }, ctx) =>
    ctx.transaction(async (transaction) => {
      const card = await cardRows.lock(transaction, id);
      if (card.state === "pending") await cardRows.update(transaction, id, { state: "expired" });
      // Cards that are withdrawn in bulk are announced only here.
      if (card.state === "pending" || card.state === "withdrawn") cardClosed(transaction, card);
    }),
};
