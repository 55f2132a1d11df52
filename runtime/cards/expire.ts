import type { Job } from "../jobs/job.ts";
import { cardRows } from "./rows.ts";

/** Queued for the moment at which its card expires. */
export const expireCard: Job<{ id: string }> = {
  name: "svc.expire_card",
  timeoutSeconds: 15,
  concurrency: 1,
  run: ({ id }, ctx) =>
    ctx.transaction(async (transaction) => {
      const { state } = await cardRows.lock(transaction, id);
      if (state === "pending") await cardRows.update(transaction, id, { state: "expired" });
    }),
};
