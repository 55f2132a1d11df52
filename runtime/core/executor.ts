// The only code that calls a handler. A direct call and an approved card both run their steps through it.

import type { Tool } from "../contract/catalog.ts";
import { purposeOf } from "../contract/purpose.ts";
import type { Session, Transaction } from "../storage/database.ts";
import type { CheckedCall } from "./call.ts";
import { recordsNamedIn } from "./cards/named-records.ts";
import type { Card } from "./cards/tables.ts";
import { CallContext, TransactionContext } from "./context.ts";
import type {
  Approved,
  ErasedHandlers,
  Outward,
  PlannedWrite,
  Planner,
  Proposal,
  ReadContext,
  WriteContext,
} from "./handler.ts";
import { authorOf, type ReceiptRow } from "./receipts.ts";
import type { Services } from "./services.ts";

type Output = Record<string, unknown>;

/** A tool whose `shape` tells the type checker what its handler is. */
type Shaped = {
  [Shape in keyof ErasedHandlers]: { shape: Shape; handler: ErasedHandlers[Shape] };
}[keyof ErasedHandlers];

export function readContext(services: Services, call: CheckedCall, session?: Session): CallContext {
  return new CallContext(services, call, session ?? services.database.reading(call.caller.workspace.id));
}

/** What a card shows for the call. A write has no `describe` of its own, so its card shows its input. */
export async function describe(services: Services, call: CheckedCall, session?: Session): Promise<Proposal> {
  const { tool, input } = call;
  const { shape, handler } = tool as Shaped;
  // It gets a copy, so that the card holds what the caller sent whatever the handler does.
  if (shape === "proposal" || shape === "outward")
    return handler.describe(structuredClone(input), readContext(services, call, session));
  return {
    summary: purposeOf(tool),
    preview: [{ label: "Input", text: JSON.stringify(input, null, 2) }],
  };
}

/** What a tool says about its card at this moment, to whoever is reading it. By default a write's card names its records. */
export async function notesOn(ctx: ReadContext<never>, { tool, input }: Pick<Card, "tool" | "input">) {
  const { shape, handler } = (ctx.catalog.tools.get(tool) ?? {}) as Shaped;
  if (shape === "write" || (shape === "staged" && !handler.notes)) return recordsNamedIn(ctx, input);
  return shape === undefined || shape === "read" ? undefined : handler.notes?.(input, ctx as never);
}

/** Throws if a proposal's handler knows that it could not be carried out now. */
export async function assertReady(services: Services, call: CheckedCall, session: Session, { basis }: Card) {
  const { shape, handler } = call.tool as Shaped;
  if (shape !== "proposal" && shape !== "outward") return;
  const readiness = { basis: basis ?? undefined, canSendMail: services.smtp !== undefined };
  await handler.ready?.(call.input, Object.assign(readContext(services, call, session), readiness));
}

/** What a card with a `basis` shows to whoever is reading it. */
export async function shownOn(
  ctx: ReadContext<never>,
  { tool, basis, result }: Pick<Card, "tool" | "basis" | "result">,
) {
  const { shape, handler } = (ctx.catalog.tools.get(tool) ?? {}) as Shaped;
  return basis && shape === "proposal" ? handler.show?.({ basis, result }, ctx as never) : undefined;
}

/** Runs the step that comes before any transaction, if the shape has one. For a read, that is the whole handler. */
export async function prepare(services: Services, call: CheckedCall, outward?: Outward): Promise<unknown> {
  const { shape, handler } = call.tool as Shaped;
  if (shape === "read") return handler(call.input, readContext(services, call));
  if (shape === "staged") return handler.prepare(call.input, readContext(services, call));
  if (shape !== "outward") return undefined;
  if (!outward) throw new Error(`${call.tool.name} acts only from an approved card.`);
  return handler.execute(call.input, Object.assign(readContext(services, call), outward));
}

/** A plain write's work as one statement, if its handler offers that. */
export function planOf(services: Services, call: CheckedCall): PlannedWrite | undefined {
  return (call.tool.handler as Planner).plan?.(call.input, readContext(services, call));
}

interface Commit {
  transaction: Transaction;
  receipt: ReceiptRow;
  /** What `prepare` gave. */
  prepared: unknown;
  approved?: Approved;
}

/** Runs the step that writes, and gives as much of the output as the contract declares. */
export async function commit(services: Services, call: CheckedCall, step: Commit): Promise<Output> {
  return call.tool.serialise(await write(services, call, step));
}

async function write(services: Services, call: CheckedCall, step: Commit): Promise<Output> {
  const { shape, handler } = call.tool as Shaped;
  if (shape === "read") return step.prepared as Output;
  step.transaction.setAuthor(authorOf(step.receipt));
  const context = new TransactionContext(services, call, step.transaction, step.receipt.id);
  if (shape === "write") return handler(call.input, context);
  if (shape !== "proposal") return handler.commit(call.input, step.prepared, context);
  if (!step.approved) throw new Error(`${call.tool.name} acts only from an approved card.`);
  return handler.execute(call.input, Object.assign(context, step.approved));
}

/** Runs a plain write's handler as one step of another call, which has been authorised to do as much. */
export function writeAs(tool: Tool, input: Output, context: WriteContext): Promise<Output> {
  return (tool.handler as ErasedHandlers["write"])(input, context as never);
}
