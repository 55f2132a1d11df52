import { contains, equals, members, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";

const listMembers = pagesOf(members, {
  filters: { search: contains(members.email), role: equals(members.role), status: equals(members.status) },
});

export const handler: Handler<"workspace_list_members"> = async (input, ctx) => ({
  members: await listMembers(ctx, input),
});
