import { compares, contains, equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { clients } from "./tables.ts";

const listClients = pagesOf(clients, {
  filters: {
    status: equals(clients.status),
    afterId: compares(clients.id, ">"),
    search: contains(clients.name),
  },
});

/** An empty `afterId` is the start, which is where a loop that follows it begins. */
export const handler: Handler<"crm_list_clients"> = async (input, ctx) => ({
  clients: await listClients(ctx, { ...input, afterId: input.afterId || undefined }),
});
