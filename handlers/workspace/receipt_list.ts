import { and, eq, inArray, sql } from "drizzle-orm";
import { choice, compares, equals, matching, members, pagesOf, type ReadContext } from "svc";
import {
  allOf,
  along,
  apiKeys,
  cards,
  conditionOf,
  type IndexPath,
  isGranted,
  pathByMember,
  RECEIPT_DRIFT_MS,
  rangeOfKinds,
  receiptIsStray,
  receipts,
} from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";

const isConsoleRead = sql`${receipts.door} = 'console' and ${receipts.risk} = 'R0' and ${receipts.outcome} = 'ok'`;

const byKind = {
  tool: equals(receipts.tool),
  outcome: equals(receipts.outcome),
  door: equals(receipts.door),
  hide_console_reads: choice({ true: sql`not (${isConsoleRead})`, false: undefined }),
  hiddenTools: matching<string>((names) => sql`${receipts.tool} <> all(string_to_array(${names}, ','))`),
};
const byTime = { since: compares(receipts.at, ">="), until: compares(receipts.at, "<") };

const listReceipts = pagesOf(receipts, {
  filters: {
    ...byKind,
    ...byTime,
    key_id: equals(receipts.key_id),
    run_id: equals(receipts.run_id),
    member_id: along(equals(receipts.member_id), (member) => pathByMember(receipts, member)),
    request_id: equals(receipts.request_id),
  },
  descending: true,
});

/** The lowest id of the millisecond that lies `shift` after the time. */
const firstIdAt = (time: string, shift: number) =>
  Math.max(Date.parse(time) + shift, 0)
    .toString(16)
    .padStart(12, "0")
    .padEnd(32, "0");

/** A receipt's id starts with its time, so the primary key finds a span of time. A partial index has the few whose id is off. */
function pathByTime(input: { since?: string; until?: string }): IndexPath {
  const { since, until } = input;
  const ids = allOf(
    since === undefined ? undefined : sql`id >= ${firstIdAt(since, -RECEIPT_DRIFT_MS)}::uuid`,
    until === undefined ? undefined : sql`id < ${firstIdAt(until, RECEIPT_DRIFT_MS + 1)}::uuid`,
  );
  return [
    { keys: ["id"], where: ids },
    { keys: ["at"], where: allOf(receiptIsStray, conditionOf(byTime, input)) },
  ];
}

export const handler: Handler<"receipt_list"> = async (input, ctx) => {
  const filters = { ...input, hiddenTools: hiddenTools(ctx).join() || undefined };
  const kind = conditionOf(byKind, filters);
  const paths = [
    ...((input.since ?? input.until) ? [pathByTime(input)] : []),
    ...(kind ? [[rangeOfKinds([receipts.tool, receipts.risk, receipts.door, receipts.outcome], kind)]] : []),
  ];
  const page = await listReceipts(ctx, filters, { paths });
  const [emails, keyNames, filed] = await Promise.all([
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
      page.rows.flatMap((row) => [row.key_id, row.subject_id]),
    ),
    cardsFiledBy(ctx, page.rows),
  ]);
  return {
    receipts: page.map(({ subject_id: subject, ...row }) => ({
      ...row,
      ...(subject !== null && keyNames.has(subject)
        ? { subject_key: { id: subject, name: keyNames.get(subject) ?? null } }
        : { approval_id: subject ?? filed.get(row.id) }),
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

/** Receipts of an earlier version have no subject, but a card knows the receipt of its filing. */
async function cardsFiledBy(
  ctx: ReadContext,
  rows: { id: string; outcome: string; subject_id: string | null }[],
) {
  const ids = rows.flatMap(({ id, outcome, subject_id }) =>
    outcome === "approval_required" && subject_id === null ? id : [],
  );
  if (ids.length === 0) return new Map<string, string>();
  const found = await ctx.db
    .select({ id: cards.id, receipt_id: cards.receipt_id })
    .from(cards)
    .where(and(eq(cards.workspace_id, ctx.workspace.id), inArray(cards.receipt_id, ids)));
  return new Map(found.map(({ id, receipt_id }) => [receipt_id, id]));
}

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
