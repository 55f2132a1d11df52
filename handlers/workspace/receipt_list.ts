import { and, eq, inArray, sql } from "drizzle-orm";
import { choice, compares, equals, matching, members, pagesOf, type ReadContext } from "svc";
import { apiKeys, isGranted, receipts } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";

const isConsoleRead = sql`${receipts.door} = 'console' and ${receipts.risk} = 'R0' and ${receipts.outcome} = 'ok'`;

const listReceipts = pagesOf(receipts, {
  filters: {
    tool: equals(receipts.tool),
    outcome: equals(receipts.outcome),
    door: equals(receipts.door),
    key_id: equals(receipts.key_id),
    run_id: equals(receipts.run_id),
    member_id: equals(receipts.member_id),
    request_id: equals(receipts.request_id),
    since: compares(receipts.at, ">="),
    until: compares(receipts.at, "<"),
    hide_console_reads: choice({ true: sql`not (${isConsoleRead})`, false: undefined }),
    hiddenTools: matching<string>((names) => sql`${receipts.tool} <> all(string_to_array(${names}, ','))`),
  },
  descending: true,
});

export const handler: Handler<"receipt_list"> = async (input, ctx) => {
  const page = await listReceipts(ctx, { ...input, hiddenTools: hiddenTools(ctx).join() || undefined });
  const [emails, keyNames] = await Promise.all([
    namesOf(
      ctx,
      members,
      members.email,
      page.rows.map((row) => row.member_id),
    ),
    namesOf(
      ctx,
      apiKeys,
      apiKeys.name,
      page.rows.map((row) => row.key_id),
    ),
  ]);
  return {
    receipts: page.map((row) => ({
      ...row,
      member_email: emails.get(row.member_id) ?? null,
      key_name: keyNames.get(row.key_id) ?? null,
    })),
  };
};

/** A stored list may tell of a module that the member has lost since. */
export const recheck: Recheck<"receipt_list"> = async ({ data }, ctx) => {
  const hidden = hiddenTools(ctx);
  if (!data.receipts.some(({ tool }) => hidden.includes(tool))) return;
  throw ctx.error(
    "FORBIDDEN",
    "The stored answer has receipts of a module to which this member no longer has access. Use a new Idempotency-Key.",
  );
};

function hiddenTools({ catalog, member }: ReadContext): string[] {
  return [...catalog.tools.values(), ...catalog.off.tools.values()]
    .filter(({ module }) => !isGranted(catalog, member, module))
    .map(({ name }) => name);
}

async function namesOf(
  ctx: ReadContext,
  table: typeof members | typeof apiKeys,
  name: typeof members.email | typeof apiKeys.name,
  ids: (string | null)[],
): Promise<Map<string | null, string | null>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const rows = await ctx.db
    .select({ id: table.id, name })
    .from(table)
    .where(and(eq(table.workspace_id, ctx.workspace.id), inArray(table.id, wanted)));
  return new Map(rows.map((row) => [row.id, row.name]));
}
