import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { ToolError } from "../../errors/tool-error.ts";
import { delegatedCaller } from "../../identity/delegated.ts";
import { assertPlanHasKeys } from "../admit.ts";
import { refusalOf } from "../authorise.ts";
import type { CheckedCall } from "../call.ts";
import { describe } from "../executor.ts";
import type { Proposal } from "../handler.ts";
import type { RuntimeTransaction } from "../jobs/transaction.ts";
import type { Services } from "../services.ts";
import { validateInput } from "../validate.ts";
import { overtakenBy } from "./same-target.ts";
import type { Card } from "./tables.ts";

export const LOST_RIGHT = "The proposer has lost the right to this.";

const ROLE = { member: "The proposer", key: "The key that proposed this" };

/** Gives the call that the card would make now, and its target. It throws if the card no longer holds. */
export async function checkCard(services: Services, transaction: RuntimeTransaction, card: Card) {
  const call = await callOnCard(services, transaction, card);
  if (call.tool.effect === "write" || card.basis) return { call, target: null };
  const { target = null } = await assertFresh(services, transaction, call, card);
  return { call, target: call.tool.shape === "outward" ? target : null };
}

/** The card's frozen call, as its proposer is now. It throws if they could no longer make it. */
async function callOnCard(
  services: Services,
  transaction: RuntimeTransaction,
  card: Card,
): Promise<CheckedCall> {
  const tool = services.catalog.tools.get(card.tool);
  // A write is on a card only if a run or a key's leash put it there.
  if (
    !tool ||
    tool.effect === "read" ||
    (tool.effect === "write" && card.run_id === null && card.held_by === null)
  )
    throw new ToolError("NOT_FOUND", `The proposal ${card.tool} no longer exists.`);
  const caller = await delegatedCaller(transaction.db, card, card.door, ROLE);
  if (card.run_id !== null) {
    // The owner approved this one write. What its answer may show depends on what the run's starter may read.
    const reads = [...services.catalog.tools.values()].filter(
      (other) => other.effect === "read" && !refusalOf(services.catalog, caller, other),
    );
    const scopes = [...new Set([tool, ...reads].flatMap(({ scope }) => scope ?? []))];
    caller.run = { id: card.run_id, originId: card.origin_id ?? card.run_id, scopes };
  }
  assertPlanHasKeys(caller);
  const refusal = refusalOf(services.catalog, caller, tool);
  if (refusal) throw new ToolError(refusal.code, `${LOST_RIGHT} ${refusal.message}`);
  const checked = validateInput(tool, structuredClone(card.input));
  return { caller, tool, requestId: randomUUID(), ...checked, writeMode: "run", cardId: card.id };
}

export const STALE = "This card is stale, so nothing was done.";

const stale = (why: string) => new ToolError("STATE_CONFLICT", `${STALE} ${why}`);

export async function assertNotOvertaken(transaction: RuntimeTransaction, card: Card): Promise<void> {
  const overtaken = await overtakenBy(transaction, card);
  if (overtaken) throw stale(overtaken);
}

/**
 * Describes the call again. What runs must be what the owner saw, so any difference makes the card stale. A fact that
 * its tool has come to rest on since the card was filed is no difference.
 */
async function assertFresh(
  services: Services,
  transaction: RuntimeTransaction,
  call: CheckedCall,
  card: Card,
): Promise<Proposal> {
  const described = await describe(services, call, transaction.session).catch((error) => {
    throw error instanceof ToolError ? stale(error.message) : error;
  });
  const { restsOn = {}, preview = [], recipients = [] } = JSON.parse(JSON.stringify(described));

  const changes = Object.entries(card.rests_on)
    .filter(([fact, value]) => restsOn[fact] !== value)
    .map(
      ([fact, value]) =>
        `${fact} changed from ${JSON.stringify(value)} to ${JSON.stringify(restsOn[fact] ?? null)}.`,
    );
  if (changes.length > 0) throw stale(changes.join(" "));
  if (!isDeepStrictEqual(recipients, card.recipients)) throw stale("It would now reach other recipients.");
  if (!isDeepStrictEqual(preview, card.preview))
    throw stale("It would no longer do exactly what the card shows.");
  return described;
}
