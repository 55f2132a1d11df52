// A generated write in one round trip. One statement changes the row and stores its receipt, answer and event. For anything
// unusual it changes nothing, and the call takes the general path, which alone replays answers and explains errors.

import { type SQL, sql } from "drizzle-orm";
import { v7 as newId } from "uuid";
import type { Catalog, Tool } from "../contract/catalog.ts";
import { ENVELOPE_LIMIT } from "../contract/envelope.ts";
import { isDiskFull } from "../errors/disk-full.ts";
import { DatabaseError } from "../storage/driver.ts";
import type { Values } from "../storage/drizzle.ts";
import { rowAsJson } from "../storage/row-json.ts";
import { visibleColumns } from "../storage/rows.ts";
import { statementVariants, withPrefix } from "../storage/statement.ts";
import type { Answer, CheckedCall } from "./call.ts";
import { draftAround, finishDraft } from "./drafts.ts";
import { storingNeeded } from "./events.ts";
import { planOf } from "./executor.ts";
import type { PlannedWrite } from "./handler.ts";
import { type Claim, IS_NEW_KEY, storingAnswer } from "./idempotency.ts";
import { DISPATCH_EVENT } from "./jobs/handles.ts";
import { isLeashed } from "./leash/write-mode.ts";
import { authorOf, newReceipt, shownReceipt, storingReceipt } from "./receipts.ts";
import type { Services } from "./services.ts";

/** The draft has one digit of `original_chars`, and the answer at most this many more. */
const MORE_DIGITS = String(ENVELOPE_LIMIT).length - 1;

/**
 * The statement was refused and has rolled back: for a value, a constraint, a trigger's objection or a long answer, or
 * because the database's default is a read-only or a stricter transaction. No time-out is among these, so none is waited out twice.
 */
const REFUSED_STATES = /^(?:22|23|54|P0|SVC|25006|40001)/;

/** It gives nothing if the call has had no effect, and must take the general path. */
export async function tryFastWrite(
  services: Services,
  call: CheckedCall,
  claim?: Claim,
): Promise<Answer | undefined> {
  const { tool, caller } = call;
  if (call.oversight || isLeashed(caller.key) || call.isBound || tool.withoutMeta || claim?.isSealed)
    return undefined;
  const plan = planOf(services, call);
  if (!plan) return undefined;

  const receipt = newReceipt(call, "ok");
  const [before, after] = draftAround(tool, plan.member, shownReceipt(receipt));
  const room = ENVELOPE_LIMIT - before.length - after.length - MORE_DIGITS;
  const write = variantsOf(services.catalog, tool)(`${plan.variant} ${Boolean(claim)}`, () =>
    statementFor(services.catalog, tool, plan, Boolean(claim)),
  ).bind({
    ...plan.values,
    ...withPrefix("receipt.", receipt),
    ...claim?.values(),
    "draft.before": before,
    "draft.after": after,
    "draft.room": room,
    "event.id": plan.event && newId(),
  });
  if (write.values.some((value) => value !== null && value.length > room)) return undefined;

  const result = await services.database
    .commitAtOnce(caller.workspace.id, authorOf(receipt), write, claim?.lockName)
    .catch((error) => {
      if (error instanceof DatabaseError && REFUSED_STATES.test(error.code)) return undefined;
      // A full disk refuses this statement even for a replay. The key makes sure that the write cannot happen twice.
      if (claim && isDiskFull(error)) return undefined;
      throw error;
    });
  const [record, hasQueued] = result?.rows[0] ?? [];
  if (record === undefined) return undefined;
  if (hasQueued) services.queue.onEnqueued?.(DISPATCH_EVENT.name);
  return { status: 200, body: finishDraft(tool, before + record + after) };
}

function statementFor(catalog: Catalog, tool: Tool, plan: PlannedWrite, hasKey: boolean): SQL {
  const record = rowAsJson(answeredColumns(tool, plan));
  // Text has at least as many bytes as UTF-16 units, so an answer that passes needs no clamp.
  const fits = (json: SQL) => sql`octet_length(${json}) <= ${sql.placeholder("draft.room")}`;
  const conditions = [hasKey ? IS_NEW_KEY : sql`true`];
  // A row that is too long already is left alone, rather than written and rolled back.
  if (plan.isOfStoredRow) conditions.push(fits(record));

  const fromWritten = sql`from written`;
  const draft = sql`${sql.placeholder("draft.before")}::text || record || ${sql.placeholder("draft.after")}::text`;
  const emitted = sql`select ${sql.placeholder("event.id")}::uuid as id, ${plan.event}::text as event,
    record::jsonb as data, ${sql.placeholder("receipt.id")}::uuid as receipt_id from written`;
  const steps = [
    sql`written as (${plan.statement(sql.join(conditions, sql` and `))} returning ${record} as record)`,
    sql`receipt as (${storingReceipt(fromWritten)})`,
    hasKey && sql`answer as (${storingAnswer(draft, fromWritten)})`,
    plan.event !== undefined && storingNeeded(catalog, emitted),
  ].filter((step) => step !== false);
  return sql`with ${sql.join(steps, sql`, `)}
    select case when ${fits(sql`record`)} then record else svc_abandon_write() end,
      ${plan.event ? sql`exists (select from stored_events)` : sql`false`}
    from written`;
}

/** The columns that the tool's serialiser lets through, in its order. */
function answeredColumns(tool: Tool, { table, member }: PlannedWrite) {
  const columns = visibleColumns(table);
  const names = Object.keys(tool.serialise({ [member]: {} })[member] as Values);
  return Object.fromEntries(names.flatMap((name) => (columns[name] ? [[name, columns[name]]] : [])));
}

const statements = new WeakMap<Catalog, Map<Tool, ReturnType<typeof statementVariants>>>();

function variantsOf(catalog: Catalog, tool: Tool) {
  const byTool = statements.get(catalog) ?? new Map<Tool, ReturnType<typeof statementVariants>>();
  const variants = byTool.get(tool) ?? statementVariants();
  statements.set(catalog, byTool.set(tool, variants));
  return variants;
}
