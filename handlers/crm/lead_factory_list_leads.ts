import { equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { leads } from "./tables.ts";

const listLeads = pagesOf(leads, {
  filters: { run_id: equals(leads.run_id) },
  orderBy: [leads.score],
  descending: true,
});

export const handler: Handler<"lead_factory_list_leads"> = async (input, ctx) => ({
  leads: await listLeads(ctx, input),
});
