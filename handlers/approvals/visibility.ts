import { and, arrayContained, eq, inArray, type SQL } from "drizzle-orm";
import { type Card, cards, currentWorkspace, isUuid, type Member, quoted, type ReadContext } from "svc";

export type Viewer = ReadContext<"NOT_FOUND", Member>;

/** The cards that a member may see: their own or, for an owner, all, less those with a denied module's data. */
export function isVisibleToMember({ member, catalog, mayUse }: Viewer): SQL {
  return and(
    eq(cards.workspace_id, currentWorkspace),
    member.role === "owner" ? undefined : eq(cards.member_id, member.id),
    // The empty name keeps the list from being empty, which Drizzle refuses.
    arrayContained(cards.modules, ["", ...Object.keys(catalog.modules).filter(mayUse)]),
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

export async function assertVisible(ctx: Viewer, ids: string[]): Promise<void> {
  const found = await ctx.db
    .select({ id: cards.id })
    .from(cards)
    .where(and(isVisible(ctx), inArray(cards.id, ids)));
  const hidden = ids.find((id) => !found.some((card) => card.id === id));
  if (hidden !== undefined) throw notFound(ctx, hidden);
}

export async function visibleCard(ctx: Viewer, id: string): Promise<Card> {
  const [card] = isUuid(id)
    ? await ctx.db
        .select()
        .from(cards)
        .where(and(isVisible(ctx), eq(cards.id, id)))
    : [];
  if (!card) throw notFound(ctx, id);
  return card;
}

function notFound(ctx: Viewer, id: string) {
  return ctx.error("NOT_FOUND", `There is no approval card ${quoted(id)} that this caller may see.`);
}
