import { compares, equals, pagesOf, receipts } from "svc";
import type { Handler } from "../../generated/handlers.ts";

const listReceipts = pagesOf(receipts, {
  filters: {
    tool: equals(receipts.tool),
    outcome: equals(receipts.outcome),
    door: equals(receipts.door),
    key_id: equals(receipts.key_id),
    member_id: equals(receipts.member_id),
    request_id: equals(receipts.request_id),
    since: compares(receipts.at, ">="),
    until: compares(receipts.at, "<"),
  },
  descending: true,
});

export const handler: Handler<"receipt_list"> = async (input, ctx) => ({
  receipts: await listReceipts(ctx, input),
});
