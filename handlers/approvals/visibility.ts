import { and, arrayContained, eq, inArray, notInArray, type SQL } from "drizzle-orm";
import { type Member, type ReadContext, ToolError } from "svc";
import {
  allModules,
  CallContext,
  type Card,
  cards,
  currentWorkspace,
  isGranted,
  isUuid,
  quoted,
  shownOn,
  withheldCards,
} from "svc/internal";
import type { Approval } from "../../generated/types.ts";

export type Viewer = ReadContext<"NOT_FOUND", Member>;

/** The cards that a member may see: their own or, for an owner, all, less those with a denied module's data or a tool that is off. */
export function isVisibleToMember({ member, catalog }: Viewer): SQL {
  const granted = allModules(catalog).filter((module) => isGranted(catalog, member, module));
  return and(
    eq(cards.workspace_id, currentWorkspace),
    member.role === "owner" ? undefined : eq(cards.member_id, member.id),
    // The empty name keeps the list from being empty, which Drizzle refuses.
    arrayContained(cards.modules, ["", ...granted]),
    notInArray(cards.tool, [...catalog.off.tools.keys()]),
  ) as SQL;
}

/** A key or a run also needs the scope of the card's tool. */
export function isVisible(ctx: Viewer): SQL {
  const scopes = ctx.run?.scopes ?? ctx.key?.scopes;
  if (!scopes) return isVisibleToMember(ctx);
  const inScope = [...ctx.catalog.tools.values()].filter(
    ({ effect, scope }) => effect !== "read" && scopes.includes(scope ?? ""),
  );
  return and(
    isVisibleToMember(ctx),
    inArray(
      cards.tool,
      inScope.map(({ name }) => name),
    ),
  ) as SQL;
}

type Answered = Pick<Card, "tool" | "member_id" | "input" | "result">;

/** A write's result is an old answer, so its proposer gets it only for as long as a replay would give it. */
export async function withResultOutOfReach<Shown extends Answered>(
  ctx: Viewer,
  shown: Shown[],
): Promise<Shown[]> {
  const lost: Shown[] = [];
  for (const card of shown) {
    const tool = ctx.catalog.tools.get(card.tool);
    if (!card.result || card.member_id !== ctx.member.id || tool?.effect !== "write") continue;
    try {
      await tool.recheck?.({ input: card.input, data: card.result } as never, ctx as never);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      lost.push(card);
    }
  }
  return lost;
}

/** For the `recheck` of a tool that answers with cards: it throws if the caller would now be shown less of them. */
export async function recheckCards(
  ctx: Viewer,
  answered: Pick<Approval, "id" | "content_withheld" | "withheld_records">[],
): Promise<void> {
  const ids = answered.map(({ id }) => id);
  const { id, tool, member_id, input, result, basis } = cards;
  const found = await ctx.db
    .select({ id, tool, member_id, input, result, basis })
    .from(cards)
    .where(and(isVisible(ctx), inArray(cards.id, ids)));
  const hidden = ids.find((id) => !found.some((card) => card.id === id));
  if (hidden !== undefined) throw notFound(ctx, hidden);
  const read = found.filter((card) => answered.some((one) => one.id === card.id && !one.content_withheld));
  let lost = (await withheldCards(ctx, read)).size + (await withResultOutOfReach(ctx, read)).length;
  for (const card of read) {
    const { withheld_records: before } = answered.find((one) => one.id === card.id) ?? {};
    if (before !== undefined && ((await shownOn(ctx, card))?.withheld ?? 0) > before) lost++;
  }
  if (lost > 0)
    throw new ToolError("FORBIDDEN", "This member may no longer see all of a card. Read the card anew.");
}

export async function visibleCard(ctx: Viewer, id: string): Promise<Card> {
  const [card] = isUuid(id)
    ? await ctx.db
        .select()
        .from(cards)
        .where(and(isVisible(ctx), eq(cards.id, id)))
    : [];
  if (!card) throw notFound(ctx, id);
  CallContext.concerns(ctx, card.id);
  return card;
}

function notFound(ctx: Viewer, id: string) {
  return ctx.error("NOT_FOUND", `There is no approval card ${quoted(id)} that this caller may see.`);
}
