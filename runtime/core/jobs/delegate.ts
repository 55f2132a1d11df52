import { randomUUID } from "node:crypto";
import type { Tool } from "../../contract/catalog.ts";
import type { ToolError } from "../../errors/tool-error.ts";
import type { Key, Member, Run, Workspace } from "../../identity/caller.ts";
import { type Delegation, delegatedCaller } from "../../identity/delegated.ts";
import type { JobTransaction } from "../../jobs/enqueue.ts";
import type { Transaction } from "../../storage/database.ts";
import { drizzleOver, type Values } from "../../storage/drizzle.ts";
import { assertPlanHasKeys } from "../admit.ts";
import { accessOf } from "../authorise.ts";
import { type Call, dataOf } from "../call.ts";
import { fileCard } from "../cards/file.ts";
import { TransactionContext } from "../context.ts";
import { toToolError } from "../errors.ts";
import { writeAs } from "../executor.ts";
import type { Proposal } from "../handler.ts";
import { invoke } from "../invoke.ts";
import { insertReceipt, newReceipt } from "../receipts.ts";
import type { Services } from "../services.ts";
import { validateInput } from "../validate.ts";
import { jobTransaction } from "./transaction.ts";

/** A job's way to call tools for a run: through the `agent` door, with its member's rights of this moment. */
export interface Delegate {
  readonly workspace: Workspace;
  readonly member: Member;
  readonly key: Key | undefined;
  mayCall(tool: string): boolean;
  mayUse(module: string): boolean;
  /** Any failure is thrown as the `ToolError` that a caller would get. An Idempotency-Key is the run's own, for good. */
  invoke(
    tool: string,
    input: unknown,
    options?: Pick<Call, "idempotencyKey" | "oversight" | "isUnclamped">,
  ): Promise<{ body: string; status: string; data: Record<string, unknown> }>;
}

/** What someone may do at this moment. */
export interface Rights extends Pick<Delegate, "member" | "key" | "mayCall" | "mayUse"> {
  /**
   * For a job that its key's leash stops: puts the write that started it on a card. If an owner approves, that write's
   * handler runs again with the card's id as `ctx.cardId`, and can let the job go on.
   */
  askOwner(
    transaction: JobTransaction,
    write: { tool: string; input: Record<string, unknown> },
    proposal: Proposal,
  ): Promise<{ id: string; url: string }>;
  /**
   * Runs a plain write's handler as one step of the job, whose starter has been authorised to do as much. It fires no
   * event. Only what the starter could mend is thrown as a `ToolError`.
   */
  writeAs(transaction: JobTransaction, tool: Tool, input: Values): Promise<Values>;
  /** Runs `work` in a transaction that is then rolled back. Call it outside any other. */
  rehearse<Value>(work: (transaction: JobTransaction) => Promise<Value>): Promise<Value>;
}

/** The starter as they are now. With a run, they come through the agent's door. */
async function currentCaller({ database }: Services, workspaceId: string, starter: Delegation, run?: Run) {
  const what = run ? "the run" : "it";
  const names = { member: `Whoever started ${what}`, key: `The key that started ${what}` };
  const db = drizzleOver(database.reading(workspaceId));
  const caller = await delegatedCaller(db, starter, run ? "agent" : "api", names);
  assertPlanHasKeys(caller);
  return { ...caller, member: caller.member as Member, run };
}

export async function rightsOf(
  services: Services,
  workspaceId: string,
  starter: Delegation,
): Promise<Rights> {
  const caller = await currentCaller(services, workspaceId, starter);
  return {
    member: caller.member,
    key: caller.key,
    ...accessOf(services.catalog, caller),
    async askOwner(transaction, write, proposal) {
      const session = transaction.session as Transaction;
      const tool = services.catalog.tools.get(write.tool) as Tool;
      const checked = validateInput(tool, structuredClone(write.input));
      const call = { caller, tool, requestId: randomUUID(), ...checked, writeMode: "card" as const };
      const receipt = newReceipt(call, "approval_required");
      const isOverCap = caller.key?.writeMode !== "card";
      const answer = await fileCard(services, session, call, proposal, receipt, isOverCap);
      session.defer(insertReceipt(receipt));
      const { id, url } = dataOf(answer).approval as { id: string; url: string };
      return { id, url };
    },
    async writeAs({ session }, tool, given) {
      const { errors } = services.catalog;
      try {
        const checked = validateInput(tool, structuredClone(given));
        const call = { caller, tool, requestId: randomUUID(), ...checked, writeMode: "run" as const };
        const context = new TransactionContext(services, call, session as Transaction, call.requestId);
        return await writeAs(tool, call.input, Object.assign(context, { emit() {} }) as never);
      } catch (thrown) {
        const error = toToolError(thrown, errors);
        if ((errors[error.code]?.status ?? 500) < 500) throw error;
        throw new Error(`${tool.name} failed.`, { cause: thrown });
      }
    },
    rehearse: (work) =>
      services.database.rehearse(workspaceId, (session) =>
        work(jobTransaction(services, session, workspaceId)),
      ),
  };
}

export async function delegateFor(
  services: Services,
  workspaceId: string,
  starter: Delegation,
  run: Run,
): Promise<Delegate> {
  const { catalog, log } = services;
  const caller = await currentCaller(services, workspaceId, starter, run);
  return {
    workspace: caller.workspace,
    member: caller.member,
    key: caller.key,
    ...accessOf(catalog, caller),
    async invoke(tool, input, options) {
      const requestId = randomUUID();
      const readInput = () => structuredClone(input);
      const { body } = await invoke(services, { ...options, caller, tool, requestId, readInput }).catch(
        (thrown) => {
          const error: ToolError = toToolError(thrown, catalog.errors);
          if (error.code === "INTERNAL")
            log.error({ request_id: requestId, err: error.cause }, "request failed");
          throw error;
        },
      );
      const { status, data } = JSON.parse(body);
      return { body, status, data };
    },
  };
}
