import { and, eq, inArray, lte, not } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Member, ReadContext } from "svc";
import {
  type Authors,
  apiKeys,
  changes,
  currentWorkspace,
  type Forecast,
  forecastUndo,
  isAmong,
  isMadeBy,
  isUuid,
  listOf,
  quoted,
  receipts,
  startUndo,
  timeInWords,
  trackedTables,
  undoRows,
  withExecutions,
} from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import type { Signatures } from "../../generated/signatures.ts";
import { authorNames } from "./changes/present.ts";
import { reportOf, sumOf, type UndoReport, undoCard } from "./changes/undo-card.ts";
import { amount } from "./changes/words.ts";
import { authorTables, withRunsBelow } from "./registries.ts";

type Input = Signatures["change_propose_undo"]["input"];
type Context = ReadContext<"NOT_FOUND" | "INVALID_FIELD", Member>;

const SUBJECTS = ["receipt_ids", "key_id", "run_id", "import_id", "undo_id"] as const;

export const handler: Handler<"change_propose_undo"> = {
  async describe(input, ctx) {
    const forecast = await forecastUndo(ctx, await authorsOf(ctx, input));
    const { total, tallies, lasting, isNarrowed } = forecast;
    const subject = await subjectInWords(ctx, input);
    if (total === 0 && Object.keys(lasting).length === 0 && !isNarrowed) {
      const why =
        "It made no change in that time, or all are undone already, or they are older than the history.";
      throw ctx.error("STATE_CONFLICT", `There is nothing to undo of ${subject}. ${why}`);
    }
    const { conflicts } = sumOf(tallies);
    const tracked = trackedTables(ctx.catalog);
    return {
      summary: `Undo ${amount(total, "change")} made by ${subject}${conflicts > 0 ? `, with ${amount(conflicts, "conflict")}` : ""}`,
      basis: forecast,
      modules: Object.keys(tallies).flatMap((table) => tracked.get(table)?.module ?? []),
      isPreviewOnly: total === 0,
      isNeverDelegated: true,
    };
  },

  async ready(_, { basis, db, error }) {
    const { selection } = basis as Forecast;
    const isLeft = and(
      isMadeBy(selection),
      inArray(changes.table_name, selection.tables),
      lte(changes.id, selection.through),
      not(changes.is_undone),
    );
    const left = await db.select({ id: changes.id }).from(changes).where(isLeft).limit(1);
    if (left.length === 0)
      throw error("STATE_CONFLICT", "All of these changes are undone already, or have left the history.");
  },

  async show({ basis, result }, ctx) {
    const started = result?.undo as UndoReport | undefined;
    const undo = started && (await undoRows.find(ctx, started.id));
    return undoCard(ctx, basis as Forecast, undo);
  },

  async execute(_, ctx) {
    const { selection, total } = ctx.basis as Forecast;
    const card = { card_id: ctx.cardId, receipt_id: ctx.receiptId, member_id: ctx.approverId as string };
    ctx.finishLater();
    return { undo: reportOf(await startUndo(ctx, { ...card, selection, total })) };
  },
};

async function authorsOf(ctx: Context, input: Input): Promise<Authors> {
  const { receipt_ids, run_id, ...rest } = input;
  const [subject, other] = SUBJECTS.filter((name) => input[name] !== undefined);
  if (!subject || other) throw ctx.error("INVALID_FIELD", `Give exactly one of ${listOf(SUBJECTS, "or")}.`);
  if (Date.parse(input.since ?? "") >= Date.parse(input.until ?? ""))
    throw ctx.error("INVALID_FIELD", "until must be later than since.");

  const ids = [input[subject] ?? []].flat();
  const known = await knownAmong(ctx, subject, ids);
  const stranger = ids.find((id) => !isUuid(id) || !known.includes(id.toLowerCase()));
  if (stranger !== undefined)
    throw ctx.error(
      "NOT_FOUND",
      `${subject} names ${quoted(stranger)}, of which this workspace has no call or change.`,
    );

  if (receipt_ids) return { ...rest, receipt_ids: await withExecutions(ctx.db, receipt_ids) };
  return run_id === undefined ? rest : { ...rest, run_ids: await withRunsBelow(ctx, run_id) };
}

/** Receipts and the history are kept for different times, so either is enough. */
async function knownAmong({ db, catalog }: Context, subject: (typeof SUBJECTS)[number], ids: string[]) {
  const columns = {
    receipt_ids: [changes.receipt_id, receipts.id],
    key_id: [apiKeys.id],
    run_id: [changes.run_id, receipts.run_id],
    import_id: [changes.import_id],
    undo_id: [changes.undo_id],
  }[subject];
  const own = authorTables(catalog).flatMap(({ field, id }) => (field === subject ? id : []));
  const found = [...columns, ...own].map((column: AnyPgColumn) => {
    const table = column.table as typeof changes;
    const where = and(eq(table.workspace_id, currentWorkspace), isAmong(column, ids));
    const select = ids.length > 1 ? db.selectDistinct({ id: column }) : db.select({ id: column });
    return select.from(table).where(where).limit(ids.length);
  });
  return (await Promise.all(found)).flat().map(({ id }) => id as string);
}

async function subjectInWords(ctx: Context, input: Input) {
  const { receipt_ids, key_id, run_id, import_id } = input;
  if (receipt_ids) return amount(new Set(receipt_ids).size, "action");
  if (key_id !== undefined) {
    const author = { member_id: null, key_id: key_id.toLowerCase() };
    const { key_name } = (await authorNames(ctx, [author]))(author);
    return `the key ${key_name === undefined ? `…${key_id.slice(-8)}` : quoted(key_name)}`;
  }
  // A run's goal and an import's file may be restricted, so each is known by the time of its first change.
  const kind = run_id ? "run" : import_id ? "import" : "undo";
  const [first] = await ctx.db
    .select({ at: changes.at })
    .from(changes)
    .where(
      and(eq(changes.workspace_id, currentWorkspace), isAmong(changes[`${kind}_id`], input[`${kind}_id`])),
    )
    .orderBy(changes.id)
    .limit(1);
  return first ? `the ${kind} of ${timeInWords(first.at, ctx.workspace.timeZone)}` : `this ${kind}`;
}
