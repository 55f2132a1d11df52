import { members, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";

const listMembers = pagesOf(members);

export const handler: Handler<"workspace_member_list"> = async (input, ctx) => ({
  members: await listMembers(ctx, input),
});
