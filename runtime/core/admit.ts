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

/** Checks a key's plan, and then the rate of a key or of an ID token's member. A run has step limits in place of a rate. */
export async function admit(caller: Caller, limitRate: RateLimiter): Promise<void> {
  assertPlanHasKeys(caller);
  const { door, key, member, run } = caller;
  if (key && !run) await limitRate(key.id, "key");
  else if (door === "first_party" && member) await limitRate(member.id, "member");
}
