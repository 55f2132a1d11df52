import { eq } from "drizzle-orm";
import { equals, members, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { assertSpaceOpen } from "./spaces.ts";
import { briefVersions } from "./tables.ts";

const listVersions = pagesOf(briefVersions, {
  filters: { space: equals(briefVersions.space) },
  orderBy: [briefVersions.version],
  descending: true,
});

export const handler: Handler<"brief_list_versions"> = async (input, ctx) => {
  assertSpaceOpen(ctx, input.space);
  const page = await listVersions(ctx, input);
  const people = await ctx.db
    .select({ id: members.id, email: members.email })
    .from(members)
    .where(eq(members.workspace_id, ctx.workspace.id));
  const emails = new Map(people.map(({ id, email }) => [id, email]));
  return {
    versions: page.map(({ version, author_id, created_at }) => ({
      version,
      created_at,
      author: emails.get(author_id) as string,
    })),
  };
};
