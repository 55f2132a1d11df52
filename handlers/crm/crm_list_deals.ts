import { equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { deals } from "./tables.ts";

const listDeals = pagesOf(deals, {
  filters: { status: equals(deals.status), clientId: equals(deals.clientId) },
});

export const handler: Handler<"crm_list_deals"> = async (input, ctx) => ({
  deals: await listDeals(ctx, input),
});
