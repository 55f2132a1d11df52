import type { Enqueue } from "../../jobs/enqueue.ts";
import { cardWatchers } from "../contributions.ts";
import type { Job } from "../jobs/job.ts";
import { cardRows } from "./rows.ts";
import type { Card } from "./tables.ts";

export const announceClosedCard: Job<{ id: string }> = {
  name: "svc.announce_closed_card",
  timeoutSeconds: 15,
  concurrency: 2,
  run: ({ id }, ctx) =>
    ctx.transaction(async (transaction) => {
      const card = await cardRows.get(transaction, id);
      for (const watcher of cardWatchers(ctx.catalog)) await watcher(card, transaction);
    }),
};

/** Call it wherever a card reaches its last state, since a run or a job may be waiting for that. */
export function cardClosed(
  { enqueue }: { enqueue: Enqueue },
  { id, run_id, held_by }: Pick<Card, "id" | "run_id" | "held_by">,
): void {
  if (run_id !== null || held_by !== null) enqueue(announceClosedCard, { id });
}
