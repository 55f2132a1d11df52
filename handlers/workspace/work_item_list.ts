import { sql } from "drizzle-orm";
import { choice, compares, contains, equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { workItemIsOpen, workItems } from "./tables.ts";

const listWorkItems = pagesOf(workItems, {
  filters: {
    status: choice(
      { open: workItemIsOpen, overdue: sql`${workItemIsOpen} and ${workItems.due_date} < current_date` },
      equals(workItems.status),
    ),
    due_by: compares(workItems.due_date, "<="),
    clientId: equals(workItems.clientId),
    search: contains(workItems.title, workItems.description),
  },
  descending: true,
});

export const handler: Handler<"work_item_list"> = async (input, ctx) => ({
  work_items: await listWorkItems(ctx, input),
});
