import { v7 as newId } from "uuid";
import { registry } from "../../contract/catalog.ts";
import type { CardState } from "../../contract/envelope.ts";
import { ToolError } from "../../errors/tool-error.ts";
import type { Enqueue } from "../../jobs/enqueue.ts";
import type { Transaction } from "../../storage/database.ts";
import { drizzleOver } from "../../storage/drizzle.ts";
import { inserter } from "../../storage/statement.ts";
import { abridged } from "../../text/phrases.ts";
import type { Answer, CheckedCall, PriorApproval } from "../call.ts";
import type { Proposal } from "../handler.ts";
import { EXECUTE_CARD, EXPIRE_CARD } from "../jobs/handles.ts";
import { jobTransaction } from "../jobs/transaction.ts";
import { assertRoomForCard, heldBy, pastCap } from "../leash/hold.ts";
import { type ReceiptRow, shownReceipt } from "../receipts.ts";
import type { Services } from "../services.ts";
import { assertAnOwnerMayRead, readerFor, withheldCards, withheldSummary } from "./guards.ts";
import { cardUrl } from "./rows.ts";
import { cards } from "./tables.ts";

const CARD_LIFE_SECONDS = 7 * 24 * 60 * 60;
const LONGEST_SUMMARY = 500;
/** This is enough to show changes to two texts of 200,000 characters, and nobody can review more. */
const LONGEST_PREVIEW = 1_000_000;

/** On a server that can send mail, it hears of each card that needs a decision, in the transaction that files it. */
export type CardNotifier = (enqueue: Enqueue, cardId: string) => void;
const cardNotifiers = registry<CardNotifier>("cardNotifiers");

const insertCard = inserter(cards);

/** A summary may quote any amount of a caller's text, and the answers that carry one have no clamp. */
export const shortSummary = (summary: string) => abridged(summary, LONGEST_SUMMARY);

/** Freezes the call on a card. The tool's `execute` does not run here, even if an owner has approved beforehand. */
export async function fileCard(
  services: Services,
  transaction: Transaction,
  call: CheckedCall,
  proposal: Proposal,
  receipt: ReceiptRow,
  isOverCap = false,
): Promise<Answer> {
  const { caller, tool, input } = call;
  if (!caller.member) throw new Error("Only a member can propose.");
  const held_by = heldBy(call, isOverCap);
  if (held_by && caller.key) await assertRoomForCard(transaction, caller.key);
  const prior = proposal.isPreviewOnly
    ? undefined
    : await priorApproval(services, transaction, call, proposal);
  const state: CardState = proposal.isPreviewOnly ? "previewed" : prior ? "approved" : "pending";
  const card = {
    id: newId(),
    tool: tool.name,
    state,
    summary: shortSummary(
      isOverCap && caller.key ? `${pastCap(caller.key)} ${proposal.summary}` : proposal.summary,
    ),
    expires_at: new Date(Date.now() + CARD_LIFE_SECONDS * 1000).toISOString(),
  };
  const { preview = [], recipients = [], restsOn: rests_on = {} } = proposal;
  if (
    preview.reduce((sum, { text, before = "" }) => sum + text.length + before.length, 0) > LONGEST_PREVIEW
  ) {
    throw new ToolError(
      "PAYLOAD_TOO_LARGE",
      "A card shows at most a million characters. Propose less at once.",
    );
  }
  const proposer = {
    member_id: caller.member.id,
    key_id: caller.key?.id,
    door: caller.door,
    run_id: caller.run?.id,
    origin_id: caller.run?.originId,
    held_by,
    receipt_id: receipt.id,
  };
  const decision = prior && { decided_by: prior.by, reason: prior.reason, decided_at: receipt.at };
  const modules = [...new Set([tool.module, ...(proposal.modules ?? [])])];
  const target = tool.shape === "outward" ? proposal.target : undefined;
  const frozen = { modules, input, preview, recipients, rests_on, target, basis: proposal.basis };
  const row = { ...card, ...proposer, ...decision, ...frozen, result: null };
  const reading = { session: transaction, db: drizzleOver(transaction) };
  if (state === "pending") await assertAnOwnerMayRead(reading, services.catalog, row);
  const reader = readerFor(reading, services.catalog, { ...caller, member: caller.member });
  const summary = (await withheldCards(reader, [row])).size > 0 ? withheldSummary(tool.name) : card.summary;
  transaction.defer(insertCard(row));
  receipt.subject_id = card.id;

  const enqueue = services.queue.enqueuer(transaction, caller.workspace.id);
  if (state === "approved") enqueue(EXECUTE_CARD, { id: card.id });
  if (state === "pending") {
    enqueue(EXPIRE_CARD, { id: card.id }, { delaySeconds: CARD_LIFE_SECONDS + 1 });
    if (services.smtp) for (const notify of cardNotifiers(services.catalog)) notify(enqueue, card.id);
  }
  const approval = { ...card, summary, url: cardUrl(services.publicUrl, caller.workspace.org, card.id) };
  return {
    status: 202,
    body: JSON.stringify({ status: "approval_required", data: { approval, receipt: shownReceipt(receipt) } }),
  };
}

async function priorApproval(
  services: Services,
  transaction: Transaction,
  { oversight, writeMode, caller, inputHash }: CheckedCall,
  proposal: Proposal,
): Promise<PriorApproval | undefined> {
  if (proposal.isNeverDelegated || writeMode === "card") return undefined;
  if (proposal.isStandingApproval)
    return { by: null, reason: "An owner has allowed this to run without asking." };
  return oversight?.cover?.(proposal, inputHash, jobTransaction(services, transaction, caller.workspace.id));
}
