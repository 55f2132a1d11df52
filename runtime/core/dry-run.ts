import { DRY_RUN_STATUS } from "../contract/envelope.ts";
import type { Answer, CheckedCall } from "./call.ts";
import { shortSummary } from "./cards/file.ts";
import { readerFor, withheldCards, withheldSummary } from "./cards/guards.ts";
import { describe, readContext } from "./executor.ts";
import { newReceipt, shownReceipt } from "./receipts.ts";
import type { Services } from "./services.ts";

/** Says what the call's card would say to this caller, and stores only a receipt. */
export async function dryRun(services: Services, call: CheckedCall): Promise<Answer> {
  const { tool } = call;
  const { summary, recipients } = await describe(services, call);
  const shown = (await isWithheld(services, call))
    ? { summary: withheldSummary(tool.name) }
    : { summary: shortSummary(tool.effect === "write" ? `${tool.name}: ${summary}.` : summary), recipients };
  const receipt = newReceipt(call, "described");
  await services.writeReceipt(receipt);
  const data = { ...shown, receipt: shownReceipt(receipt) };
  return { status: DRY_RUN_STATUS, body: JSON.stringify({ status: "dry_run", data }) };
}

async function isWithheld(services: Services, call: CheckedCall): Promise<boolean> {
  const { caller, tool, input } = call;
  const { member } = caller;
  if (!member) return false;
  const reader = readerFor(readContext(services, call), services.catalog, { ...caller, member });
  const card = { tool: tool.name, member_id: member.id, input, result: null };
  return (await withheldCards(reader, [card])).size > 0;
}
