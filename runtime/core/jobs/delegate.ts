import { randomUUID } from "node:crypto";
import type { ToolError } from "../../errors/tool-error.ts";
import type { Member, Run, Workspace } from "../../identity/caller.ts";
import { type Delegation, delegatedCaller } from "../../identity/delegated.ts";
import { drizzleOver } from "../../storage/drizzle.ts";
import { assertPlanHasKeys } from "../admit.ts";
import { accessOf } from "../authorise.ts";
import type { Call } from "../call.ts";
import { toToolError } from "../errors.ts";
import { invoke } from "../invoke.ts";
import type { Services } from "../services.ts";

/** A job's way to call tools for a run: through the `agent` door, with its member's rights of this moment. */
export interface Delegate {
  readonly workspace: Workspace;
  readonly member: Member;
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
export type Rights = Pick<Delegate, "member" | "mayCall" | "mayUse">;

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
  return { member: caller.member, ...accessOf(services.catalog, caller) };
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
