import { and, eq, inArray } from "drizzle-orm";
import { type ReadContext, ToolError } from "svc";
import {
  apiKeys,
  type Card,
  cardUrl,
  currentWorkspace,
  notesOn,
  shownOn,
  stateOf,
  withheldCards,
  withheldSummary,
} from "svc/internal";
import type { Approval } from "../../generated/types.ts";
import { emailsOf } from "../workspace/index.ts";
import { type Viewer, withResultOutOfReach } from "./visibility.ts";
import { warningOf } from "./warning.ts";

const WITHHELD =
  "This card is about something that you may not open, or that has been deleted. Ask whoever owns it to share it with you. A key also needs the scope that reads it.";

type Content = Pick<
  Approval,
  | "summary"
  | "reason"
  | "error"
  | "content_withheld"
  | "input"
  | "preview"
  | "withheld_records"
  | "notes"
  | "result"
>;

type Outcome = Pick<Approval, "recipients" | "unreached" | "warning">;

/** Looks up what lies behind these cards, and gives a function that shows any of them. */
export async function presenterFor(
  ctx: Viewer,
  shown: Card[],
  withDetail: boolean,
): Promise<(card: Card) => Approval> {
  const memberIds = shown.flatMap((card) => [card.member_id, card.decided_by, card.dismissed_by]);
  const keyIds = shown.flatMap((card) => card.key_id ?? []);
  const [emailOf, keys, withheld] = await Promise.all([
    emailsOf(
      ctx,
      memberIds.filter((id) => id !== null),
    ),
    ctx.db
      .select({ id: apiKeys.id, name: apiKeys.name })
      .from(apiKeys)
      .where(and(eq(apiKeys.workspace_id, currentWorkspace), inArray(apiKeys.id, [...new Set(keyIds)]))),
    withheldCards(ctx, shown),
  ]);
  const extras = new Map<Card, Content & Outcome>();
  for (const card of shown) {
    const content = withheld.has(card) ? withoutContent(card) : await contentOf(ctx, card, withDetail);
    // An owner must learn whom a card reached, but a key may lack the scope that reads those addresses.
    const hidesAddresses = withheld.has(card) && (ctx.key ?? ctx.run) !== undefined;
    extras.set(card, { ...content, ...(hidesAddresses ? { recipients: [] } : await outcomeOf(ctx, card)) });
  }

  return (card) => ({
    id: card.id,
    tool: card.tool,
    state: stateOf(card),
    url: cardUrl(ctx.settings.publicUrl, ctx.workspace.org, card.id),
    proposer: {
      member_id: card.member_id,
      email: emailOf(card.member_id),
      door: card.door,
      key_id: card.key_id,
      run_id: card.run_id,
      key_name: keys.find((key) => key.id === card.key_id)?.name ?? null,
    },
    held_by: card.held_by ?? undefined,
    created_at: card.created_at,
    expires_at: card.expires_at,
    decided_at: card.decided_at,
    decided_by: card.decided_by && emailOf(card.decided_by),
    dismissed_at: card.dismissed_at ?? undefined,
    dismissed_by: card.dismissed_by === null ? undefined : emailOf(card.dismissed_by),
    ...(extras.get(card) as Content & Outcome),
  });
}

async function outcomeOf(ctx: Viewer, card: Card): Promise<Outcome> {
  const { recipients, unreached } = card;
  return {
    recipients,
    unreached: unreached.length > 0 ? unreached : undefined,
    warning: await warningOf(ctx, card),
  };
}

/** The summary, the error and an owner's reason may all quote what the card is about. */
function withoutContent({ tool, error }: Card): Content {
  return {
    summary: withheldSummary(tool),
    reason: null,
    error: error
      ? { code: error.code, message: "The reason is withheld with the card's content." }
      : undefined,
    content_withheld: WITHHELD,
  };
}

async function contentOf(ctx: Viewer, card: Card, withDetail: boolean): Promise<Content> {
  const { summary, reason, error, input, preview, result } = card;
  const brief = { summary, reason, error: error ?? undefined };
  if (!withDetail) return brief;
  const tool = ctx.catalog.tools.get(card.tool);
  const shown = await shownOn(ctx, card);
  if (shown) {
    const { preview, withheld, result } = shown;
    return {
      ...brief,
      input,
      preview,
      withheld_records: withheld,
      result: result && tool?.serialise(result),
    };
  }
  // A write answers with whatever its caller may see, which an owner may not.
  const showsResult =
    tool?.effect === "propose" ||
    (card.member_id === ctx.member.id && (await withResultOutOfReach(ctx, [card])).length === 0);
  return {
    ...brief,
    input,
    // The text that would be replaced is the workspace's, and a key that may propose need not be one that may read.
    preview: ctx.key ? preview.map(({ label, text }) => ({ label, text })) : preview,
    notes: await currentNotes(ctx, card),
    // A stored result may have members that today's entry does not declare.
    result: showsResult && result ? tool?.serialise(result) : undefined,
  };
}

export async function present(ctx: Viewer, card: Card): Promise<{ approval: Approval }> {
  return { approval: (await presenterFor(ctx, [card], true))(card) };
}

/** Only a waiting card has notes, since they inform a decision. */
async function currentNotes(ctx: ReadContext<never>, card: Card) {
  if (stateOf(card) !== "pending") return undefined;
  return notesOn(ctx, card).catch((error) => {
    // A card whose subject has gone must still be shown, so that it can be rejected.
    if (error instanceof ToolError) return undefined;
    throw error;
  });
}
