import { v7 as newId } from "uuid";
import type { Transaction } from "../storage/database.ts";
import { inserter } from "../storage/statement.ts";
import { headOf } from "../text/phrases.ts";
import type { Answer, CheckedCall } from "./call.ts";
import type { Proposal } from "./handler.ts";
import { type ReceiptRow, shownReceipt } from "./receipts.ts";
import { cards } from "./tables.ts";

const CARD_LIFE_MS = 7 * 24 * 60 * 60 * 1000;
const LONGEST_SUMMARY = 500;

const insertCard = inserter(cards);

/** Freezes the call on a pending card. The tool's `execute` does not run. */
export function fileCard(
  transaction: Transaction,
  { caller, tool, input }: CheckedCall,
  proposal: Proposal,
  receipt: ReceiptRow,
  publicUrl: string,
): Answer {
  const id = newId();
  const expires_at = new Date(Date.now() + CARD_LIFE_MS).toISOString();
  // A summary may quote any amount of a caller's text, and this answer has no clamp.
  const isLong = proposal.summary.length > LONGEST_SUMMARY;
  const summary = isLong ? `${headOf(proposal.summary, LONGEST_SUMMARY)}…` : proposal.summary;
  transaction.defer(
    insertCard({
      id,
      tool: tool.name,
      member_id: caller.member?.id,
      key_id: caller.key?.id,
      door: caller.door,
      receipt_id: receipt.id,
      input,
      summary,
      preview: proposal.preview,
      recipients: proposal.recipients,
      rests_on: proposal.restsOn,
      expires_at,
    }),
  );
  const approval = {
    id,
    tool: tool.name,
    state: "pending",
    summary,
    url: `${publicUrl}/app/approvals/${id}`,
    expires_at,
  };
  const data = { approval, receipt: shownReceipt(receipt) };
  return { status: 202, body: JSON.stringify({ status: "approval_required", data }) };
}
