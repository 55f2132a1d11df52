import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { consolePath, type Job, type JobContext, type JobTransaction, ToolError } from "svc";
import {
  activeOwners,
  type Card,
  type CardNotifier,
  cardIsWaiting,
  cardRows,
  cards,
  counted,
  mayRead,
  type Workspace,
  workspaces,
} from "svc/internal";

/** Owners get one mail for a batch of cards. A batch ends when no card has come for this long. */
const QUIET_SECONDS = 10;
/** While cards keep coming, the first of a batch waits at most this long for its mail. */
const LONGEST_WAIT_MS = 5 * 60 * 1000;
const MOST_LISTED = 30;

type Listed = Pick<Card, "id" | "summary" | "held_by">;

/** Queued for each new card. Only the newest card's job sends, so owners get one mail for the batch. */
export const notifyOwners: Job<{ id: string }> = {
  // Stored jobs have this name, so it keeps the runtime's prefix.
  name: "svc.notify_owners",
  timeoutSeconds: 60,
  concurrency: 3,
  workspaceConcurrency: 2,
  async run({ id }, ctx) {
    const inWorkspace = eq(cards.workspace_id, ctx.workspaceId);
    const setNotified = (db: JobTransaction["db"], some: Listed[], notified_at: SQL | null) => {
      const ids = some.map((card) => card.id);
      return db
        .update(cards)
        .set({ notified_at })
        .where(and(inWorkspace, inArray(cards.id, ids)));
    };
    const batch = await ctx.transaction(async ({ db }) => {
      const unnotified = await db
        .select({ id: cards.id, summary: cards.summary, held_by: cards.held_by, at: cards.created_at })
        .from(cards)
        .where(and(inWorkspace, cardIsWaiting, isNull(cards.notified_at)))
        .orderBy(cards.id)
        .for("no key update");
      const [oldest, newest] = [unnotified[0], unnotified.at(-1)];
      if (!oldest || !newest) return [];
      if (newest.id > id && Date.now() - Date.parse(oldest.at) < LONGEST_WAIT_MS) return [];
      await setNotified(db, unnotified, sql`now()`);
      return unnotified;
    });
    if (batch.length === 0) return;

    const outcomes = await mailOwners(ctx, batch);
    const failures = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
    for (const err of failures) ctx.log.warn({ err }, "an owner was not told of new cards");
    // The mail is retried only if no owner can have received it, so that nobody gets it twice.
    if (
      outcomes.length > 0 &&
      failures.filter((error) => error instanceof ToolError).length === outcomes.length
    ) {
      await ctx.transaction(({ db }) => setNotified(db, batch, null));
      throw failures[0];
    }
  },
};

export const queueMail: CardNotifier = (enqueue, id) =>
  enqueue(notifyOwners, { id }, { delaySeconds: QUIET_SECONDS });

async function mailOwners(ctx: JobContext, batch: Listed[]) {
  const [workspace] = await ctx.db.select().from(workspaces).where(eq(workspaces.id, ctx.workspaceId));
  const { org, name } = workspace as Pick<Workspace, "org" | "name">;
  const readers = (await activeOwners(ctx, ctx.catalog)).map((owner) => ({ owner, visible: [] as Listed[] }));
  // Cards are read one at a time, since a batch has no limit and each card's input may be large.
  for (const listed of batch) {
    const card = await cardRows.get(ctx, listed.id);
    for (const { owner, visible } of readers) if (await mayRead(owner, card)) visible.push(listed);
  }

  const sending = readers.flatMap(({ owner, visible }) => {
    if (visible.length === 0) return [];
    // Each summary is put on one line, so that a caller's text cannot pass for the mail's own.
    const lines = visible
      .slice(0, MOST_LISTED)
      .map(({ summary }) => `- ${summary.replace(/[\s\p{Cc}]+/gu, " ")}`);
    if (visible.length > MOST_LISTED) lines.push(`- and ${visible.length - MOST_LISTED} more`);
    const link = ctx.settings.publicUrl + consolePath(org, "/approvals");
    const isCapReached = visible.some(({ held_by }) => held_by === "hourly_cap");
    const keys = ctx.settings.publicUrl + consolePath(org, "/keys");
    const warning = isCapReached
      ? `A key has reached its cap on the records that it may change in an hour. If you did not expect that, revoke it at ${keys}\n\n`
      : "";
    const text = `Review them at ${link}\n\n${warning}Nothing happens unless an owner approves it there. Each line is the proposer's summary:\n\n${lines.join("\n")}\n`;
    return [
      ctx.sendMail({
        to: [owner.member.email],
        subject: `${counted(visible.length, "new approval card")} in ${name}${isCapReached ? ": a key is at its cap" : ""}`,
        text,
      }),
    ];
  });
  return Promise.allSettled(sending);
}
