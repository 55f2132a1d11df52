import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { mayUseModule } from "../core/authorise.ts";
import { ToolError } from "../core/errors.ts";
import { members, workspaces } from "../identity/tables.ts";
import type { Job, JobContext } from "../jobs/job.ts";
import type { WriteDb } from "../storage/drizzle.ts";
import { counted } from "../text/phrases.ts";
import { approvalsUrl } from "./rows.ts";
import { type Card, cardIsWaiting, cards } from "./tables.ts";

/** A batch ends when no card has come for this long, or its first has waited for the longest wait. */
export const QUIET_SECONDS = 10;
const LONGEST_WAIT_MS = 5 * 60 * 1000;
const MOST_LISTED = 30;

type Listed = Pick<Card, "id" | "modules" | "summary">;

/** Queued for each new card. Only the newest card's job sends, so owners get one mail for the batch. */
export const notifyOwners: Job<{ id: string }> = {
  name: "svc.notify_owners",
  timeoutSeconds: 60,
  concurrency: 2,
  async run({ id }, ctx) {
    const inWorkspace = eq(cards.workspace_id, ctx.workspaceId);
    const setNotified = (db: WriteDb, some: Listed[], notified_at: SQL | null) => {
      const ids = some.map((card) => card.id);
      return db
        .update(cards)
        .set({ notified_at })
        .where(and(inWorkspace, inArray(cards.id, ids)));
    };
    const batch = await ctx.transaction(async ({ db }) => {
      const untold = await db
        .select({ id: cards.id, modules: cards.modules, summary: cards.summary, at: cards.created_at })
        .from(cards)
        .where(and(inWorkspace, cardIsWaiting, isNull(cards.notified_at)))
        .orderBy(cards.id)
        .for("no key update");
      const [oldest, newest] = [untold[0], untold.at(-1)];
      if (!oldest || !newest) return [];
      if (newest.id > id && Date.now() - Date.parse(oldest.at) < LONGEST_WAIT_MS) return [];
      await setNotified(db, untold, sql`now()`);
      return untold;
    });
    if (batch.length === 0) return;

    const outcomes = await mailOwners(ctx, batch);
    const failures = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
    for (const err of failures) ctx.log.warn({ err }, "an owner was not told of new cards");
    // Only if nobody can have got it is it tried again, so that nobody gets it twice.
    if (
      outcomes.length > 0 &&
      failures.filter((error) => error instanceof ToolError).length === outcomes.length
    ) {
      await ctx.transaction(({ db }) => setNotified(db, batch, null));
      throw failures[0];
    }
  },
};

async function mailOwners(ctx: JobContext, batch: Listed[]) {
  const owners = await ctx.db
    .select({
      email: members.email,
      deniedModules: members.denied_modules,
      org: workspaces.org,
      name: workspaces.name,
    })
    .from(members)
    .innerJoin(workspaces, eq(workspaces.id, members.workspace_id))
    .where(
      and(eq(members.workspace_id, ctx.workspaceId), eq(members.role, "owner"), eq(members.status, "active")),
    );

  const sending = owners.flatMap(({ email, deniedModules, org, name }) => {
    const owner = { member: { role: "owner", deniedModules } } as const;
    const mayUse = (module: string) => mayUseModule(ctx.catalog, owner, module);
    const visible = batch.filter(({ modules }) => ["approvals", ...modules].every(mayUse));
    if (visible.length === 0) return [];
    // On one line, so that a caller's text cannot pass for the mail's own.
    const lines = visible
      .slice(0, MOST_LISTED)
      .map(({ summary }) => `- ${summary.replace(/[\s\p{Cc}]+/gu, " ")}`);
    if (visible.length > MOST_LISTED) lines.push(`- and ${visible.length - MOST_LISTED} more`);
    const link = approvalsUrl(ctx.settings.publicUrl, org);
    const text = `Review them at ${link}\n\nNothing happens unless an owner approves it there. Each line is the proposer's summary:\n\n${lines.join("\n")}\n`;
    return [
      ctx.sendMail({
        to: [email],
        subject: `${counted(visible.length, "new approval card")} in ${name}`,
        text,
      }),
    ];
  });
  return Promise.allSettled(sending);
}
