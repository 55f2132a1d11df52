import { equals, pagesOf } from "svc";
import type { Handler } from "../../generated/handlers.ts";
import { emailsOf } from "../workspace/index.ts";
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
  const emailOf = await emailsOf(
    ctx,
    page.rows.map(({ author_id }) => author_id),
  );
  return {
    versions: page.map(({ version, author_id, created_at }) => ({
      version,
      created_at,
      author: emailOf(author_id),
    })),
  };
};
