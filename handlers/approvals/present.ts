import { and, eq, inArray } from "drizzle-orm";
import { apiKeys, type Card, cardUrl, currentWorkspace, emailsOf, stateOf } from "svc";
import type { Approval } from "../../generated/types.ts";
import { type Viewer, withResultOutOfReach } from "./visibility.ts";

/** Looks up the names behind these cards, and gives a function that shows any of them. */
export async function presenterFor(
  ctx: Viewer,
  shown: Card[],
  withDetail: boolean,
): Promise<(card: Card) => Approval> {
  const memberIds = shown.flatMap((card) => [card.member_id, card.decided_by ?? []].flat());
  const keyIds = shown.flatMap((card) => card.key_id ?? []);
  const [emailOf, keys] = await Promise.all([
    emailsOf(ctx, memberIds),
    ctx.db
      .select({ id: apiKeys.id, name: apiKeys.name })
      .from(apiKeys)
      .where(and(eq(apiKeys.workspace_id, currentWorkspace), inArray(apiKeys.id, [...new Set(keyIds)]))),
  ]);
  const withheld = withDetail ? await withResultOutOfReach(ctx, shown) : [];
  // The text that would be replaced is the workspace's, and a key that may propose need not be one that may read.
  const previewOf = ({ preview }: Card) =>
    ctx.key ? preview.map(({ label, text }) => ({ label, text })) : preview;
  // A write answers with whatever its caller may see, which an owner may not.
  const resultOf = (card: Card) => {
    const tool = ctx.catalog.tools.get(card.tool);
    const isShown =
      (card.member_id === ctx.member.id && !withheld.includes(card)) || tool?.effect === "propose";
    // A stored result may have members that today's entry does not declare.
    return isShown && card.result ? tool?.serialise(card.result) : undefined;
  };

  return (card) => ({
    id: card.id,
    tool: card.tool,
    state: stateOf(card),
    summary: card.summary,
    url: cardUrl(ctx.settings.publicUrl, ctx.workspace.org, card.id),
    recipients: card.recipients,
    proposer: {
      member_id: card.member_id,
      email: emailOf(card.member_id),
      door: card.door,
      key_id: card.key_id,
      run_id: card.run_id,
      key_name: keys.find((key) => key.id === card.key_id)?.name ?? null,
    },
    created_at: card.created_at,
    expires_at: card.expires_at,
    decided_at: card.decided_at,
    decided_by: card.decided_by && emailOf(card.decided_by),
    reason: card.reason,
    error: card.error ?? undefined,
    ...(withDetail && { input: card.input, preview: previewOf(card), result: resultOf(card) }),
  });
}

export async function present(ctx: Viewer, card: Card): Promise<{ approval: Approval }> {
  return { approval: (await presenterFor(ctx, [card], true))(card) };
}
