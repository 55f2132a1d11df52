import { and, eq } from "drizzle-orm";
import type { Catalog } from "../../contract/catalog.ts";
import { registry } from "../../contract/catalog.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { Member } from "../../identity/caller.ts";
import { members } from "../../identity/tables.ts";
import { currentWorkspace } from "../../storage/workspace-table.ts";
import { listOf } from "../../text/phrases.ts";
import { accessOf, isGranted, type mayCall } from "../authorise.ts";
import type { ReadContext } from "../handler.ts";
import type { Card } from "./tables.ts";

export type CardReader = Pick<
  ReadContext<never, Member>,
  "db" | "session" | "member" | "catalog" | "mayUse" | "mayCall"
>;
export type GuardedCard = Pick<Card, "tool" | "member_id" | "input" | "result">;

/**
 * For a module whose rows have access rules of their own: of these cards, it gives those that are about a row which the
 * reader may not see. It is asked each time that a card is shown, so a card follows every later change of access.
 */
export type CardGuard = <Some extends GuardedCard>(cards: Some[], reader: CardReader) => Promise<Some[]>;

const cardGuards = registry<CardGuard>("cardGuards");

/** The cards whose content the reader may not see. */
export async function withheldCards<Some extends GuardedCard>(
  reader: CardReader,
  cards: Some[],
): Promise<Set<Some>> {
  // A write's card shows only its input, which its proposer wrote.
  const guarded = cards.filter(
    ({ tool, member_id }) =>
      member_id !== reader.member.id || reader.catalog.tools.get(tool)?.effect !== "write",
  );
  // The guards of a tool that is off may not be loaded, so nobody reads its cards.
  const withheld = cards.filter(({ tool }) => reader.catalog.off.tools.has(tool));
  for (const guard of cardGuards(reader.catalog)) withheld.push(...(await guard(guarded, reader)));
  return new Set(withheld);
}

/** What stands in for the summary of such a card. */
export const withheldSummary = (tool: string) => `A card of ${tool} that you may not read`;

type Reading = Pick<CardReader, "db" | "session">;

export function readerFor(
  { db, session }: Reading,
  catalog: Catalog,
  caller: Parameters<typeof mayCall>[1] & { member: Member },
): CardReader {
  return { db, session, catalog, member: caller.member, ...accessOf(catalog, caller) };
}

export async function activeOwners(reading: Reading, catalog: Catalog): Promise<CardReader[]> {
  const { id, email, role, seat, denied_modules: deniedModules } = members;
  const owners = await reading.db
    .select({ id, email, role, seat, deniedModules })
    .from(members)
    .where(and(eq(members.workspace_id, currentWorkspace), eq(role, "owner"), eq(members.status, "active")));
  return owners.map((member) => readerFor(reading, catalog, { door: "console", member }));
}

type CardWithModules = GuardedCard & Pick<Card, "modules">;

const modulesOf = ({ modules }: CardWithModules) => ["approvals", ...modules];

const hasModulesOf = ({ catalog, member }: CardReader, card: CardWithModules) =>
  !catalog.off.tools.has(card.tool) && modulesOf(card).every((module) => isGranted(catalog, member, module));

export async function mayRead(owner: CardReader, card: CardWithModules): Promise<boolean> {
  return hasModulesOf(owner, card) && (await withheldCards(owner, [card])).size === 0;
}

/** A card that no owner may read could only wait until it expires. */
export async function assertAnOwnerMayRead(
  reading: Reading,
  catalog: Catalog,
  card: CardWithModules,
): Promise<void> {
  const owners = await activeOwners(reading, catalog);
  for (const owner of owners) if (await mayRead(owner, card)) return;
  const remedy = owners.some((owner) => hasModulesOf(owner, card))
    ? "What it is about is restricted, or does not exist. Share that with an owner first, or make the change yourself."
    : `An owner first needs the modules ${listOf(modulesOf(card), "and")}.`;
  throw new ToolError("FORBIDDEN", `No owner may read this card, so it was not filed. ${remedy}`);
}
