import { ToolError } from "../errors/tool-error.ts";
import type { Caller } from "../identity/caller.ts";
import { PLANS } from "../identity/plans.ts";
import type { RateLimiter } from "./rate-limit.ts";

export function assertPlanHasKeys({ key, workspace }: Caller): void {
  if (!key || PLANS[workspace.plan].hasApiKeys) return;
  throw new ToolError(
    "API_KEYS_NOT_ON_PLAN",
    `The ${workspace.plan} plan has no API keys. Every other plan has them.`,
  );
}

/** Checks the plan and then the rate limit. Both apply only to keys, and a run has step limits in place of a rate. */
export async function admit(caller: Caller, limitRate: RateLimiter): Promise<void> {
  assertPlanHasKeys(caller);
  if (caller.key && !caller.run) await limitRate(caller.key.id);
}
