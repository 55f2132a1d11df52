// An import that waits on a card has no job. Approving the card queues one, and so does any other end of the card.

import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import type { JobTransaction } from "svc";
import { type ImportRow, imports } from "./tables.ts";

export interface ImportJobData {
  id: string;
  /** The job only ends the import if its card has closed. It never imports, since an approval queues a job of its own. */
  onlyChecksCard?: true;
}

export const importJobOptions = (kind: string) => ({
  name: `imports.${kind}`,
  timeoutSeconds: 3600,
  leaseSeconds: 15,
  concurrency: 3,
  workspaceConcurrency: 2,
});

const waits = (narrow?: SQL) =>
  and(eq(imports.status, "importing"), isNotNull(imports.card), eq(imports.is_approved, false), narrow);

export const hasCard = (cardId: string) => sql`${imports.card} ->> 'id' = ${cardId}`;

/** Gives the import that waited on the card, if one did. */
export function markApproved({ db }: JobTransaction, cardId: string): Promise<ImportRow[]> {
  return db
    .update(imports)
    .set({ is_approved: true })
    .where(waits(hasCard(cardId)))
    .returning();
}

/** Has each waiting import look at its card. */
export async function checkCards({ db, enqueue }: JobTransaction, narrow?: SQL): Promise<void> {
  const waiting = await db
    .select({ id: imports.id, options: imports.options })
    .from(imports)
    .where(waits(narrow));
  for (const { id, options } of waiting)
    enqueue<ImportJobData>(importJobOptions(options.kind), { id, onlyChecksCard: true });
}
