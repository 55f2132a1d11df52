import type { Catalog, Tool } from "../../contract/catalog.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { CallContext } from "../context.ts";
import { toToolError } from "../errors.ts";
import { assertReady, commit } from "../executor.ts";
import type { ReadContext } from "../handler.ts";
import { newReceipt } from "../receipts.ts";
import { assertNotOvertaken, checkCard, STALE } from "./recheck.ts";
import type { Card } from "./tables.ts";

/**
 * Why the card would fail if it were approved now, where that can be known. It takes the steps of its execution in a
 * transaction that is rolled back, so `ctx` must be outside any other.
 */
export function obstacleTo(ctx: ReadContext<never>, card: Card): Promise<ToolError | undefined> {
  return CallContext.rehearse(ctx, async (transaction, services) => {
    const { call, target } = await checkCard(services, transaction, card);
    await assertNotOvertaken(transaction, { ...card, target });
    await assertReady(services, call, transaction.session, card);
    if (isSafeToRehearse(ctx.catalog, call.tool)) {
      const receipt = newReceipt(call, "ok");
      await commit(services, call, { transaction: transaction.session, receipt, prepared: undefined });
    }
    return undefined;
  }).catch((thrown) => {
    const error = toToolError(thrown, ctx.catalog.errors);
    // A busy database or a fault says nothing of the card, and must not keep an owner from the page.
    if (error !== thrown && (ctx.catalog.errors[error.code]?.status ?? 500) >= 500) return undefined;
    return new ToolError(error.code, error.message.replace(STALE, "").trim());
  });
}

/** A project's own handler might act outside the database, and must not do so before an owner approves. */
function isSafeToRehearse({ resources }: Catalog, { name, shape, isBuiltIn }: Tool): boolean {
  if (shape !== "write") return false;
  const operations = Object.values(resources).flatMap((resource) => Object.values(resource.operations));
  return isBuiltIn || operations.some(({ tool, isCustom }) => tool === name && !isCustom);
}
